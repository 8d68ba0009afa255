package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hotcart.runtime.script.Terminal;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorldTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** Installs statements that can {@code note} what they see, runs some ticks, and returns the notes. */
    private String notes(String statements, String script) {
        game.swap(Addons.box("public String notes = \"\"; public Entity kept = Entity.NONE;")
                .declaring("public static final class Tag { public int n; } public record Ping(int n) {}")
                .declaring(
                        "static void note(World world, Object what) { world.singleton(Box.class).notes += what + \" \"; }")
                .registering(
                        "registry.component(Tag.class).kept(); registry.event(Ping.class); registry.action(\"go\");")
                .registering(
                        "registry.kind(\"tag\", (world, spawn) -> world.add(spawn.entity(), new Tag()).n = (int) spawn.x());")
                .registering(statements));
        game.level(new TestLevel(9, 9)
                .point("tag", 1, 0)
                .named("first")
                .point("tag", 2, 0)
                .point("tag", 3, 0));
        return game.run(script, "get box.notes").strip();
    }

    @Test
    void structuralChangesWaitForTheEndOfTheSystem() {
        assertThat(notes("""
                registry.system("a", Phase.THINK, Tag.class, (world, entity, tag) -> {
                    note(world, tag.n);
                    world.despawn(world.store(Tag.class).entity(2));
                    world.add(world.spawn(), new Tag()).n = 10 * tag.n;
                });
                registry.system("b", Phase.MOVE, Tag.class, (world, entity, tag) -> note(world, tag.n));
                """, "wait 1")).isEqualTo("1 2 3 1 2 10 20 30");
    }

    @Test
    void anIdStaysDeadWhenItsIndexIsUsedAgain() {
        assertThat(notes("""
                registry.system("a", Phase.THINK, world -> world.despawn(world.singleton(Box.class).kept = world.store(Tag.class).entity(0)));
                registry.system("b", Phase.MOVE, world -> {
                    Entity old = world.singleton(Box.class).kept;
                    Entity fresh = world.spawn();
                    world.add(fresh, new Tag());
                    note(world, (fresh.index() == old.index()) + " " + world.exists(old) + " " + world.has(old, Tag.class));
                });
                """, "wait 1")).isEqualTo("true false false");
    }

    @Test
    void eventsArriveInOrderAfterTheirSystem() {
        assertThat(notes("""
                registry.system("a", Phase.THINK, world -> { world.emit(new Ping(1)); world.emit(new Ping(2)); note(world, "a"); });
                registry.on("second", Ping.class, (world, ping) -> { if (ping.n() == 1) world.emit(new Ping(3)); note(world, ping.n()); });
                registry.on("zFirst", Ping.class, (world, ping) -> note(world, "-")).first();
                registry.system("b", Phase.MOVE, world -> note(world, "b"));
                """, "wait 1")).isEqualTo("a - 1 - 2 - 3 b");
    }

    @Test
    void aLinkCanActAroundLaterOnesRunItsOwnChainAgainOrAnswer() {
        assertThat(notes("""
                registry.link("outer", Ping.class, (world, ping, next) -> {
                    if (ping.n() == 1) world.run(new Ping(2));
                    next.pass();
                    note(world, "back" + ping.n());
                }).before("answer");
                registry.link("answer", Ping.class, (world, ping, next) -> note(world, ping.n()));
                registry.link("never", Ping.class, (world, ping, next) -> note(world, "never")).last();
                registry.system("a", Phase.THINK, world -> world.run(new Ping(1)));
                """, "wait 1")).isEqualTo("2 back2 1 back1");
        assertThat(game.run("answers")).isEqualTo("chain Ping\tboxes.answer");
    }

    @Test
    void aFrozenEntityIsSkippedForThatManyTicks() {
        assertThat(notes("""
                registry.system("count", Phase.MOVE, Tag.class, (world, entity, tag) -> {
                    if (tag.n == 1) { note(world, world.tick()); world.freeze(entity, 2); }
                });
                """, "wait 7")).isEqualTo("0 3 6");
    }

    @Test
    void aPressIsDownNowAndUpInTheTickBeforeWhateverLiesBetween() {
        assertThat(notes(
                        "registry.system(\"a\", Phase.INPUT, world -> { if (world.pressed(\"go\")) note(world, world.tick()); });",
                        "hold go 2\nsave a.save\nload a.save\nhold go 1\nwait 1\nhold go 1\nrewind 1\nhold go 1"))
                .isEqualTo("0 4");
    }

    @Test
    void inAPauseTheWorldStandsStillAndTheViewRunsOn() {
        notes("""
                registry.view("toggle", view -> { if (view.pressed("go")) view.pause(!view.isPaused()); });
                """, "hold go 1\nwait 10");
        assertThat(game.run("get tick", "step", "get tick", "hold go 1", "wait 3", "get tick"))
                .isEqualTo("1\n2\n5");

        assertThat(game.run("hold go 1", "disable boxes", "wait 2", "get tick")).isEqualTo("8");
    }

    @Test
    void aTravellerTakesItsKeptComponentsToTheNextLevelAndBackInTime() {
        game.write(
                "next.tmx",
                new TestLevel(9, 9)
                        .point("tag", 50, 0)
                        .named("arrival")
                        .point("tag", 60, 0)
                        .named("local")
                        .xml());

        assertThat(notes("""
                registry.system("leave", Phase.SETTLE, world -> { if (world.pressed("go")) world.travel("next.tmx", "gate", world.store(Tag.class).entity(1)); });
                registry.on("arrive", LevelStarted.class, (world, started) -> note(world, "[" + started.entrance() + "]"));
                """, "wait 5\nhold go 5")).isEqualTo("[gate]");
        String arrived = game.run("get tick arrival.tag.n local.tag.n", "hash");

        assertThat(arrived).startsWith("10 2 60");
        assertThat(game.run("rewind 7", "get first.tag.n")).isEqualTo("1");
        assertThat(game.run("replay", "get tick arrival.tag.n local.tag.n", "hash"))
                .isEqualTo(arrived);
    }

    @Test
    void aJourneyToALevelThatWillNotLoadLeavesThisOneRunning() {
        notes(
                "registry.system(\"leave\", Phase.SETTLE, world -> { if (world.pressed(\"go\")) world.travel(\"gone.tmx\", \"\", Entity.NONE); });",
                "wait 1");

        assertThat(game.failure("hold go 3")).contains("gone.tmx");
        assertThat(game.run("get tick first.tag.n")).isEqualTo("4 1");
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        game.swap(Addons.ball());
        game.level(Addons.oneBall().point("ball", 1, 1));
        Terminal terminal = Terminal.of(game.folder(), line -> {});
        List<String> actions = List.of("go");
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        game.run("hold go 8000");

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 6000; i++) {
            game.engine().step(actions, terminal);
        }

        // The counter's own reading costs a few hundred bytes. One object a tick would be 96,000.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(6000);
    }

    @Test
    void aPairSystemSeesWhatItsOwnBodyAddsAndFreezesAheadOfIt() {
        game.swap(new TestBundle("relay").declaring("""
                public static final class Runner { public int turns; }
                public static final class Baton {}
                """).registering("""
                registry.component(Runner.class);
                registry.component(Baton.class);
                registry.edit("line-up", (world, call) -> {
                    for (int i = 0; i < 100; i++) world.add(world.spawn(), new Runner());
                    world.add(new Entity(0, 1), new Baton());
                });
                registry.system("run", Phase.MOVE, Runner.class, Baton.class, (world, entity, runner, baton) -> {
                    runner.turns++;
                    Entity next = new Entity(entity.index() + 1, 1);
                    world.add(next, new Baton());
                    if (next.index() == 70) world.freeze(next, 5);
                });
                registry.command("turns", (view, call) -> call.print("" + view.world().store(Runner.class).stream().mapToInt(runner -> runner.turns).sum()));
                """));

        assertThat(game.run("line-up", "wait 1", "turns")).isEqualTo("70");
    }
}
