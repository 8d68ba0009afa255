package dev.hotcart.level;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile with one combination of flips, placed on a map's grid. */
final class FlippedTile implements Tile {
    static final int NUMBER_BITS = 0x0fff_ffff;
    static final int FLIP_BITS = 0xe000_0000;

    private static final int LEFT_RIGHT = 0x8000_0000;
    private static final int TOP_BOTTOM = 0x4000_0000;
    private static final int TRANSPOSED = 0x2000_0000;

    private final TileModel model;
    private final int flips;
    private final Box box;
    private final List<Shape> collision;
    private final Box reach;

    FlippedTile(TileModel model, int flips, int cellWidth, int cellHeight) {
        this.model = model;
        this.flips = flips;
        Box frame = model.placement().fillsCell()
                ? new Box(0, 0, cellWidth, cellHeight)
                : new Box(0, cellHeight - model.height(), model.width(), model.height());
        box = pictureIn(frame);
        collision = collisionIn(box, Affine.IDENTITY);
        reach = collision.stream().map(Shape::bounds).reduce(box, Boxes::union);
    }

    TileModel model() {
        return model;
    }

    /** The box around the picture and the collision shapes. */
    Box reach() {
        return reach;
    }

    /** Where the picture lands when it is asked to fill a frame. A transposed frame keeps its bottom left corner. */
    Box pictureIn(Box frame) {
        Placement placement = model.placement();
        double width = frame.width();
        double height = frame.height();
        if (placement.keepsAspect()) {
            double scale = Math.min(width / model.width(), height / model.height());
            width = model.width() * scale;
            height = model.height() * scale;
        }
        double left = frame.left() + placement.offsetX() * width / model.width();
        double bottom = frame.bottom() + placement.offsetY() * height / model.height();
        double spareX = (frame.width() - width) / 2;
        double spareY = (frame.height() - height) / 2;
        return transposed()
                ? new Box(left + spareY, bottom - spareX - width, height, width)
                : new Box(left + spareX, bottom - spareY - height, width, height);
    }

    /** The collision shapes for a picture in that box, which is then moved. */
    List<Shape> collisionIn(Box picture, Affine move) {
        if (model.shapes().isEmpty()) {
            return List.of();
        }
        double scaleX = picture.width() / (transposed() ? model.height() : model.width());
        double scaleY = picture.height() / (transposed() ? model.width() : model.height());
        Affine transform = (transposed() ? Affine.TRANSPOSE : Affine.IDENTITY)
                .then(Affine.stretch(
                        flippedLeftRight() ? -scaleX : scaleX,
                        flippedTopBottom() ? -scaleY : scaleY,
                        flippedLeftRight() ? picture.right() : picture.left(),
                        flippedTopBottom() ? picture.bottom() : picture.top()))
                .then(move);
        return model.shapes().stream()
                .<Shape>map(shape -> shape.moved(transform))
                .toList();
    }

    @Override
    public String type() {
        return model.type();
    }

    @Override
    public Properties properties() {
        return model.properties();
    }

    @Override
    public @Nullable Region picture(long millis) {
        return model.animation().at(millis).picture();
    }

    @Override
    public @Nullable Region outline(long millis) {
        return model.animation().at(millis).outline();
    }

    @Override
    public boolean transposed() {
        return (flips & TRANSPOSED) != 0;
    }

    @Override
    public boolean flippedLeftRight() {
        return (flips & LEFT_RIGHT) != 0;
    }

    @Override
    public boolean flippedTopBottom() {
        return (flips & TOP_BOTTOM) != 0;
    }

    @Override
    public Box box() {
        return box;
    }

    @Override
    public List<Shape> collision() {
        return collision;
    }
}
