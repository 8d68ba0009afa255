package dev.hotcart.level.aseprite;

import dev.hotcart.api.asset.Aseprite;
import java.util.ArrayList;
import java.util.List;

/** Reads what an artist marks on a sprite without changing its pixels: tags and slices. */
final class Marks {
    private static final int NINE_PATCH = 1;
    private static final int PIVOT = 2;
    private static final List<Aseprite.Direction> DIRECTIONS = List.of(Aseprite.Direction.values());

    private Marks() {}

    /** Deleting frames can leave a tag reaching past the last one, where it ends. */
    static List<Aseprite.Tag> tags(Cursor in, int frames) {
        List<Aseprite.Tag> tags = new ArrayList<>();
        int count = in.u16();
        in.skip(8);
        while (tags.size() < count) {
            int from = Math.min(in.u16(), frames - 1);
            int to = Math.min(in.u16(), frames - 1);
            int direction = in.u8();
            int repeats = in.u16();
            in.skip(10);
            if (direction >= DIRECTIONS.size()) {
                throw in.unknown("tag direction", direction);
            }
            tags.add(new Aseprite.Tag(in.text(), from, Math.max(from, to), DIRECTIONS.get(direction), repeats));
        }
        return tags;
    }

    static Aseprite.Slice slice(Cursor in) {
        long count = in.u32();
        int flags = in.i32();
        in.skip(4);
        String name = in.text();
        List<Aseprite.Key> keys = new ArrayList<>();
        while (keys.size() < count) {
            int frame = in.i32();
            int x = in.i32();
            int y = in.i32();
            int width = in.i32();
            int height = in.i32();
            in.skip((flags & NINE_PATCH) != 0 ? 16 : 0);
            Aseprite.Pivot pivot = (flags & PIVOT) != 0 ? new Aseprite.Pivot(in.i32(), in.i32()) : null;
            keys.add(new Aseprite.Key(frame, x, y, width, height, pivot));
        }
        return new Aseprite.Slice(name, List.copyOf(keys));
    }
}
