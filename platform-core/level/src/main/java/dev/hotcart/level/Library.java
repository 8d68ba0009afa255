package dev.hotcart.level;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Properties;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The tilesets and templates of one map, each read once. */
final class Library {
    private final Reading reading;
    private final PropertyReader properties;
    private final int cellWidth;
    private final int cellHeight;
    private final FlippedTile blank;
    private final Map<Asset, Tileset> tilesets = new HashMap<>();
    private final Map<Asset, Draft> templates = new HashMap<>();
    private final Set<Asset> open = new LinkedHashSet<>();

    Library(Reading reading, PropertyReader properties, int cellWidth, int cellHeight) {
        this.reading = reading;
        this.properties = properties;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.blank = new FlippedTile(TileModel.blank(cellWidth, cellHeight), 0, cellWidth, cellHeight);
    }

    Reading reading() {
        return reading;
    }

    PropertyReader properties() {
        return properties;
    }

    FlippedTile blank() {
        return blank;
    }

    FlippedTile onGrid(TileModel model, int flips) {
        return new FlippedTile(model, flips, cellWidth, cellHeight);
    }

    /** The tileset that a node holds or names. */
    Tileset tileset(Node node) {
        return node.has("source")
                ? once(tilesets, node, node.text("source"), "tileset", root -> new Tileset(root, this))
                : new Tileset(node, this);
    }

    /** An object as written, with the template that it names behind it. */
    Draft draft(Node object, Numbering numbering) {
        Draft template = object.has("template")
                ? once(templates, object, object.text("template"), "template", this::template)
                : null;
        Properties own = properties.own(object);
        return new Draft(
                object,
                template,
                template == null ? own : properties.merge(own, template.properties(), object),
                numbering.tile(object.gid(), object));
    }

    private Draft template(Node root) {
        Node object = root.child("object");
        if (object == null) {
            throw root.problem("the template holds no object");
        }
        return draft(object, new Numbering(root, this));
    }

    private <T> T once(Map<Asset, T> known, Node referrer, String path, String kind, Function<Node, T> reader) {
        Source file = reading.find(referrer, path, kind);
        T value = known.get(file.asset());
        if (value == null) {
            if (!open.add(file.asset())) {
                String circle = open.stream().map(Asset::name).collect(Collectors.joining(" -> "));
                throw referrer.problem("the " + kind + " refers back to itself: " + circle + " -> "
                        + file.asset().name());
            }
            Limit.NESTING.check(open.size(), referrer::problem);
            value = reader.apply(reading.document(file, kind));
            open.remove(file.asset());
            known.put(file.asset(), value);
        }
        return value;
    }
}
