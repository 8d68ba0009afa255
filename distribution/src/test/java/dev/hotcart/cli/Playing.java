package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays a game by watching it, as a person does, so that a test outlives a small change of feel. */
final class Playing {
    /** The height of {@link #yard}'s floor. */
    static final int FLOOR = 240;

    private static final int PATIENCE = 900;

    private final TestGame game;

    Playing(TestGame game) {
        this.game = game;
    }

    /** A long floor with the player on it. */
    static TestLevel yard(double playerX) {
        return new TestLevel(60, 20).solid(0, FLOOR, 960, 32).point("player", playerX, FLOOR);
    }

    /** Holds some actions, or none, until a condition holds, and returns how many ticks that took. */
    int until(String actions, BooleanSupplier condition) {
        int ticks = 0;
        while (!condition.getAsBoolean()) {
            assertThat(ticks++)
                    .as(() -> "ticks holding \"" + actions + "\", with the player at "
                            + game.run("get player.x player.y"))
                    .isLessThan(PATIENCE);
            game.run(actions.isEmpty() ? "wait 1" : "hold " + actions + " 1");
        }
        return ticks;
    }

    int until(String actions, String flag) {
        return until(actions, () -> game.flag(flag));
    }

    void runTo(double x) {
        boolean right = game.number("player.x") < x;
        until(right ? "right" : "left", () -> right ? game.number("player.x") >= x : game.number("player.x") <= x);
    }

    /** Makes a full jump, steering with an action or none, and lands. */
    void jump(String steering) {
        game.run("hold jump " + steering + " 18");
        until(steering, "player.grounded");
    }

    double feet() {
        return game.number("player.y") + game.number("player.body.halfHeight");
    }

    /** Installs an add-on that notes each sound cue, for {@link #heard}. */
    void listen() {
        game.swap(new TestBundle("ear")
                .registering("""
                        registry.singleton(CueLog.class, Scope.WORLD);
                        registry.on("hear", SoundCue.class, (world, cue) -> world.singleton(CueLog.class).cues += cue.name() + ",");
                        """)
                .declaring("public static final class CueLog { public String cues = \"start,\"; }"));
    }

    /** The cues since the level started. */
    List<String> heard() {
        return Arrays.stream(game.text("cueLog.cues").split(",")).skip(1).toList();
    }
}
