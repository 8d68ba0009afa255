package dev.hotcart.props;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WalkerTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    @Test
    void aWalkerPatrolsBetweenAWallAndALedgeOverASlope() {
        game.level(yard(10).polygon("solid", 200, 192, 260, 192, 292, 224, 360, 224, 360, FLOOR, 200, FLOOR)
                .solid(190, 150, 10, 90)
                .point("walker", 230, 192)
                .named("beetle")
                .with("speed", 1));
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();

        for (int tick = 0; tick < 400; tick++) {
            game.run("wait 1");
            xs.accept(game.number("beetle.x"));
        }

        assertThat(xs.getMin()).isEqualTo(210);
        assertThat(xs.getMax()).isCloseTo(350, within(1.0));
    }

    @Test
    void aWalkerHurtsOnContact() {
        game.level(yard(100).point("walker", 130, FLOOR).with("facing", "left"));

        game.run("wait 30");

        assertThat(game.number("player.health")).isEqualTo(2);
    }

    @Test
    void stompsDefeatAWalkerAndBounceThePlayerUnhurt() {
        game.level(yard(100)
                .point("walker", 300, FLOOR)
                .named("beetle")
                .with("speed", 0)
                .with("health", 2));
        game.run("set player.x 300", "set player.y 100");

        play.until("", () -> game.number("player.vy") < 0);
        assertThat(game.number("beetle.health")).isEqualTo(1);
        play.until("", "player.grounded");

        assertThat(game.failure("get beetle.x")).contains("beetle");
        assertThat(game.number("player.health")).isEqualTo(3);
    }

    @Test
    void aRollSendsAWalkerOffALedgeIntoABlockThatFlattensIt() {
        play.listen();
        game.level(new TestLevel(60, 20)
                .solid(0, FLOOR, 300, 48)
                .solid(300, FLOOR + 16, 400, 32)
                .point("player", 100, FLOOR)
                .point("walker", 200, FLOOR)
                .named("beetle")
                .with("facing", "left")
                .point("block", 600, FLOOR + 16)
                .named("block"));
        game.run("hold right 20", "hold down 20");
        assertThat(game.text("beetle.animation")).isEqualTo("roll");

        play.until("", "beetle.complete");
        assertThat(game.run("get beetle.x beetle.animation block.complete player.health"))
                .isEqualTo("582 flat true 3");

        game.run("wait 40");
        assertThat(game.failure("get beetle.x")).contains("beetle");
        assertThat(play.heard()).containsSubsequence("bowl", "block", "flatten", "defeat");
    }
}
