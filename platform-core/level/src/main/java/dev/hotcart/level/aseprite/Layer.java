package dev.hotcart.level.aseprite;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer or a group. */
final class Layer {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;

    /** Its place among all layers and groups, from the bottom. */
    final int index;

    final int depth;
    final @Nullable Layer group;
    final String name;
    /** False inside a hidden group, and for a picture that is only there to be traced. */
    final boolean shown;

    final boolean background;
    final BlendMode blend;
    final int opacity;
    /** The id of a tilemap's tileset, or -1. */
    final long tileset;

    private final boolean isGroup;

    /** Reads the layer that comes after these. */
    Layer(Cursor in, Header header, List<Layer> earlier) {
        int flags = in.u16();
        int type = in.u16();
        index = earlier.size();
        depth = in.u16();
        in.skip(4);
        int mode = in.u16();
        int written = in.u8();
        in.skip(3);
        name = in.text();
        if (type > TILEMAP) {
            throw in.unknown("layer type", type);
        }
        tileset = type == TILEMAP ? in.u32() : -1;
        isGroup = type == GROUP;
        group = groupAt(depth, earlier, in);
        shown = (flags & (VISIBLE | REFERENCE)) == VISIBLE && (group == null || group.shown);
        background = (flags & BACKGROUND) != 0;
        boolean blends = !background && (!isGroup || header.groupsBlend());
        blend = blends ? BlendMode.numbered(mode, in) : BlendMode.NORMAL;
        opacity = blends && header.layersHaveOpacity() ? written : Colours.FULL;
    }

    private static @Nullable Layer groupAt(int depth, List<Layer> earlier, Cursor in) {
        if (depth == 0) {
            return null;
        }
        Layer above = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
        while (above != null && above.depth >= depth) {
            above = above.group;
        }
        if (above == null || !above.isGroup || above.depth != depth - 1) {
            throw in.damaged("a layer is inside a group that does not exist");
        }
        return above;
    }
}
