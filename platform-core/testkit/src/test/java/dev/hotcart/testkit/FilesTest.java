package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Patches;
import dev.hotcart.runtime.game.Reloads;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The bundle {@code zoo} makes a kind of each file in {@code beasts}, whose tables are its components. */
class FilesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void openTheZoo() {
        new TestBundle("zoo")
                .declaring("""
                        public enum Mood { CALM, VERY_CROSS }
                        public static final class Beast {
                            public int legs = 4;
                            public double speed;
                            public Mood mood = Mood.CALM;
                            public java.util.List<String> eats = new java.util.ArrayList<>();
                        }""")
                .registering("""
                        registry.component(Beast.class);
                        registry.edit("spawn KIND NAME", (world, call) -> world.spawn(call.text(0), 0, 0, java.util.Map.of("name", call.text(1))));
                        var files = registry.resource((assets, name) -> assets.data(assets.find("beasts/" + name + ".toml")));
                        registry.kinds("beasts", (world, spawn, name) -> world.configure(spawn.entity(), files.get(name)));
                        """)
                .asset("beasts/cat.toml", "[beast]\nspeed = 2\neats = ['fish']")
                .build(game.folder().resolve("zoo.jar"), List.of());
        game.write("game.toml", "bundles = 'zoo.jar'");
        game.open(game.folder());
        game.level(new TestLevel(10, 10).point("ant", 8, 8));
    }

    private void save(String asset, String text) {
        game.write("assets/" + asset, text);
        new Reloads(game.engine().game(), List.of()).assets();
    }

    private String spawned(String kind, String fields) {
        String name = "b" + game.text("tick");
        return game.run("spawn " + kind + " " + name, "wait 1", "get " + fields.replace("@", name + ".beast."))
                .lines()
                .reduce((first, last) -> last)
                .orElseThrow();
    }

    @Test
    void aNewFileIsAKindAtOnceAndAnObjectThatWaitedForItSpawns() {
        save("beasts/ant.toml", "beast = { legs = 6, mood = 'very cross' }");

        assertThat(game.run("get ant.beast.legs ant.beast.mood")).isEqualTo("6 very-cross");
    }

    @Test
    void twoAddOnsMayEachHaveAFileOfOneName() {
        game.swap(new TestBundle("alice").asset("beasts/yak.toml", "beast.legs = 1"));
        game.swap(new TestBundle("bob").asset("beasts/yak.toml", "beast.legs = 2"));

        assertThat(spawned("alice:yak", "@legs")).isEqualTo("1");
        assertThat(spawned("bob:yak", "@legs")).isEqualTo("2");
        assertThat(game.failure("spawn yak one")).contains("alice:yak or bob:yak");
        assertThat(game.failure("disable bob", "spawn bob:yak one")).contains("no running bundle");
    }

    @Test
    void patchesChangeOnlyTheirKeysAndTheGamesComesLast() {
        game.swap(new TestBundle("bob").asset("beasts/cat.patch.toml", "beast = { legs = 3, mood = 'very-cross' }"));
        game.swap(new TestBundle("alice").asset("beasts/cat.patch.toml", "beast = { legs = 2, mood = 'very-cross' }"));
        assertThat(spawned("cat", "@legs @speed @mood @eats.0")).isEqualTo("3 2 very-cross fish");

        save("beasts/cat.patch.toml", "beast.legs = 5");
        assertThat(spawned("cat", "@legs @speed @mood")).isEqualTo("5 2 very-cross");
        assertThat(patches().disagreements())
                .hasSize(3)
                .first()
                .asString()
                .contains("beasts/cat.toml: beast.legs", "alice (2) and bob (3)");

        game.run("disable alice", "disable bob");
        assertThat(spawned("cat", "@legs @mood")).isEqualTo("5 calm");
    }

    @Test
    void aWrongValueNamesTheFileThatHoldsIt() {
        save("beasts/cat.patch.toml", "beast.legs = 'many'");
        save("beasts/dog.toml", "baest.legs = 1");
        save("beasts/eel.toml", "beast.lgs = 1\n[ofAnAbsentBundle]");

        assertThat(game.engine().game().checkAssets())
                .satisfiesExactly(
                        cat -> assertThat(cat).contains("cat.patch.toml: beast.legs", "a whole number"),
                        dog -> assertThat(dog).contains("dog.toml: baest", "did you mean \"beast\""),
                        eel -> assertThat(eel).contains("eel.toml: beast.lgs", "did you mean \"legs\""));
    }

    @Test
    void aPatchOfNothingIsReportedAndIsNoKind() {
        save("beasts/cta.patch.toml", "beast.legs = 1");

        assertThat(patches().strays()).singleElement().asString().contains("cta.patch.toml", "beasts/cat.toml");
        assertThat(game.failure("spawn cta.patch one")).contains("no running bundle");
    }

    private Patches patches() {
        return game.engine().game().shelf().patches();
    }
}
