package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An image cut into a grid of tiles. The grid is counted from the real image, as Tiled does, not from the file. */
final class Sheet {
    private static final Property<Boolean> OUTLINES_BELOW = Property.flag("outlines", false);
    private static final Pattern IMAGE_NAME = Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp)$");

    private final Image image;
    private final @Nullable Image outlines;
    private final boolean outlinesBelow;
    private final int width;
    private final int height;
    private final int margin;
    private final int spacing;
    private final int columns;
    private final int rows;

    Sheet(Node tileset, Image image, Properties properties, Reading reading) {
        this.image = image;
        int longest = Limit.IMAGE_SIDE.most();
        width = tileset.integer("tilewidth", 0, 1, longest);
        height = tileset.integer("tileheight", 0, 1, longest);
        if (width == 0 || height == 0) {
            throw tileset.problem("tilewidth and tileheight are needed to cut its image into tiles");
        }
        margin = tileset.integer("margin", 0, 0, longest);
        spacing = tileset.integer("spacing", 0, 0, longest);
        columns = Math.max(0, (image.width() - margin + spacing) / (width + spacing));
        rows = Math.max(0, (image.height() - margin + spacing) / (height + spacing));
        outlines = outlineImage(tileset, image, reading);
        outlinesBelow = hasOutlinesBelow(tileset, properties);
        if (outlinesBelow && rows % 2 != 0) {
            throw tileset.problem("\"outlines\" needs an even number of rows of tiles, but the image has " + rows);
        }
    }

    private static boolean hasOutlinesBelow(Node tileset, Properties properties) {
        try {
            return OUTLINES_BELOW.from(properties);
        } catch (Problem problem) {
            throw tileset.problem(problem.getMessage());
        }
    }

    /** Other games use the name too, for a colour or a switch, so only what names a file counts. */
    private static @Nullable Image outlineImage(Node tileset, Image fills, Reading reading) {
        Node property = PropertyReader.find(tileset, "outline");
        String path = property == null ? "" : property.text("value");
        if (property == null
                || path.isEmpty()
                || !(property.text("type").equals("file")
                        || IMAGE_NAME.matcher(path).find())) {
            return null;
        }
        Image outlines = reading.image(reading.find(property, path, "outline image"), Reading.colourKeyOf(tileset));
        if (outlines.width() != fills.width() || outlines.height() != fills.height()) {
            throw property.problem("the outline image is " + outlines.width() + " x " + outlines.height()
                    + ", but must be " + fills.width() + " x " + fills.height() + " like the tileset's");
        }
        return outlines;
    }

    boolean has(int id) {
        return id < columns * rows;
    }

    Animation.Frame frame(int id) {
        if (!has(id)) {
            return Animation.Frame.BLANK;
        }
        int half = columns * rows / 2;
        Region below = outlinesBelow && id < half ? cut(image, id + half) : null;
        return new Animation.Frame(cut(image, id), outlines != null ? cut(outlines, id) : below, 0);
    }

    private Region cut(Image from, int id) {
        int x = margin + (id % columns) * (width + spacing);
        int y = margin + (id / columns) * (height + spacing);
        return new Region(from, x, y, width, height);
    }
}
