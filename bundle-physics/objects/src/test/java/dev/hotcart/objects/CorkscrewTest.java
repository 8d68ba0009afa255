package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorkscrewTest extends Playing {
    /** A corkscrew from x = 400 to 816, over a gap. */
    private void start(double x, double speed) {
        game.level(empty("momentum")
                .solid(0, GROUND, 400, 64)
                .solid(816, GROUND, 800, 64)
                .solid(0, GROUND + 200, 1600, 64)
                .point("player", x, GROUND)
                .point("corkscrew", 608, GROUND));
        game.run("set player.groundSpeed " + speed);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9, 12, 16, -6, -9, -12, -16})
    void aFastRunnerTurnsOnceAndItsProgressPicksTheFrame(int speed) {
        start(speed > 0 ? 360 : 856, speed);
        List<Integer> frames = new ArrayList<>();
        double highest = GROUND;
        while (Math.abs(x() - 608) < 260) {
            tick(speed > 0 ? "right" : "left");
            game.run("expect player.grounded == true", "expect player.groundSpeed == " + speed);
            highest = Math.min(highest, feet());
            if (game.text("player.animation").equals("corkscrew")) {
                frames.add((int) number("player.sprite.frame"));
            }
        }
        assertThat(highest).isEqualTo(GROUND - 72);
        assertThat(feet()).isEqualTo(GROUND);
        assertThat(frames.stream().distinct())
                .isEqualTo(speed > 0 ? List.of(0, 1, 2, 3, 4, 5, 6, 7) : List.of(0, 7, 6, 5, 4, 3, 2, 1));
    }

    @Test
    void aBallKeepsItsOwnAnimation() {
        start(360, 10);
        until("down", () -> x() > 608);
        assertThat(game.run("get player.animation player.sprite.frame")).isEqualTo("roll -1");
        assertThat(feet()).isEqualTo(GROUND - 72);
    }

    @Test
    void itIsNotThereForTheSlow() {
        start(396, 5);
        game.run("wait 20");
        assertThat(feet()).isGreaterThan(GROUND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"left", "jump"})
    void brakingOrJumpingDropsTheRunner(String action) {
        start(360, 6);
        until("right", () -> x() > 500);
        game.run("hold " + action + " 2", "expect player.grounded == false", "expect player.animation != corkscrew");
        until("", "player.grounded");
        assertThat(feet()).isEqualTo(GROUND + 200);
    }
}
