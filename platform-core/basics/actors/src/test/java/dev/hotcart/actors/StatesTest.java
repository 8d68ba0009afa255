package dev.hotcart.actors;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hotcart.testkit.TestBundle;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest extends Stage {
    private static final String MEDDLING = """
            registry.edit("harm", (world, call) -> world.run(new Damage(world.store(Behaviour.class).entity(0), Entity.NONE, "test", 1)));
            registry.edit("shout X", (world, call) -> world.emit(new Noise(Entity.NONE, "cry", call.number(0), 310, 50)));
            """;

    private static String when(String condition) {
        return "health = 4\nstates.before = { move = 'wait', go.after = '" + condition
                + "' }\nstates.after.move = 'wait'\n";
    }

    private void meddle() {
        game.swap(new TestBundle("meddler").registering(MEDDLING));
    }

    @Test
    void eachConditionHoldsWhenItShouldAndNotBefore() {
        meddle();
        for (List<String> row : List.of(
                List.of("is near", "set player.x 171", "set player.x 172"),
                List.of("near 20", "set player.x 321", "set player.x 320"),
                List.of("sees", "set player.x 250", "set player.x 350"),
                List.of("hears", "shout 240", "shout 260"),
                List.of("is hurt", "wait 3", "harm"),
                List.of("below 3 health", "harm", "harm"),
                List.of("below 75%", "harm", "harm"),
                List.of("after 5 ticks", "wait 4", "wait 0"),
                List.of("never or hurt and not near", "set player.x 200\nharm", "set player.x 100\nharm"))) {
            play(300, when(row.get(0)));

            assertThat(stateAfter(row.get(1), "wait 1")).as(row.get(0)).isEqualTo("before");
            assertThat(stateAfter(row.get(2), "wait 1")).as(row.get(0)).isEqualTo("after");
        }
    }

    @Test
    void nobodySeesThroughAWall() {
        save("imp", "facing = 'left'\n" + when("sees"));
        game.level(yard().solid(140, 200, 8, 120).point("imp", 200, GROUND));

        assertThat(stateAfter("wait 5")).isEqualTo("before");
        assertThat(stateAfter("set player.x 170", "wait 1")).isEqualTo("after");
    }

    @ParameterizedTest
    @CsvSource({
        "chase, 200, 100",
        "flee, 200, 350",
        "keepDistance, 120, 164",
        "keepDistance, 300, 204",
        "patrol, 200, 179"
    })
    void aMoveTakesItsActorWhereItSays(String move, int from, double to) {
        play(from, "speed = 1\nstates.only.move = '" + move + "'");

        game.run("wait 150");

        assertThat(game.number("imp.x")).isEqualTo(to);
    }

    @Test
    void aSmallWalkerStopsAtAnEdgeAndSaysThatItIsBlocked() {
        save(
                "imp",
                "size = [6, 6]\nstates.run = { move = 'flee', go.cornered = 'blocked' }\nstates.cornered.move = 'wait'");
        game.level(yard().solid(200, 200, 40, 8).point("imp", 210, 200));

        assertThat(stateAfter("wait 100")).isEqualTo("cornered");
        assertThat(game.number("imp.x")).isBetween(230.0, 240.0);
    }

    @Test
    void aChargeRunsPastThePlayerUntilAWallBlocksIt() {
        save(
                "imp",
                "facing = 'left'\nstates.run = { move = 'charge', speed = 3, go.dazed = 'blocked' }\nstates.dazed.move = 'wait'");
        game.level(yard().solid(32, 200, 8, 120).point("imp", 200, GROUND));

        assertThat(stateAfter("wait 100")).isEqualTo("dazed");
        assertThat(game.number("imp.x")).isBetween(48.0, 51.0);
    }

    @Test
    void aLeapLandsShortOfTheNearestPlayer() {
        save("imp", "states.leap = { move = 'leap', short = 20, go.rest = 'done' }\nstates.rest.move = 'wait'");
        game.level(yard().point("player", 370, GROUND).named("second").point("imp", 300, GROUND));

        game.run("wait 20", "expect imp.y < 280", "wait 40");

        assertThat(game.number("imp.x")).isBetween(348.0, 353.0);
    }

    @Test
    void aFlierHasNoWeightAndIsStoppedByWalls() {
        save("imp", "range = 400\nspeed = 2\nstates.only.move = 'fly'");
        game.level(yard().solid(200, 0, 8, 320).point("imp", 300, 100));

        game.run("wait 20", "expect imp.y < 130", "wait 400");

        assertThat(game.number("imp.x")).isEqualTo(216);
    }

    @Test
    void aPhaseChangesTheStatesForGoodAndARuleForAnyStateActsOnce() {
        play(300, """
                health = 10
                go.cower = "below 9"
                states.calm.move = "wait"
                states.cower = { move = "wait", go.calm = "after 3" }
                [phases.second]
                when = "below 50%"
                start = "rage"
                states.rage = { move = "chase", speed = 2 }
                """);

        assertThat(stateAfter("set imp.health 8", "wait 2")).isEqualTo("cower");
        assertThat(stateAfter("wait 10")).isEqualTo("calm");
        game.run("set imp.health 4", "wait 5", "set imp.health 10", "wait 5");
        assertThat(game.run("get imp.behaviour.phase imp.behaviour.state imp.x"))
                .isEqualTo("second rage 280");
    }

    @Test
    void rulesThatGoRoundTakeATickForEachLap() {
        play(300, "states.a = { move = 'wait', go.b = 'always' }\nstates.b = { move = 'wait', go.a = 'always' }");

        assertThat(List.of(stateAfter("wait 1"), stateAfter("wait 1"))).containsExactly("b", "a");
    }

    private static TestBundle dancing(String name, int speed) {
        return new TestBundle(name)
                .registering("new ActorWords(registry).move(\"dance\", (world, act) -> act.body.vx = " + speed + ");");
    }

    @Test
    void twoAddOnsMayUseOneWordAndAnAbsentOnesIsLeftOut() {
        game.swap(dancing("alice", 1).asset("actors/elf.toml", "states.a.move = 'dance'"));
        game.swap(dancing("bob", 2));
        save("imp", "states.a.move = 'bob:dance'");
        save("vague", "states.a.move = 'dance'");
        game.level(yard().point("imp", 300, GROUND).point("elf", 500, GROUND));

        assertThat(game.run("wait 10", "get imp.x elf.x")).isEqualTo("320 510");
        assertThat(game.failure("spawn vague 0 0")).contains("alice:dance or bob:dance");
        assertThat(game.run("disable bob", "wait 10", "get imp.x", "enable bob", "wait 10", "get imp.x"))
                .isEqualTo("320\n340");
        assertThat(game.log())
                .anyMatch(line -> line.contains("imp.toml: states.a.move: no running bundle has the move"));
        game.swap(dancing("bob", 3));
        assertThat(game.run("leaks", "wait 10", "get imp.x")).isEqualTo("370");
    }

    @Test
    void aSaveAndARewindInMidBehaviourPlayOnTheSame() {
        play(200, "states.a = { move = 'leap', go.b = 'done' }\nstates.b = { move = 'flee', go.a = 'after 9' }");
        String plain = game.run("wait 45", "save mid.save", "wait 60", "hash");

        assertThat(game.run("rewind 70", "wait 70", "hash")).isEqualTo(plain);
        assertThat(game.run("load mid.save", "wait 60", "hash")).isEqualTo(plain);
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        game.audit(false);
        save("gnat", "range = 999\nstates.only.move = 'fly'");
        save("imp", """
                go.a = "below 50% or hurt"
                states.a = { move = "patrol", go.b = "after 3 and not sees" }
                states.b = { move = "keepDistance", go.a = "after 3 or near 5 or hears" }
                """);
        game.level(yard().point("imp", 600, GROUND).point("gnat", 300, 100));
        game.run("wait 200");

        assertThat(leastBytes("wait 30") - leastBytes("wait 10")).isLessThan(20 * 8);
    }

    /** Keyframes allocate now and then, so it is the quietest batch that counts. */
    private long leastBytes(String command) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 30; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.run(command);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
