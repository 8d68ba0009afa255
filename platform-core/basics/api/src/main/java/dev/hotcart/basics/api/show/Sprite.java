package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;

/** Draws an entity's {@code Body} from a sheet, with the frame's bottom centre on the body's, mirrored if it faces left. */
public final class Sprite {
    /** The name of a sheet: {@code hero} is {@code sprites/hero.aseprite}, {@code .json}, {@code .toml} or {@code .png}. */
    public String sheet = "";

    /** The tag to play when no link of the {@link Pose} chain picks another. */
    public String resting = "idle";

    /** The tag that is playing. The {@link Pose} chain sets it each tick, like the fields below {@link #layer}. */
    public String animation = "idle";

    /** One of {@link Layers}, or near one. */
    public int layer = Layers.ACTORS;

    /** How long the animation has played, in ticks at its own speed. */
    public double time;

    /** A frame of the animation to show whatever the time, or -1. */
    public int frame = -1;

    public boolean visible = true;
    public int tint = 0xFFFFFFFF;

    /** Degrees clockwise around the body's centre. */
    public double rotation;

    /** These five are as on {@link Pose}. */
    public double scaleX = 1;

    public double scaleY = 1;
    public int flash;
    public String palette = "";
    public String shader = "";

    /** The add-on that made it, whose own sheets count first. It is empty if the game or Hotcart did. */
    public String maker = Names.addOn();

    /** The name that means its sheet to everybody. */
    public String qualifiedSheet() {
        return Names.asset(maker, "sprites", sheet);
    }

    public static Sprite of(String sheet, String resting) {
        Sprite sprite = new Sprite();
        sprite.sheet = sheet;
        sprite.resting = resting;
        sprite.animation = resting;
        return sprite;
    }
}
