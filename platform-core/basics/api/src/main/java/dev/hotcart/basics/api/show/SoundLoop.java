package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;

/** Makes an entity's {@code Body} the source of music that never ends, such as a radio's, if a mixer is listening. */
public final class SoundLoop {
    /** The asset {@code music/NAME}. */
    public String music = "";

    /** How far it carries through open air, in pixels. */
    public double range = 320;

    public boolean on = true;

    /** The add-on that made it, whose own music counts first. It is empty if the game or Hotcart did. */
    public String maker = Names.addOn();
}
