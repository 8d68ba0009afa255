package dev.hotcart.basics.api.show;

/**
 * A number on its way to another. It is plain data with no callback, so as a field of a component or a singleton it survives a
 * swap, and in the world also a rewind and a save.
 *
 * <pre>{@code
 * gate.lift.to(48, 30, Ease.OUT_BACK);        // once
 * body.y = gate.shutY - gate.lift.step();     // each tick
 * }</pre>
 */
public final class Tween {
    private double from;
    private double to;
    private int ticks;
    private int elapsed;
    private Ease ease = Ease.LINEAR;

    /** Whether the last step moved it. */
    private boolean stepped;

    /** Puts it at rest on a value. */
    public Tween set(double value) {
        from = value;
        to = value;
        ticks = 0;
        elapsed = 0;
        stepped = false;
        return this;
    }

    /** Sets off from where it is now, to arrive after some steps. */
    public Tween to(double goal, int steps, Ease easing) {
        set(value());
        to = goal;
        ticks = Math.max(0, steps);
        ease = easing;
        return this;
    }

    /** Moves on by a tick, and returns the new value. */
    public double step() {
        stepped = elapsed < ticks;
        elapsed += stepped ? 1 : 0;
        return value();
    }

    public double value() {
        return valueAt(1);
    }

    /** The value for a frame between the last two steps, given {@code view.blend()}. */
    public double valueAt(double blend) {
        double time = stepped ? elapsed - 1 + blend : elapsed;
        return time >= ticks ? to : from + (to - from) * ease.at(time / ticks);
    }

    public double goal() {
        return to;
    }

    public boolean isDone() {
        return elapsed >= ticks;
    }
}
