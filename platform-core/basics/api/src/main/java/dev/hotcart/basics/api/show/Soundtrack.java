package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;
import dev.hotcart.api.View;

/**
 * The question "which music should play?", asked by a mixer each time the view runs. It starts as the level's own. A
 * link names another for as long as it has a reason, such as an open title screen or a living boss, and the mixer
 * cross-fades there and back.
 */
public final class Soundtrack {
    public final View view;

    /** The asset {@code music/NAME}, or an empty string for silence. */
    public String name = "";

    public Soundtrack(View view) {
        this.view = view;
    }

    /** Sets the name, so that it means the calling add-on's own music if it has some of that name. */
    public void play(String music) {
        name = Names.asset("music", music);
    }
}
