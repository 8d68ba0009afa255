package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.AssetIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bundles whose authors never met, and who all chose the same words. */
class NamesTest {
    private static final String SAME_WORDS = """
            registry.component(Stamina.class);
            registry.singleton(Tally.class, Scope.WORLD);
            registry.action("dash", Button.J);
            registry.trait("hero", Stamina.class);
            registry.alias("puff", Stamina.class, "value");
            registry.kind("mine", (world, spawn) -> world.singleton(Tally.class).mines++);
            registry.ability("sprint").system("tire", Phase.THINK, Stamina.class, (world, entity, stamina) -> {
                if (world.held("dash")) { stamina.value++; }
            });
            var notes = registry.resource((assets, name) -> new String(assets.find("notes/" + name + ".txt").bytes()));
            registry.command("boom", (view, call) -> call.print(notes.get("boom")));
            registry.edit("lay", (world, call) -> call.print(world.kindOf(world.spawn("mine", 0, 0))));
            registry.command("ask", (view, call) -> {
                view.request("lay");
                view.request("set", "hero.stamina.value", "77");
            });
            """;

    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestBundle sameWords(TestBundle bundle) {
        return bundle.declaring("public static final class Stamina { public int value; }")
                .declaring("public static final class Tally { public int mines; }")
                .asset("notes/boom.txt", "boom of " + bundle.name())
                .registering(SAME_WORDS);
    }

    private static TestBundle stage() {
        return Addons.shipped("stage").asset("notes/hello.txt", "shipped").registering("""
                registry.kind("hero", (world, spawn) -> {});
                var notes = registry.resource((assets, name) -> new String(assets.find("notes/" + name + ".txt").bytes()));
                registry.command("read NAME", (view, call) -> call.print(notes.get(call.text(0))));
                registry.edit("put KIND", (world, call) -> call.print(world.kindOf(world.spawn(call.text(0), 0, 0))));
                """);
    }

    private Path aliceAndBob() {
        game.swap(stage());
        Path alice = game.swap(sameWords(new TestBundle("alice")));
        game.swap(sameWords(new TestBundle("bob")));
        game.level(new TestLevel(9, 9).point("hero", 0, 0).point("bob:mine", 0, 0));
        return alice;
    }

