package dev.hotcart.api.asset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@code .aseprite} or {@code .ase} file shows. Frames are counted from 0.
 *
 * @param width with {@code height}, the size of the canvas and so of every frame
 * @param frames at least one
 */
public record Aseprite(int width, int height, List<Frame> frames, List<Tag> tags, List<Slice> slices) {
    /** The visible layers of one frame, flattened, and how long they show. */
    public record Frame(Image image, int millis) {}

    /**
     * A named run of frames.
     *
     * @param to the last frame, which is part of it
     * @param repeats how often it plays, or 0 if it loops
     */
    public record Tag(String name, int from, int to, Direction direction, int repeats) {}

    /** The ways to play a tag, in the order that the format numbers them. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE
    }

    /** A named rectangle of the canvas. Each key holds from its frame until the next key's. */
    public record Slice(String name, List<Key> keys) {}

    /** Where a slice is, from one frame on. */
    public record Key(
            int frame,
            int x,
            int y,
            int width,
            int height,
            @Nullable Pivot pivot) {}

    /** A point, measured from the top left corner of its slice. */
    public record Pivot(int x, int y) {}
}
