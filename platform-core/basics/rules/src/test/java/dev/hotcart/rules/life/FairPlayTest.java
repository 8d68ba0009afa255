package dev.hotcart.rules.life;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.FairPlay;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The rules that make a checkpoint safe, and the test kit's checks of a level's fairness. */
class FairPlayTest {
    private static final int PATIENCE = 6000;

    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestLevel patrolled() {
        return yard(100)
                .point("checkpoint", 300, FLOOR)
                .point("walker", 360, FLOOR)
                .named("beetle")
                .with("facing", "left");
    }

    @Test
    void aWalkerTurnsBackFromACheckpoint() {
        game.level(patrolled());

        game.run("wait 150", "expect beetle.x > 360", "expect beetle.facing == right");
    }

    @Test
    void aPlayerIsUnharmedWhileTheyRestAtACheckpointAndForASecondAfterComingBack() {
        game.level(yard(300).point("checkpoint", 300, FLOOR));
        game.run("wait 25", "spawn spikes 300 " + FLOOR, "wait 200", "expect player.health == 3");
        game.run("hold up 2", "expect player.health == 2");

        game.run("set player.health 0", "wait 300", "hold up 55", "expect player.health == 3");
        game.run("hold up 10", "expect player.health == 2");
    }

    @Test
    void theCheckOfCheckpointsFailsWithoutTheRuleAndPassesWithIt() {
        game.level(patrolled().point("checkpoint", 700, FLOOR));
        assertThat(FairPlay.of(game).assertCheckpointsAreSafe()).isEqualTo(2);

        game.level(patrolled().property("rules.safeReach", 0));
        assertThatThrownBy(FairPlay.of(game)::assertCheckpointsAreSafe)
                .hasMessageContainingAll("(300, 240)", "player is hurt");
    }

    @Test
    void itNamesACheckpointOverAPitAndOneThatIsOutOfThePicture() {
        game.swap(new TestBundle("stare")
                .registering("registry.link(\"stare\", Framing.class, (world, framing, next) -> framing.x = 200);"));
        game.level(new TestLevel(60, 20)
                .solid(0, FLOOR, 200, 32)
                .solid(600, FLOOR, 200, 32)
                .point("player", 100, FLOOR)
                .point("checkpoint", 150, FLOOR)
                .point("checkpoint", 300, FLOOR)
                .point("checkpoint", 700, FLOOR));

        assertThatThrownBy(FairPlay.of(game)::assertCheckpointsAreSafe)
                .hasMessageContainingAll(
                        "(300, 240), player is carried off", "(700, 240), player is not wholly in the picture")
                .hasMessageNotContaining("(150, 240)");
    }

    /** A floor between two walls, with a well 48 px wide at x = 200. A jump is 48 px high. */
    private static TestLevel well(int depth) {
        return new TestLevel(30, 30)
                .solid(0, FLOOR, 200, 240)
                .solid(248, FLOOR, 232, 240)
                .solid(200, FLOOR + depth, 48, 16)
                .solid(-16, 0, 16, FLOOR)
                .solid(480, 0, 16, FLOOR)
                .point("player", 150, FLOOR);
    }

    @Test
    void theRandomPlayerGetsStuckInAWellUnlessItIsShallowOrDeadly() {
        game.level(well(96));
        assertThatThrownBy(() -> FairPlay.of(game).patience(PATIENCE).assertNoSoftLock(1, 8))
                .hasMessageContainingAll("is stuck", ", 336), having left the playthrough");

        game.level(well(32));
        FairPlay.of(game).assertNoSoftLock(1, 8);
        game.level(well(96).box("spikes", 200, FLOOR + 80, 16, 16));
        FairPlay.of(game).assertNoSoftLock(1, 8);
    }

    @Test
    void aDoorThatShutsForGoodBetweenTheCheckpointAndTheWayOnIsASoftLock() {
        game.write(
                "door.tmx",
                new TestLevel(30, 20)
                        .solid(0, FLOOR, 400, 32)
                        .solid(-16, 0, 16, FLOOR)
                        .solid(192, 0, 16, FLOOR - 48)
                        .point("player", 150, FLOOR)
                        .point("door", 200, FLOOR)
                        .with("open", true)
                        .box("trigger", 250, 0, 16, FLOOR)
                        .polyline("sequence", 20, 20, 258, FLOOR - 8, 200, FLOOR - 20)
                        .xml());
        Path script = game.write("door.script", "level door.tmx\nhold right 80\nwait 200\nexpect player.x > 270");

        assertThatThrownBy(() -> FairPlay.along(game, script).patience(PATIENCE).assertNoSoftLock(1, 12))
                .hasMessageContaining("is stuck");
    }

    @Test
    void bothChecksPlayAWorldWithTwoSeats() {
        game.write("game.toml", "players = 2\nlevel = 'caves.world'");
        game.write(
                "top.tmx",
                new TestLevel(30, 16)
                        .solid(0, FLOOR, 180, 16)
                        .solid(280, FLOOR, 200, 16)
                        .solid(-16, 0, 16, FLOOR)
                        .solid(480, 0, 16, FLOOR)
                        .point("player", 150, FLOOR)
                        .point("checkpoint", 100, FLOOR)
                        .xml());
        TestLevel cellar = new TestLevel(30, 16)
                .solid(0, FLOOR, 480, 16)
                .solid(-16, 0, 16, FLOOR)
                .solid(480, 0, 16, FLOOR);
        game.write("cellar.tmx", cellar.point("checkpoint", 40, FLOOR).xml());
        game.write("caves.world", """
                {"maps": [{"fileName": "top.tmx", "x": 0, "y": 0, "width": 480, "height": 256},
                          {"fileName": "cellar.tmx", "x": 0, "y": 256, "width": 480, "height": 256}]}
                """);
        game.open(game.folder());
        FairPlay fair = FairPlay.of(game).patience(PATIENCE);

        assertThat(fair.assertCheckpointsAreSafe()).isEqualTo(2);
        assertThatThrownBy(() -> fair.assertNoSoftLock(1, 4)).hasMessageContaining("at cellar.tmx");
    }
}
