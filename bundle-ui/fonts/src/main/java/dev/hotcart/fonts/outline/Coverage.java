package dev.hotcart.fonts.outline;

import dev.hotcart.api.asset.Image;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** How much of each pixel a glyph covers, from 0 to 255. Its place is counted from the pen, with y going down. */
public final class Coverage {
    private static final int FULL = 0xFF;

    /** A pixel font's corners are rounded to its units, so they stray into the next pixel by less than this. */
    private static final int FAINT = 24;

    /** So much of a pixel counts as all of it, which keeps thin strokes bright against their outline. */
    private static final int SOLID = 200;

    private final Rectangle box;
    private final int[] values;

    private Coverage(Rectangle box, IntBinaryOperator valueAt) {
        this.box = box;
        values = new int[box.width * box.height];
        Arrays.setAll(values, i -> valueAt.applyAsInt(box.x + i % box.width, box.y + i / box.width));
    }

    /**
     * Fills a shape at so many pixels to the em, across and up. It is moved sideways by up to half a pixel, to where
     * its stems are sharpest. It is null if that leaves no ink.
     */
    public static @Nullable Coverage of(Path2D path, double width, double height, boolean smooth) {
        Coverage sharpest = DoubleStream.of(0, 0.25, -0.25, 0.5)
                .mapToObj(shift -> filled(new Path2D.Double(path, new AffineTransform(width, 0, 0, -height, shift, 0))))
                .max(Comparator.comparingLong(Coverage::sharpness))
                .orElseThrow();
        return new Coverage(sharpest.box, (x, y) -> ink(sharpest.at(x, y), smooth)).trimmed();
    }

    private static Coverage filled(Path2D shape) {
        Rectangle box = shape.getBounds();
        box.grow(1, 1);
        BufferedImage paper = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = paper.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-box.x, -box.y);
        graphics.fill(shape);
        graphics.dispose();
        return new Coverage(box, (x, y) -> paper.getRGB(x - box.x, y - box.y) >>> 24);
    }

    /** The same ink counts for more in few pixels than spread over many. */
    private long sharpness() {
        return Arrays.stream(values).mapToLong(value -> (long) value * value).sum();
    }

    private static int ink(int value, boolean smooth) {
        if (!smooth) {
            return value > FULL / 2 ? FULL : 0;
        }
        return value < FAINT ? 0 : Math.min(FULL, value * FULL / SOLID);
    }

    private @Nullable Coverage trimmed() {
        Rectangle ink = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0) {
                ink.add(new Rectangle(box.x + i % box.width, box.y + i / box.width, 1, 1));
            }
        }
        return ink.isEmpty() ? null : new Coverage(ink, this::at);
    }

    /** This, grown by a pixel on every side. */
    public Coverage outline() {
        return new Coverage(new Rectangle(box.x - 1, box.y - 1, box.width + 2, box.height + 2), this::around);
    }

    private int around(int x, int y) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            sum += at(x - 1 + i % 3, y - 1 + i / 3);
        }
        return Math.min(FULL, sum);
    }

    private int at(int x, int y) {
        return box.contains(x, y) ? values[(y - box.y) * box.width + x - box.x] : 0;
    }

    /** In white, to be tinted. */
    public Image picture() {
        return new Image(
                box.width,
                box.height,
                Arrays.stream(values).map(value -> (value << 24) | 0xFFFFFF).toArray());
    }

    public int left() {
        return box.x;
    }

    public int top() {
        return box.y;
    }

    public int width() {
        return box.width;
    }
}
