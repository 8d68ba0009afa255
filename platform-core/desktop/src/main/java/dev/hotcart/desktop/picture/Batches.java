package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Image;
import org.jspecify.annotations.Nullable;

/** Groups sorted runs into as few draw calls as their textures, looks and clips allow. */
final class Batches {
    private Batches() {}

    /** Makes one draw call. */
    @FunctionalInterface
    interface Target {
        /** Quads are counted in painting order. The image is null if they are all plain colour. */
        void draw(int firstQuad, int quads, @Nullable Image image, int page, int look, long clip);
    }

    static void draw(Quads quads, int[] order, Target target) {
        Runs runs = quads.runs();
        int firstQuad = 0;
        for (int i = 0; i < runs.count; ) {
            int look = runs.look[order[i]];
            long clip = runs.clip[order[i]];
            Image image = null;
            int page = 0;
            int length = 0;
            for (; i < runs.count; i++) {
                int run = order[i];
                Image wanted = runs.image[run];
                boolean otherTexture = image != null && wanted != null && (wanted != image || runs.page[run] != page);
                if (otherTexture || runs.look[run] != look || runs.clip[run] != clip) {
                    break;
                }
                if (wanted != null) {
                    image = wanted;
                    page = runs.page[run];
                }
                length += quads.length(run);
            }
            target.draw(firstQuad, length, image, page, look, clip);
            firstQuad += length;
        }
    }
}
