package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that would make a rewind give another world is named. */
class AuditTest {
    private static final String IMPURE = """
            registry.system("s", Phase.THINK, A.class, (w, e, a) -> { if (w.tick() >= 70) a.stats.n += ++counter; }); | mod.s | 71 | .a.stats.n
            registry.system("s", Phase.THINK, A.class, (w, e, a) -> { if (w.tick() >= 70) a.stats.n += ++field; }); | mod.s | 71 | .a.stats.n
            registry.system("s", Phase.THINK, A.class, (w, e, a) -> { if (w.tick() == 70) a.stats.n = (long) (Math.random() * 1e15); }); | mod.s | 71 | .a.stats.n
            registry.system("s", Phase.THINK, w -> { if (w.tick() >= 70) { int i = 0; for (A a : new HashSet<>(w.store(A.class).stream().toList())) a.stats.n = i++; } }); | mod.s | 71 | .a.stats.n
            registry.system("s", Phase.THINK, A.class, B.class, (w, e, a, b) -> { if (w.tick() == 69) b.stats = a.stats; else if (w.tick() > 69) a.stats.n++; }); | mod.s | 71 | a.stats and mod:b.stats are one object
            registry.link("l", Push.class, (w, push, next) -> push.by = w.tick() >= 70 ? Math.random() : 0); | mod.l | 71 | .pushed.x
            registry.view("v", view -> { if (view.world().tick() == 71) view.world().store(A.class).at(0).stats.n++; }); | mod.v | 71 | .a.stats.n
            """;

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private void play(String statement) {
        game.swap(Addons.shipped("stock")
                .exporting("Push", "public final class Push { public double by; }")
                .declaring("public static final class Pushed { public double x; }")
                .registering("""
                        registry.component(Pushed.class);
                        registry.kind("thing", (world, spawn) -> world.add(spawn.entity(), new Pushed()));
                        registry.system("push", Phase.MOVE, Pushed.class, (world, entity, pushed) -> pushed.x += world.run(new Push()).by + world.random());
                        """));
        game.swap(new TestBundle("mod").declaring("""
                public static final class Stats { public long n; }
                public static final class A { public Stats stats = new Stats(); }
                public static final class B { public Stats stats = new Stats(); }
                static int counter;
                int field;
                """).registering("""
                registry.component(A.class);
                registry.component(B.class);
                registry.trait("thing", A.class);
                registry.trait("thing", B.class);
                """ + statement));
        TestLevel level = new TestLevel(9, 9);
        IntStream.range(0, 12).forEach(i -> level.point("thing", 0, 0).named("t" + i));
        game.level(level);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = IMPURE)
    void auditNamesTheFirstTickThePartTheEntityAndTheField(String statement, String part, int tick, String field) {
        play(statement);
        game.run("wait 50", "audit 50", "wait 100");

        assertThat(game.failure("audit 150"))
                .startsWith("at tick " + tick + ", " + part + " ")
                .contains(field)
                .containsPattern(" t\\d+\\.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = IMPURE)
    void aReplayComparesAsItGoesAndTheTestKitAuditsByItself(String statement, String part) {
        play(statement);

        game.run("wait 200", "rewind 75", "replay", "rewind 150", "replay");
        assertThat(game.log())
                .filteredOn(line -> line.startsWith("WARN"))
                .singleElement()
                .asString()
                .contains("another world", part);

        play(statement + "registry.action(\"anew\");");
        game.audit(true);
        assertThat(game.failure("wait 130")).contains("another world", part);
        game.audit(false);
    }

    @Test
    void anObjectThatWasSharedBeforeHistoryBeganIsFoundToo() {
        play("""
                registry.on("share", LevelStarted.class, (w, started) -> w.store(B.class).at(0).stats = w.store(A.class).at(0).stats);
                registry.system("s", Phase.THINK, A.class, (w, e, a) -> a.stats.n++);
                """);

        assertThat(game.failure("wait 30", "audit 30")).contains("mod.s", "t0.b.stats.n", "are one object");
    }

    @Test
    void aCommandThatWritesIsReportedAtOnceAndHistoryKeepsWhatItDid() {
        play("registry.command(\"poke\", (view, call) -> view.world().store(A.class).at(0).stats.n = 7);");

        assertThat(game.run("wait 10", "poke", "wait 10", "rewind 5", "get t0.a.stats.n"))
                .isEqualTo("7");
        assertThat(game.log())
                .anyMatch(line -> line.startsWith("WARN") && line.contains("mod.poke writes t0.a.stats.n"));
        assertThat(game.failure("audit 15")).startsWith("at tick 10, mod.poke");
    }

    @Test
    void theLastTicksOfATestAreAuditedWhenItEnds() {
        play("registry.system(\"s\", Phase.THINK, A.class, (w, e, a) -> a.stats.n = ++counter);");
        game.audit(true).run("wait 3");

        assertThatThrownBy(game::finishAudit).hasMessageContaining("mod.s does not repeat itself");
    }

    @Test
    void pureCodePassesThroughEditsSwitchesAndRewindsAndKeepsItsHash() {
        play("registry.system(\"s\", Phase.THINK, A.class, (w, e, a) -> a.stats.n += w.random() * 9);");
        String hash = game.run(
                "wait 70",
                "set t1.a.stats.n 4",
                "disable mod.s",
                "wait 20",
                "enable mod.s",
                "wait 50",
                "rewind 30",
                "replay",
                "hash");

        assertThat(game.run("audit 1000", "hash")).isEqualTo(hash);
        assertThat(game.log())
                .noneMatch(line -> line.startsWith("WARN"))
                .anyMatch(line -> line.endsWith("140 ticks ran the same again"));
    }
}
