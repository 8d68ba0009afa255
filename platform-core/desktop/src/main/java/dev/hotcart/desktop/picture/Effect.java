package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Shader;
import org.jspecify.annotations.Nullable;

/** What quads are painted with, when it is more than a texture and a tint. */
sealed interface Effect {
    /** Changes the colours of the quads' own pixels. */
    record Recolouring(
            @Nullable Shader shader, int flash, @Nullable Image palette, int row) implements Effect {
        static final Recolouring NONE = new Recolouring(null, 0, null, 0);
    }

    /**
     * Paints a quad from what lies under it or, if it ends a layer, from that layer's sheet.
     *
     * @param left with {@code top}, the area's corner among the quads
     * @param originX with {@code originY}, the same corner as the pen was given it
     */
    record Filter(
            Shader shader,
            boolean endsLayer,
            double left,
            double top,
            double width,
            double height,
            double originX,
            double originY)
            implements Effect {}

    record Copy(Image picture) implements Effect {}

    enum Mark implements Effect {
        /** What follows goes on a clear sheet. */
        BEGIN_LAYER,

        /** Turns a finished sheet's premultiplied colours into those of an image. */
        STRAIGHTEN
    }
}
