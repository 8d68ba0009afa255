package dev.hotcart.level;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Properties;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sheet or a collection of images. It knows nothing of gids, as a map and its templates number it differently. */
final class Tileset {
    private final Node node;
    private final Library library;
    private final Properties properties;
    private final Placement placement;
    private final @Nullable Sheet sheet;
    private final Map<Integer, Animation.Frame> collected = new HashMap<>();
    private final Map<Integer, TileModel> described = new HashMap<>();
    private final Map<Integer, FlippedTile> flipped = new HashMap<>();

    Tileset(Node node, Library library) {
        this.node = node;
        this.library = library;
        properties = library.properties().withDefaults(node, "tileset");
        placement = Placement.of(node);
        Image image = library.reading().imageOf(node);
        sheet = image == null ? null : new Sheet(node, image, properties, library.reading());
        if (sheet == null && (properties.find("outline") != null || properties.find("outlines") != null)) {
            library.reading().warn(node, "outlines are drawn only for tilesets that are cut from one image");
        }
        List<Node> tiles = node.children("tile");
        tiles.forEach(this::collect); // First, since an animation may show a later tile.
        tiles.forEach(tile -> described.put(tile.count("id"), describe(tile)));
    }

    String name() {
        return node.text("name");
    }

    /** The one instance for a tile with these flips, or null if there is no such tile. */
    @Nullable
    FlippedTile tile(int id, int flips) {
        FlippedTile tile = flipped.get(id | flips);
        if (tile == null && (described.containsKey(id) || (sheet != null && sheet.has(id)))) {
            TileModel model = described.get(id);
            if (model == null) {
                model = model(id, "", Properties.NONE, properties, List.of(frame(id)), List.of());
            }
            library.reading().spend(Limit.DISTINCT_TILES, 1, node);
            library.reading().spend(Limit.POINTS, model.cost(), node);
            tile = library.onGrid(model, flips);
            flipped.put(id | flips, tile);
        }
        return tile;
    }

    private void collect(Node tile) {
        Image image = library.reading().imageOf(tile);
        if (image == null) {
            return;
        }
        int x = Math.min(tile.count("x"), image.width());
        int y = Math.min(tile.count("y"), image.height());
        int width = cropped(tile.count("width"), image.width() - x);
        int height = cropped(tile.count("height"), image.height() - y);
        if (width == 0 || height == 0) {
            library.reading().warn(tile, "a tile's rectangle lies outside its image, so nothing is drawn for it");
        } else {
            collected.put(tile.count("id"), new Animation.Frame(new Region(image, x, y, width, height), null, 0));
        }
    }

    private static int cropped(int wanted, int available) {
        return wanted == 0 ? available : Math.min(wanted, available);
    }

    private Animation.Frame frame(int id) {
        return collected.getOrDefault(id, sheet == null ? Animation.Frame.BLANK : sheet.frame(id));
    }

    private TileModel describe(Node tile) {
        PropertyReader reader = library.properties();
        Properties own = reader.own(tile);
        Properties all = reader.merge(reader.merge(own, reader.defaults(tile.type(), "tile"), tile), properties, tile);
        return model(tile.count("id"), tile.type(), own, all, frames(tile), shapes(tile));
    }

    private TileModel model(
            int id, String type, Properties own, Properties all, List<Animation.Frame> frames, List<Figure> shapes) {
        Region still = frame(id).picture();
        int width = still != null ? still.width() : Math.max(1, node.count("tilewidth"));
        int height = still != null ? still.height() : Math.max(1, node.count("tileheight"));
        return new TileModel(type, own, all, width, height, new Animation(frames), shapes, placement);
    }

    private List<Animation.Frame> frames(Node tile) {
        Node animation = tile.child("animation");
        List<Node> frames = animation == null ? List.of() : animation.children("frame");
        if (frames.isEmpty()) {
            return List.of(frame(tile.count("id")));
        }
        List<Animation.Frame> shown = frames.stream()
                .map(each -> frame(each.count("tileid")).lasting(each.count("duration")))
                .toList();
        if (shown.stream().anyMatch(each -> each.picture() == null)) {
            library.reading().warn(tile, "an animation shows a tile that has no picture");
        }
        return shown;
    }

    private List<Figure> shapes(Node tile) {
        Node group = tile.child("objectgroup");
        if (group == null) {
            return List.of();
        }
        ObjectReader reader = new ObjectReader(library, new Numbering(group, library));
        double x = group.number("offsetx", 0);
        double y = group.number("offsety", 0);
        return group.children("object").stream()
                .map(object -> reader.read(object, PlacedObject.LOOSE, x, y).figure())
                .toList();
    }
}
