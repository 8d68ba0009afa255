package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private static final String THROW_AT_100 =
            "if (ball.x >= 100) { ball.x = -1; world.spawn(); throw new IllegalStateException(\"bad\"); } ball.x++;";

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void roll() {
        game.swap(Addons.ball());
        game.level(Addons.oneBall());
    }

    /** The hash after the good code alone has rolled for that long. It leaves the game where it was. */
    private String plainHash(int ticks) {
        return game.run("hold go " + ticks, "hash", "rewind " + ticks);
    }

    @Test
    void aVersionOnProbationIsRolledBackAndTheBrokenTickUndone() {
        String plain = plainHash(150);
        game.swap(Addons.ball(THROW_AT_100).version("2.0.0"));

        String message = game.failure("hold go 150");

        assertThat(message)
                .isEqualTo(
                        "at tick 100, rolling 2.0.0 threw java.lang.IllegalStateException: bad at Addon.java:7 in roll;"
                                + " it is rolled back to the last proven jar, version 1.0.0");
        assertThat(game.hash()).isEqualTo(plain);
        assertThat(game.run("bundles")).contains("1.0.0\tactive");
        assertThat(game.run("leaks")).isEmpty();
    }

    @Test
    void onlyTheLastProvenVersionIsKept() {
        game.swap(Addons.ball("ball.x += 2;").version("2.0.0"));
        game.run("wait 600");
        game.swap(Addons.ball("ball.x += 3;").version("3.0.0"));
        game.run("wait 599");
        game.swap(Addons.ball("throw new Error();").version("4.0.0"));

        assertThat(game.run("try hold go 1", "get ball.x")).isEqualTo("2");
    }

    @Test
    void aRollbackBringsBackRenamedAndRemovedFields() {
        game.swap(Addons.box("public int hp; public int gone; public int narrow;"));
        game.run("set box.hp 5", "set box.gone 6", "set box.narrow 7");
        game.swap(
                Addons.box("@Formerly(\"hp\") public int health; public double narrow;")
                        .registering(
                                "registry.system(\"fail\", Phase.MOVE, world -> { if (world.held(\"go\")) throw new Error(); });"));
        game.run("set box.health 50", "set box.narrow 0.5", "wait 3", "try hold go 1");

        assertThat(game.run("get box.hp box.gone box.narrow tick")).isEqualTo("50 6 7 4");
    }

    @Test
    void aProvenVersionIsSuspendedAndNamedOnceUntilAFixedJarResumesIt() {
        game.swap(Addons.box("public int ticks;")
                .registering("registry.system(\"count\", Phase.INPUT, world -> world.singleton(Box.class).ticks++);"));
        game.swap(Addons.ball(THROW_AT_100));

        game.run("wait 600", "try hold go 150");

        assertThat(game.run("get tick box.ticks ball.x")).isEqualTo("750 750 100");
        assertThat(game.status("rolling")).isEqualTo("suspended");
        assertThat(game.log())
                .filteredOn(line -> line.contains("threw"))
                .singleElement()
                .asString()
                .contains("Addon.java:7", "suspended");

        game.swap(Addons.ball());
        assertThat(game.run("hold go 1", "get ball.x")).isEqualTo("101");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            registry.link("l", Ask.class, (world, ask, next) -> { throw new IllegalStateException(); }).first(); | IllegalStateException
            registry.on("h", Ask.class, (world, ask) -> { throw new NoSuchMethodError("gone"); });               | NoSuchMethodError
            registry.provide(Oracle.class, () -> Integer.parseInt("x"));                                         | NumberFormatException
            registry.provide(Oracle.class, () -> deep(0));                                                       | StackOverflowError
            registry.watch("w", Ask.class, (view, ask) -> view.world().spawn());                                 | only systems, handlers and edits
            registry.on("h", Ask.class, (world, ask) -> world.emit(ask));                                        | without end
            """)
    void theCulpritIsSuspendedAndNotItsCaller(String statement, String thrown) {
        game.swap(new TestBundle("asking")
                .exporting("Ask", "public final class Ask {}")
                .exporting("Oracle", "public interface Oracle { int answer(); }")
                .registering("registry.service(Oracle.class, () -> 1);"));
        game.swap(Addons.ball(
                "world.run(new Ask()); world.emit(new Ask()); ball.x += world.service(Oracle.class).answer();"));
        game.swap(new TestBundle("culprit")
                .registering(statement)
                .declaring("static int deep(int n) { return deep(n + 1) + 1; }"));

        assertThat(game.failure("hold go 3")).contains("culprit 1.0.0 threw", thrown, "at Addon.java:", "suspended");
        assertThat(game.run("get tick ball.x")).isEqualTo("3 3");
        assertThat(game.status("rolling")).isEqualTo("active");
    }

    @Test
    void aBundleThatWillNotRepeatItselfStillCostsTheOthersNothing() {
        game.swap(
                new TestBundle("counter")
                        .declaring("static int calls;")
                        .registering(
                                "registry.system(\"count\", Phase.SETTLE, world -> { if (++calls > 90) throw new Error(); });"));

        assertThat(game.run("try hold go 100", "get tick ball.x")).isEqualTo("100 100");
        assertThat(game.status("counter")).isEqualTo("suspended");
    }

    @Test
    void aFailedEditLeavesNothingBehind() {
        game.swap(new TestBundle("cheats").registering("""
                registry.edit("refuse", (world, call) -> { world.spawn(); throw new Problem("no"); });
                registry.edit("crash", (world, call) -> { world.spawn(); throw new Error(); });
                """));
        String before = game.run("hold go 70", "hash");

        assertThat(game.failure("refuse")).isEqualTo("no");
        assertThat(game.status("cheats")).isEqualTo("active");
        assertThat(game.failure("crash")).contains("cheats 1.0.0 threw");
        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void aSpawnerThatThrowsLeavesThePresentLevelRunning() {
        game.swap(new TestBundle("mines")
                .registering("registry.kind(\"mine\", (world, spawn) -> { throw new Error(); });"));
        String before = game.run("hold go 7", "hash");
        game.write("mined.tmx", Addons.oneBall().point("mine", 0, 0).xml());

        assertThat(game.failure("level mined.tmx")).contains("mines 1.0.0 threw");
        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void aContractThatBreaksItsDependentIsTheOneRolledBack() {
        game.swap(new TestBundle("rules")
                .exporting("Rules", "public final class Rules { public static int step() { return 2; } }"));
        game.swap(Addons.ball("ball.x += Rules.step();"));
        game.run("wait 600");
        game.swap(new TestBundle("rules").version("1.1.0").exporting("Rules", "public final class Rules {}"));

        assertThat(game.failure("hold go 2"))
                .contains("NoSuchMethodError", "rules, which it imports from, is rolled back");
        assertThat(game.text("ball.x")).isEqualTo("4");
    }
}
