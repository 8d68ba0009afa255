package dev.hotcart.level;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Image;
import dev.hotcart.level.TiledProject.KindType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The tileset of icons. Levels refer to its tiles by id, so a kind keeps its id and no id is given out twice. */
final class KindTileset {
    private KindTileset() {}

    /** The files to write, in order: the pictures, then the tileset that names them. */
    static Map<Path, byte[]> update(Path folder, List<KindType> kinds, Exported exported, Consumer<String> kept) {
        FileAsset file = new FileAsset(folder.resolve("kinds.tsx"));
        Node tileset = file.exists() ? new Reading().document(Source.root(file), "tileset") : create(file);
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (KindType kind : kinds) {
            Image icon = kind.icon() != null ? kind.icon() : Badge.of(kind.name());
            Node tile = tileOf(tileset, kind.name());
            String name = tile.count("id") + "-" + kind.name().replaceAll("[^\\w-]+", "_") + ".png";
            Node image = Objects.requireNonNullElseGet(tile.child("image"), () -> tile.add("image"));
            if (!image.text("source", name).equals(name)) {
                continue; // The designer has chosen another picture.
            }
            FileAsset picture = new FileAsset(folder.resolve(name));
            byte[] png = Images.png(icon);
            boolean repainted =
                    picture.exists() && !exported.hasIcon(name, picture) && !Arrays.equals(picture.bytes(), png);
            image.set("source", name);
            if (repainted) {
                kept.accept(picture.name() + " stays as it is; delete it to get the kind's icon");
                continue;
            }
            image.set("width", icon.width());
            image.set("height", icon.height());
            tileset.set("tilewidth", Math.max(tileset.count("tilewidth"), icon.width()));
            tileset.set("tileheight", Math.max(tileset.count("tileheight"), icon.height()));
            files.put(picture.path(), png);
            exported.noteIcon(name, png);
        }
        tileset.set("tilecount", tileset.children("tile").size());
        files.put(file.path(), Xml.write(tileset));
        return files;
    }

    private static Node create(Asset file) {
        Node tileset = new Node(Source.root(file), 1, "tileset");
        tileset.set("version", "1.10");
        tileset.set("name", "kinds");
        tileset.set("tilewidth", 1);
        tileset.set("tileheight", 1);
        tileset.set("columns", 0);
        tileset.set("objectalignment", "bottom");
        return tileset;
    }

    private static Node tileOf(Node tileset, String kind) {
        int nextId = 0;
        for (Node tile : tileset.children("tile")) {
            if (tile.text("type", tile.text("class")).equals(kind)) {
                return tile;
            }
            nextId = Math.max(nextId, tile.count("id") + 1);
        }
        Node tile = tileset.add("tile");
        tile.set("id", nextId);
        tile.set("type", kind);
        return tile;
    }
}
