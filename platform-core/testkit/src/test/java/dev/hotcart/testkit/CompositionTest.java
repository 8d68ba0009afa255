package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompositionTest {
    private static final String TRACE = "public final class Trace { public String text = \"\"; }";

    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestBundle contract() {
        return new TestBundle("tracing")
                .exporting("Trace", TRACE)
                .registering("registry.singleton(Trace.class, Scope.WORLD); registry.slot(\"pen\", \"quill\");");
    }

    private static TestBundle writer(String name, String order) {
        return new TestBundle(name)
                .declaring("@Named(\"%sMark\") public static final class Mark {}".formatted(name))
                .registering("""
                registry.ability("%1$sAbility").system("write", Phase.MOVE, world -> world.singleton(Trace.class).text += "%1$s ")%2$s;
                registry.component(Mark.class);
                registry.trait("ball", Mark.class);
                """.formatted(name, order));
    }

    private String trace() {
        return game.run("set trace.text ''", "wait 1", "get trace.text").strip();
    }

    @Test
    void anyOrderOfInstallationGivesTheSameScheduleAndHash() {
        Path contract = game.swap(contract());
        List<Path> jars =
                new ArrayList<>(Stream.of(writer("a", ".after(\"c\")"), writer("b", ""), writer("c", ""), Addons.ball())
                        .map(game::build)
                        .toList());
        Path level =
                game.write("level.tmx", Addons.oneBall().point("ball", 5, 5).xml());
        Set<String> outcomes = new HashSet<>();
        Random random = new Random(3);

        for (int round = 0; round < 8; round++) {
            Collections.shuffle(jars, random);
            int early = random.nextInt(jars.size() + 1);
            try (TestGame other = TestGame.of(contract)) {
                jars.subList(0, early).forEach(other::swap);
                other.level(level);
                jars.subList(early, jars.size()).forEach(other::swap);
                outcomes.add(other.run("hold go 1", "get trace.text", "schedule", "hash"));
            }
        }

        assertThat(outcomes).singleElement().asString().startsWith("c a b ");
    }

    @Test
    void abilitiesCanBeSwitchedAndReorderedLive() {
        game.swap(contract());
        game.swap(writer("a", ""));
        game.swap(writer("b", ".after(\"aAbility\")"));
        assertThat(trace()).isEqualTo("a b");

        game.run("order bAbility aAbility");
        assertThat(trace()).isEqualTo("b a");
        game.run("disable bAbility");
        assertThat(trace()).isEqualTo("a");
        assertThat(game.run("abilities")).isEqualTo("aAbility\ton\ta\nbAbility\toff\tb");
    }

    @Test
    void aSlotRunsOneProviderAndADomainRemembersWhich() {
        game.swap(contract());
        for (String name : List.of("biro", "quill")) {
            game.swap(writer(name, "")
                    .header("Hotcart-Domain", "writing")
                    .registering("registry.fill(\"pen\"); registry.ability(\"shared\");"));
        }
        assertThat(trace()).isEqualTo("quill");

        game.run("use biro", "use biro", "disable writing", "disable writing");
        assertThat(trace()).isEmpty();
        game.run("enable writing", "enable writing");
        assertThat(trace()).isEqualTo("biro");
        assertThat(game.status("quill")).isEqualTo("standby");
    }

    @Test
    void aLevelChoosesProvidersAndTunablesForItselfAlone() {
        game.swap(contract());
        game.swap(Addons.ball());
        Stream.of("biro", "quill").forEach(name -> game.swap(writer(name, "").registering("registry.fill(\"pen\");")));

        game.level(Addons.oneBall().property("Pen", "Biro").property("rolling.speed", "4"));
        assertThat(trace() + " " + game.text("rolling.speed")).isEqualTo("biro 4");
        game.run("use quill");
        assertThat(trace()).isEqualTo("quill");

        game.level(Addons.oneBall());
        assertThat(game.text("rolling.speed")).isEqualTo("1");
    }

    @Test
    void aBundleWaitsForWhatItRequiresSaysWhyAndStartsWhenItArrives() {
        game.swap(contract());
        game.swap(writer("a", "").registering("registry.require(Runnable.class);"));
        assertThat(game.status("a")).isEqualTo("waiting");
        assertThat(game.log())
                .anyMatch(line -> line.contains(
                        "a 1.0.0 is waiting: it needs the service Runnable, which no installed bundle provides"));

        game.swap(new TestBundle("runner").registering("registry.provide(Runnable.class, () -> {});"));
        assertThat(trace()).isEqualTo("a");

        game.run("disable runner");
        assertThat(game.log()).anyMatch(line -> line.contains("but runner is disabled"));
    }

    @Test
    void swappingAContractSwapsItsDependentsOntoTheNewClasses() {
        String stamp = "public final class Stamp { public static String text() { return \"%s\"; } }";
        game.swap(contract().exporting("Stamp", stamp.formatted("old")));
        game.swap(new TestBundle("middle")
                .exporting(
                        "Relay", "public final class Relay { public static String text() { return Stamp.text(); } }"));
        game.swap(
                new TestBundle("user")
                        .registering(
                                "registry.system(\"w\", Phase.MOVE, world -> world.singleton(Trace.class).text += Relay.text());"));
        game.run("wait 1");

        game.swap(contract().exporting("Stamp", stamp.formatted("new")));

        assertThat(game.run("wait 1", "get trace.text")).isEqualTo("oldnew");
        assertThat(game.log().get(game.log().size() - 1)).contains("tracing 1.0.0 with middle, user");
        assertThat(game.run("leaks")).isEmpty();
        assertThat(game.failure("eject tracing")).contains("imported by middle, user");
    }

    @Test
    void aContractThatItsDependentsCannotUseIsRefused() {
        game.swap(contract());
        game.swap(writer("a", ""));

        assertThat(game.failure(
                        "swap " + game.build(contract().version("2.0.0")).getFileName()))
                .contains("a 1.0.0 needs the package addon.tracing.api", "tracing 2.0.0 provides version 2.0.0");
        assertThat(trace()).isEqualTo("a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"disable", "eject"})
    void dormantStateSurvivesSavingAndLoading(String away) {
        Path jar = game.swap(Addons.ball());
        game.level(Addons.oneBall());
        String before = game.run("hold go 9", "hash");

        game.run(away + " rolling", "save dormant.save", "wait 5", "load dormant.save");
        assertThat(game.hash()).isEqualTo(before);
        game.swap(jar);
        game.run("enable rolling");

        assertThat(game.run("hash", "hold go 1", "get ball.x")).isEqualTo(before + "\n10");
    }

    @Test
    void anObjectWaitsForItsKindAndAnEntitySleepsWithoutIt() {
        game.swap(new TestBundle("balloons").registering("""
                registry.kind("balloon", (world, spawn) -> world.add(spawn.entity(), new Air()));
                registry.component(Air.class);
                registry.trait("ball", Air.class);
                registry.command("count", (view, call) -> call.print("" + view.world().store(Air.class).size()));
                """).declaring("public static final class Air {}"));
        game.level(Addons.oneBall().point("balloon", 0, 0));
        assertThat(game.log()).anyMatch(line -> line.contains("no bundle knows the class \"ball\""));
        assertThat(game.run("count")).isEqualTo("1");

        game.swap(Addons.ball());
        assertThat(game.run("count", "disable rolling", "count", "enable rolling", "count"))
                .isEqualTo("2\n1\n2");
    }
}
