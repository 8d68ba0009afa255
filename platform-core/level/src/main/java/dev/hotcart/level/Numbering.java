package dev.hotcart.level;

import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, by the first gid that it gives to each. */
final class Numbering {
    private final Library library;
    private final NavigableMap<Integer, Tileset> tilesets = new TreeMap<>();
    private final Set<Integer> reported = new HashSet<>();

    Numbering(Node owner, Library library) {
        this.library = library;
        for (Node tileset : owner.children("tileset")) {
            tilesets.put(tileset.integer("firstgid", 1, 0, FlippedTile.NUMBER_BITS), library.tileset(tileset));
        }
    }

    /** The tile of a gid, or null for an empty cell. One that no tileset has is a warning, and blank. */
    @Nullable
    FlippedTile tile(int gid, Node user) {
        int number = gid & FlippedTile.NUMBER_BITS;
        if (number == 0) {
            return null;
        }
        Map.Entry<Integer, Tileset> owner = tilesets.floorEntry(number);
        FlippedTile tile =
                owner == null ? null : owner.getValue().tile(number - owner.getKey(), gid & FlippedTile.FLIP_BITS);
        if (tile == null && reported.add(owner == null ? -1 : owner.getKey())) {
            String lack = owner == null
                    ? "belongs to no tileset"
                    : "is not in the tileset " + Node.quote(owner.getValue().name());
            library.reading().warn(user, "gid " + number + " " + lack + ", so nothing is drawn for it");
        }
        return tile != null ? tile : library.blank();
    }
}
