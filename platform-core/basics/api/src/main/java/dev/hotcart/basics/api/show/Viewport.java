package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.level.Box;

/**
 * The question "which part of the level is in the picture?", for the view. Whoever moves the camera answers it.
 *
 * <pre>{@code
 * Box seen = Viewport.of(view).picture;
 * }</pre>
 */
public final class Viewport {
    public final View view;

    /** The answer, in level pixels and before any shake. With no camera it is the level's top left corner. */
    public Box picture;

    /** The answer: the body that the camera follows, or {@link Entity#NONE}. */
    public Entity target = Entity.NONE;

    /** The answer: the picture's pixels to one of the level's. */
    public double zoom = 1;

    private Viewport(View view) {
        this.view = view;
        Box level = view.world().level().bounds();
        picture = new Box(level.left(), level.top(), view.width(), view.height());
    }

    /** Asks the question. */
    public static Viewport of(View view) {
        return view.world().run(new Viewport(view));
    }
}
