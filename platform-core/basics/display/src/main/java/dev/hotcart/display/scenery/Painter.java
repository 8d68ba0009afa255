package dev.hotcart.display.scenery;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;

/** Draws one layer of the level. */
interface Painter {
    void paint(View view, Canvas canvas);
}
