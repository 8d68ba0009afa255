package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Places objects: those of a map's layers, and the collision shapes of tiles. */
final class ObjectReader {
    private static final int TEXT_PIXELS = 16;
    private static final int BLACK = 0xff000000;

    private final Library library;
    private final Numbering numbering;

    ObjectReader(Library library, Numbering numbering) {
        this.library = library;
        this.numbering = numbering;
    }

    PlacedObject read(Node node, int index, double offsetX, double offsetY) {
        Draft draft = library.draft(node, numbering);
        FlippedTile tile = draft.tile();
        Node marker = tile == null ? draft.marker() : null;
        double x = node.number("x", 0) + offsetX;
        double y = node.number("y", 0) + offsetY;
        double rotation = draft.setting("rotation").number("rotation", 0);
        Affine place = Affine.turn(rotation).then(Affine.shift(x, y));

        Box box = tile != null ? pictureBox(draft, tile) : upright(0, 0, draft.size("width"), draft.size("height"));
        Shape.Form form = formOf(tile, marker);
        Outline outline = outlineOf(form, box, marker);
        String type = draft.type().isEmpty() && tile != null ? tile.type() : draft.type();
        Figure figure = new Figure(form, type, properties(draft, type, tile), outline.moved(place));
        library.reading()
                .spend(
                        Limit.POINTS,
                        figure.cost() + (tile == null ? 0L : tile.model().cost()),
                        node);

        return new PlacedObject(
                index,
                node.count("id"),
                draft.setting("name").label("name"),
                figure,
                draft.setting("visible").flag("visible", true),
                LayerStyle.opacityOf(draft.setting("opacity")),
                x,
                y,
                rotation,
                Boxes.shifted(outline.bounds(), x, y),
                tile,
                tile == null ? List.of() : tile.collisionIn(box, place),
                marker != null && form == Shape.Form.TEXT ? text(marker) : null);
    }

    private Properties properties(Draft draft, String type, @Nullable FlippedTile tile) {
        PropertyReader reader = library.properties();
        Properties written = tile == null
                ? draft.properties()
                : reader.merge(draft.properties(), tile.model().own(), draft.node());
        return reader.merge(written, reader.defaults(type, "object"), draft.node());
    }

    /** Relative to the object's anchor. */
    private static Box pictureBox(Draft draft, FlippedTile tile) {
        TileModel model = tile.model();
        double width = draft.size("width") != 0 ? draft.size("width") : model.width();
        double height = draft.size("height") != 0 ? draft.size("height") : model.height();
        Placement placement = model.placement();
        return tile.pictureIn(upright(-placement.anchorX() * width, -placement.anchorY() * height, width, height));
    }

    /** Old versions of Tiled let a box be dragged inside out. */
    private static Box upright(double x, double y, double width, double height) {
        return new Box(Math.min(x, x + width), Math.min(y, y + height), Math.abs(width), Math.abs(height));
    }

    private static Shape.Form formOf(@Nullable Tile tile, @Nullable Node marker) {
        if (marker != null) {
            return Shape.Form.valueOf(marker.tag().toUpperCase(Locale.ROOT));
        }
        return tile != null ? Shape.Form.TILE : Shape.Form.RECTANGLE;
    }

    private static Outline outlineOf(Shape.Form form, Box box, @Nullable Node marker) {
        return switch (form) {
            case RECTANGLE, TILE, TEXT -> Outline.rectangle(box);
            case ELLIPSE -> Outline.ellipse(box);
            case CAPSULE -> Outline.capsule(box);
            case POINT -> Outline.POINT;
            case POLYGON, POLYLINE -> Outline.listed(Objects.requireNonNull(marker));
        };
    }

    private static MapObject.Text text(Node node) {
        return new MapObject.Text(
                node.content(),
                node.integer("pixelsize", TEXT_PIXELS, -1, Node.FARTHEST),
                node.colour("color", BLACK),
                node.flag("wrap", false),
                alignment(node.text("halign")),
                alignment(node.text("valign")));
    }

    private static double alignment(String name) {
        return switch (name) {
            case "center" -> 0.5;
            case "right", "bottom" -> 1;
            default -> 0;
        };
    }
}
