package dev.hotcart.basics.api.scene;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.show.Layers;

/**
 * The chain that draws a scene's dialogue box, for each frame in which it is open. The link that draws it answers. The
 * last link draws a plain one.
 */
public record SpeechBox(View view, Canvas canvas, Speech speech) {
    /** The screen layer of the box: above the HUD and fades, and below menus. */
    public static final int LAYER = Layers.HUD + 900;
}
