package dev.hotcart.agility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;

/** A game with the three moves granted to the player, who starts at x 200. */
final class Gym {
    static final int FLOOR = 400;

    private final TestGame game;

    Gym(TestGame game) {
        this.game = game;
    }

    static TestLevel yard() {
        return new TestLevel(60, 40).solid(0, FLOOR, 960, 32).point("player", 200, FLOOR);
    }

    void start(String provider, TestLevel level) {
        game.run("use " + provider);
        game.level(level);
        grantAll();
    }

    void grantAll() {
        game.run("grant dash", "grant wallJump", "grant ledgeGrab", "wait 2");
    }

    /** Puts the player in the air, at rest, with their feet on a point. */
    void drop(double x, double feet) {
        game.run(
                "set player.x " + x,
                "set player.y " + (feet - player("body.halfHeight")),
                "set player.grounded false",
                "set player.vx 0",
                "set player.vy 0");
    }

    double player(String field) {
        return game.number("player." + field);
    }

    double feet() {
        return player("y") + player("body.halfHeight");
    }

    String state() {
        return game.text("player.movement");
    }

    double travel(String... script) {
        double from = player("x");
        game.run(script);
        return player("x") - from;
    }

    /** Runs a line again and again until the player is in a state. */
    void until(String state, String line) {
        for (int i = 0; i < 300 && !state().equals(state); i++) {
            game.run(line);
        }
        assertThat(state()).isEqualTo(state);
    }
}
