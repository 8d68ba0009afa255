package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Image;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The runs of a drawing, as parallel arrays in the order of recording. */
final class Runs {
    private static final int FIRST_CAPACITY = 64;

    int count;

    /** A run ends where the next one starts. */
    int[] firstQuad = new int[FIRST_CAPACITY];

    /** Sort keys, compared as unsigned numbers: the plane, then the depth. */
    long[] plane = new long[FIRST_CAPACITY];

    long[] depth = new long[FIRST_CAPACITY];

    /** Null for shapes. */
    @Nullable
    Image[] image = new Image[FIRST_CAPACITY];

    /** Which of the image's textures; see {@link Textures}. */
    int[] page = new int[FIRST_CAPACITY];

    /** As packed by {@link Look}. */
    int[] look = new int[FIRST_CAPACITY];

    /** As packed by {@link Clip}. */
    long[] clip = new long[FIRST_CAPACITY];

    /** Returns the index of a new run, for the caller to fill in. */
    int add() {
        if (count == firstQuad.length) {
            grow(count * 2);
        }
        return count++;
    }

    private void grow(int capacity) {
        firstQuad = Arrays.copyOf(firstQuad, capacity);
        plane = Arrays.copyOf(plane, capacity);
        depth = Arrays.copyOf(depth, capacity);
        image = Arrays.copyOf(image, capacity);
        page = Arrays.copyOf(page, capacity);
        look = Arrays.copyOf(look, capacity);
        clip = Arrays.copyOf(clip, capacity);
    }

    void clear() {
        // An image that is no longer drawn must be free to be collected.
        Arrays.fill(image, 0, count, null);
        count = 0;
    }
}