    @Test
    void eachGetsItsOwnDataKindActionAliasCommandAbilityAndAsset() {
        aliceAndBob();

        game.run("hold alice:dash 3", "hold bob:dash 5", "disable bob:sprint", "hold alice:dash bob:dash 1");

        assertThat(game.run("get hero.alice:stamina.value hero.bob:puff alice:tally.mines bob:tally.mines"))
                .isEqualTo("4 5 0 1");
        assertThat(game.run("alice:boom", "bob:boom", "read bob:boom"))
                .isEqualTo("boom of alice\nboom of bob\nboom of bob");
        assertThat(game.run("alice:lay", "put alice:mine", "get alice:tally.mines"))
                .isEqualTo("mine\nalice:mine\n2");
        assertThat(game.run("bindings")).isEqualTo("alice:dash\tj\nbob:dash\tj");
        assertThat(game.run("fields hero")).contains("alice:puff\t4", "bob:stamina.value\t5");
        assertThat(game.log()).noneMatch(line -> line.startsWith("WARN"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            get hero.stamina.value | stamina
            get hero.puff          | puff
            get tally.mines        | tally
            hold dash 1            | dash
            disable sprint         | sprint
            boom                   | boom
            read boom              | boom
            put mine               | mine
            level mined.tmx        | mine
            """)
    void aBareNameThatLeavesTwoListsTheQualifiedOnes(String line, String name) {
        aliceAndBob();
        game.write("mined.tmx", new TestLevel(9, 9).point("mine", 0, 0).xml());

        assertThat(game.failure(line)).contains("alice:" + name + " or bob:" + name);
        game.run("disable alice", line);
    }

    @Test
    void aBareNameMeansTheGamesElseTheShippedOneElseTheAddOns() {
        game.swap(stage());
        game.level(new TestLevel(9, 9).point("hero", 0, 0));
        List<String> winners = new ArrayList<>();
        for (TestBundle bundle : List.of(new TestBundle("alpha"), Addons.shipped("middle"), Addons.ofGame("zulu"))) {
            game.swap(sameWords(bundle));
            String name = bundle.name();
            game.run(
                    "set hero.stamina.value 9",
                    "put mine",
                    "expect hero." + name + ":stamina.value == 9",
                    "expect " + name + ":tally.mines == 1");
            winners.add(game.run("boom"));
        }

        assertThat(winners).containsExactly("boom of alpha", "boom of alpha", "boom of zulu");
        assertThat(game.run("read hotcart:boom", "alpha:boom")).isEqualTo("boom of middle\nboom of alpha");
        game.run("disable zulu", "disable middle");
        assertThat(game.failure("put mine")).contains("it is of middle, which is disabled");
    }

    @Test
    void anEjectedBundlesStateStaysItsOwn() {
        Path alice = aliceAndBob();
        game.run("hold alice:dash 3", "put alice:mine", "eject alice", "hold dash 5", "save s.save", "load s.save");

        assertThat(game.run("get hero.stamina.value hero.alice:stamina.value")).isEqualTo("5 3");
        game.swap(alice);
        assertThat(game.run("hold alice:dash 1", "get hero.alice:puff hero.bob:puff alice:mine.origin.kind"))
                .isEqualTo("4 5 alice:mine");
    }

    @Test
    void aBundlesRequestsMeanItsOwnNamesAndSurviveAReplay() {
        aliceAndBob();

        String hash = game.run("wait 1", "alice:ask", "wait 1", "hash");

        assertThat(game.run("get hero.alice:puff hero.bob:puff alice:tally.mines"))
                .isEqualTo("77 0 1");
        assertThat(game.run("rewind 2", "replay", "hash")).isEqualTo(hash);
    }

    @Test
    void anAddOnsCommandNeverHidesOneOfTheLanguages() {
        game.swap(
                new TestBundle("sly").registering("registry.command(\"hash\", (view, call) -> call.print(\"mine\"));"));

        assertThat(game.run("hash")).hasSize(32);
        assertThat(game.run("sly:hash")).isEqualTo("mine");
        assertThat(game.run("help")).contains("sly:hash\tFrom sly");
    }

    @Test
    void oneAddOnReplacesAShippedAssetAndTwoAreAConflict() {
        game.swap(stage());
        game.swap(new TestBundle("moth").asset("notes/hello.txt", "moth's"));
        assertThat(game.run("read hello")).isEqualTo("moth's");
        assertThat(game.engine().game().shelf().index().replacements())
                .containsExactly(new AssetIndex.Replacement("notes/hello.txt", "moth", "stage"));

        game.swap(new TestBundle("ant").asset("notes/hello.txt", "ant's"));
        assertThat(game.run("read hello", "disable moth", "read hello")).isEqualTo("shipped\nant's");
        assertThat(game.log())
                .filteredOn(line -> line.contains("ant and moth each replace the shipped asset notes/hello"))
                .hasSize(1);
    }

    @Test
    void aMisspeltActionOrTargetIsReportedOnceAndAnAbsentBundlesNever() {
        game.swap(Addons.ball());
        game.swap(new TestBundle("clumsy").registering("""
                registry.action("thrust");
                registry.system("a", Phase.MOVE, world -> { world.held("thrsut"); world.held("sneak"); world.held("wind:blow"); })
                        .after("rolling.rol").after("rollin.roll").after("wind.blow").before("water");
                registry.system("b", Phase.THINK, world -> {}).replaces("rolling.roll");
                """));

        game.run("wait 3", "disable roll", "wait 3");

        assertThat(game.log().stream().filter(line -> line.startsWith("WARN")))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("clumsy.a", "\"rolling.rol\"", "did you mean \"rolling.roll\""),
                        line -> assertThat(line).contains("\"rollin.roll\"", "did you mean \"rolling.roll\""),
                        line -> assertThat(line).contains("clumsy.b", "is of phase move and not of phase think"),
                        line -> assertThat(line).contains("clumsy", "\"thrsut\"", "did you mean \"thrust\""));
    }

    @Test
    void fiftyAddOnsOfTheSameWordsKeepTheirStateThroughSwapsEjectsAndSaves() throws IOException {
        Path stage = game.build(stage());
        Path model = game.build(sameWords(new TestBundle("model")));
        Map<String, Path> jars = new TreeMap<>();
        TestLevel level = new TestLevel(9, 9).point("hero", 0, 0);
        for (int i = 0; i < 50; i++) {
            String name = "a" + i;
            Path jar = Files.copy(model, game.folder().resolve(name + ".jar"));
            Jars.replaceInManifest(jar, "Bundle-SymbolicName: addon.model", "Bundle-SymbolicName: addon." + name);
            jars.put(name, Jars.rewrite(jar, "boom.txt", old -> name.getBytes(UTF_8)));
            level.point(name + ":mine", 0, 0);
        }
        Path file = game.write("crowd.tmx", level.xml());

        assertThat(play(stage, jars, file, 1)).isEqualTo(play(stage, jars, file, 2));
    }

    /** Plays the same moves after installing in some order, checks each bundle against a model, and returns the hash. */
    private static String play(Path stage, Map<String, Path> jars, Path level, long orderSeed) {
        List<String> names = List.copyOf(jars.keySet());
        List<Path> order = new ArrayList<>(jars.values());
        Collections.shuffle(order, new Random(orderSeed));
        try (TestGame crowd = TestGame.of(stage)) {
            order.subList(0, 25).forEach(crowd::swap);
            crowd.level(level);
            order.subList(25, 50).forEach(crowd::swap);
            Map<String, Integer> puff = new HashMap<>();
            Set<String> ejected = new TreeSet<>();
            Random random = new Random(16);
            for (int move = 0; move < 150; move++) {
                String name = names.get(random.nextInt(names.size()));
                int choice = random.nextInt(10);
                if (ejected.remove(name) || choice == 0) {
                    crowd.swap(jars.get(name));
                } else if (choice < 3) {
                    crowd.run("eject " + name);
                    ejected.add(name);
                } else if (choice == 3) {
                    crowd.run("save s.save", "hold " + name + ":dash 2", "load s.save");
                } else {
                    crowd.run("hold " + name + ":dash " + choice);
                    puff.merge(name, choice, Integer::sum);
                }
            }
            ejected.forEach(name -> crowd.swap(jars.get(name)));
            names.forEach(
                    name -> assertThat(crowd.run("get hero.%1$s:puff %1$s:tally.mines".formatted(name), name + ":boom"))
                            .isEqualTo(puff.getOrDefault(name, 0) + " 1\n" + name));
            return crowd.hash();
        }
    }
}
