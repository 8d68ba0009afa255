package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The animation chain, run for each {@link Sprite} in the settle phase. A link that picks the animation answers; one
 * that only flashes or tints passes on. Movement providers' links go {@code last}, so that any other comes first.
 */
public final class Pose implements Personal {
    public Entity entity = Entity.NONE;

    /** The sheet's tag. A different one from the last tick's starts from its beginning. */
    public String animation = "";

    /** How fast it plays, where 1 is as drawn. */
    public double speed;

    /** A frame of the animation to show whatever the time, or -1. */
    public int frame;

    public boolean visible;
    public int tint;

    /** Degrees clockwise. */
    public double rotation;

    /** How much it is stretched, away from its feet. */
    public double scaleX = 1;

    public double scaleY = 1;

    /** A colour that is painted over it, as {@code 0xAARRGGBB}. The alpha is the strength. */
    public int flash;

    /** Other colours: {@code ice} is the second row of {@code palettes/ice.png}, and {@code ice 2} the third. */
    public String palette = "";

    /** The name of a shader to draw it with, and any values; see {@link Shading}. */
    public String shader = "";

    /** Starts again for an entity: playing this animation as drawn. */
    public Pose of(Entity sprite, String resting) {
        entity = sprite;
        animation = resting;
        speed = 1;
        frame = -1;
        visible = true;
        tint = 0xFFFFFFFF;
        rotation = 0;
        scaleX = 1;
        scaleY = 1;
        flash = 0;
        palette = "";
        shader = "";
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
