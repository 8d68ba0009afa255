package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Finite;
import dev.hotcart.api.level.Box;

/** An upright box in the level. It covers {@code left() <= x < right()} and {@code top() <= y < bottom()}. */
public final class Body {
    /** The centre, in pixels. */
    @Finite
    public double x;

    @Finite
    public double y;

    /** The velocity, in pixels per tick. */
    @Finite
    public double vx;

    @Finite
    public double vy;

    /** The centre when this tick began. */
    @Finite
    public double lastX;

    @Finite
    public double lastY;

    @Finite
    public double halfWidth = 8;

    @Finite
    public double halfHeight = 8;

    /** How far the top is lowered while the centre stays, as for a crouch. {@link #resize} clears it. */
    public double duck;

    public boolean grounded;

    /** The slope underfoot, from 0 to 255 clockwise: 0 is a floor, 64 a wall on the left, 128 a ceiling. */
    public int angle;

    /** The {@code Solid} entity underfoot, if the body stands on one. */
    public Entity support = Entity.NONE;

    /** Which of the two collision layers the body feels: 0 or 1. */
    public int layer;

    public Facing facing = Facing.RIGHT;
    public Stance stance = Stance.STANDING;

    /** A body at rest whose bottom centre is on a point. */
    public static Body standingOn(double x, double y, double width, double height) {
        Body body = new Body();
        body.halfWidth = width / 2;
        body.halfHeight = height / 2;
        body.teleport(x, y - body.halfHeight);
        return body;
    }

    /** A body at rest that covers a box. */
    public static Body filling(Box box) {
        return standingOn(box.centreX(), box.bottom(), box.width(), box.height());
    }

    public double left() {
        return x - halfWidth;
    }

    public double right() {
        return x + halfWidth;
    }

    public double top() {
        return y - halfHeight + duck;
    }

    public double bottom() {
        return y + halfHeight;
    }

    /** Where the centre is drawn in a frame that lies between two ticks, by {@code View.blend}. */
    public double xAt(double blend) {
        return lastX + (x - lastX) * blend;
    }

    public double yAt(double blend) {
        return lastY + (y - lastY) * blend;
    }

    /** Whether the boxes share some area. Touching edges do not count. */
    public boolean overlaps(Body other) {
        return Math.abs(x - other.x) < halfWidth + other.halfWidth && top() < other.bottom() && other.top() < bottom();
    }

    /** Puts the centre somewhere without travelling there. */
    public void teleport(double toX, double toY) {
        x = toX;
        y = toY;
        lastX = toX;
        lastY = toY;
    }

    /** Changes the height and leaves the bottom where it is. */
    public void resize(double height) {
        double drop = halfHeight - height / 2;
        halfHeight = height / 2;
        duck = 0;
        y += drop;
        lastY += drop;
    }
}
