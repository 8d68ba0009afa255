package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An orthogonal Tiled map with all that it refers to. It is immutable, and holds no file open.
 *
 * <pre>{@code
 * Level level = TiledMap.read(new FileAsset(Path.of("levels/beach.tmx")));
 * }</pre>
 */
public final class TiledMap implements Level {
    private static final int EMPTY_TILE_SIZE = 16;

    private final Asset file;
    private final int tileWidth;
    private final int tileHeight;
    private final int background;
    private final double parallaxOriginX;
    private final double parallaxOriginY;
    private final String renderOrder;
    private final Properties properties;
    private final List<Layer> layers;
    private final List<MapObject> objects;
    private final Summary summary;
    private final Box bounds;
    private final List<String> warnings;
    private final Set<Asset> sources;
    private final String fingerprint;

    /**
     * A map in numbers. Hidden layers and objects count.
     *
     * @param width in tiles, as the header has it even in an infinite map
     * @param tiles the cells that are not empty
     * @param gidSum the sum of those cells' gids, without their flips
     */
    public record Summary(
            int width,
            int height,
            int tileWidth,
            int tileHeight,
            int tileLayers,
            long tiles,
            int objects,
            long gidSum) {}

    private TiledMap(Node map, Reading reading) {
        if (!map.text("orientation", "orthogonal").equals("orthogonal")) {
            throw map.problem(
                    "the map is " + Node.quote(map.text("orientation")) + ", but only orthogonal maps are read");
        }
        file = map.source().asset();
        tileWidth = tileSize(map, "tilewidth");
        tileHeight = tileSize(map, "tileheight");
        int width = map.integer("width", 0, 0, TileLayer.FARTHEST_CELL);
        int height = map.integer("height", 0, 0, TileLayer.FARTHEST_CELL);
        background = map.colour("backgroundcolor", 0);
        parallaxOriginX = map.number("parallaxoriginx", 0);
        parallaxOriginY = map.number("parallaxoriginy", 0);
        renderOrder = map.text("renderorder");

        PropertyReader propertyReader = new PropertyReader(reading, new ProjectClasses(file, reading));
        properties = propertyReader.withDefaults(map, "map");
        LayerReader content = new LayerReader(map, new Library(reading, propertyReader, tileWidth, tileHeight));
        layers = content.layers();
        objects = content.objects();

        summary = summarise(width, height);
        Box declared = new Box(0, 0, (double) width * tileWidth, (double) height * tileHeight);
        bounds = map.flag("infinite", false) ? measure().orElse(declared) : declared;
        warnings = reading.warnings();
        sources = reading.sources();
        fingerprint = reading.fingerprint();
    }

    /** Reads a map in XML or JSON. Anything wrong with it, or with a file that it needs, is a {@link Problem}. */
    public static TiledMap read(Asset file) {
        Reading reading = new Reading();
        return new TiledMap(reading.document(Source.root(file), "map"), reading);
    }

    /** A level with no file, no layers and no extent. */
    public static TiledMap empty() {
        Node map = new Node(Source.root(new NoFile()), 1, "map");
        map.set("tilewidth", EMPTY_TILE_SIZE);
        map.set("tileheight", EMPTY_TILE_SIZE);
        return new TiledMap(map, new Reading());
    }

    /** A point on no layer, with the index -1, for an entity that is spawned from code. */
    public static MapObject point(String type, double x, double y, Properties properties) {
        return PlacedObject.point(type, x, y, properties);
    }

    private static int tileSize(Node map, String attribute) {
        if (!map.has(attribute)) {
            throw map.problem("the map has no " + attribute);
        }
        return map.integer(attribute, 0, 1, Limit.IMAGE_SIDE.most());
    }

    private List<TileLayer> tileLayers() {
        return layers.stream()
                .filter(TileLayer.class::isInstance)
                .map(TileLayer.class::cast)
                .toList();
    }

    private Summary summarise(int width, int height) {
        List<TileLayer> grids = tileLayers();
        long tiles = grids.stream().mapToLong(TileLayer::tiles).sum();
        long gidSum = grids.stream().mapToLong(TileLayer::gidSum).sum();
        return new Summary(width, height, tileWidth, tileHeight, grids.size(), tiles, objects.size(), gidSum);
    }

    /** The box around the chunks that hold tiles, and the objects. */
    private Optional<Box> measure() {
        Stream<Box> chunks = tileLayers().stream()
                .filter(layer -> layer.tiles() > 0)
                .map(layer -> new Box(
                        layer.offsetX() + (double) layer.firstColumn() * tileWidth,
                        layer.offsetY() + (double) layer.firstRow() * tileHeight,
                        (double) layer.columns() * tileWidth,
                        (double) layer.rows() * tileHeight));
        return Stream.concat(chunks, objects.stream().map(MapObject::bounds)).reduce(Boxes::union);
    }

    public Summary summary() {
        return summary;
    }

    /** What is odd about the map but does not stop it from loading, each with its file and line. */
    public List<String> warnings() {
        return warnings;
    }

    /** Every file that was read, the map first. */
    public Set<Asset> sources() {
        return sources;
    }

    /** A digest, in hexadecimal, of the contents of the sources. Moving them all together does not change it. */
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public Asset file() {
        return file;
    }

    @Override
    public int tileWidth() {
        return tileWidth;
    }

    @Override
    public int tileHeight() {
        return tileHeight;
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public int background() {
        return background;
    }

    @Override
    public double parallaxOriginX() {
        return parallaxOriginX;
    }

    @Override
    public double parallaxOriginY() {
        return parallaxOriginY;
    }

    @Override
    public boolean paintsFromRight() {
        return renderOrder.startsWith("left");
    }

    @Override
    public boolean paintsFromBottom() {
        return renderOrder.endsWith("up");
    }

    @Override
    public Properties properties() {
        return properties;
    }

    @Override
    public List<Layer> layers() {
        return layers;
    }

    @Override
    public List<MapObject> objects() {
        return objects;
    }
}
