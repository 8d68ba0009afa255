package dev.hotcart.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays a game by watching it, as a person does, so that a test outlives a small change of feel. */
public class Playthrough {
    /** The height of {@link #yard}'s floor. */
    public static final int FLOOR = 240;

    private static final int PATIENCE = 900;

    private final TestGame game;

    public Playthrough(TestGame game) {
        this.game = game;
    }

    /** A long floor with the player on it. */
    public static TestLevel yard(double playerX) {
        return new TestLevel(60, 20).solid(0, FLOOR, 960, 32).point("player", playerX, FLOOR);
    }

    /** Holds some actions, or none, until a condition holds, and returns how many ticks that took. */
    public int until(String actions, BooleanSupplier condition) {
        int ticks = 0;
        while (!condition.getAsBoolean()) {
            if (ticks++ >= PATIENCE) {
                throw new AssertionError("It did not happen in " + PATIENCE + " ticks of holding \"" + actions
                        + "\"; the player is at " + game.run("get player.x player.y"));
            }
            game.run(actions.isEmpty() ? "wait 1" : "hold " + actions + " 1");
        }
        return ticks;
    }

    public int until(String actions, String flag) {
        return until(actions, () -> game.flag(flag));
    }

    public void runTo(double x) {
        boolean right = game.number("player.x") < x;
        until(right ? "right" : "left", () -> right ? game.number("player.x") >= x : game.number("player.x") <= x);
    }

    /** Makes a full jump, steering with an action or none, and lands. */
    public void jump(String steering) {
        game.run("hold jump " + steering + " 18");
        until(steering, "player.grounded");
    }

    public double feet() {
        return game.number("player.y") + game.number("player.body.halfHeight");
    }

    /** Installs an add-on that notes each sound cue, for {@link #heard}. */
    public void listen() {
        game.swap(new TestBundle("ear")
                .registering("""
                        registry.singleton(CueLog.class, Scope.WORLD);
                        registry.on("hear", SoundCue.class, (world, cue) -> world.singleton(CueLog.class).cues += cue.name() + ",");
                        """)
                .declaring("public static final class CueLog { public String cues = \"start,\"; }"));
    }

    /** The cues since the level started. */
    public List<String> heard() {
        return Arrays.stream(game.text("cueLog.cues").split(",")).skip(1).toList();
    }
}
