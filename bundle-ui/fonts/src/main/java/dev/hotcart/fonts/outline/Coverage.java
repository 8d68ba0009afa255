package dev.hotcart.fonts.outline;

import dev.hotcart.api.asset.Image;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** How much of each pixel a glyph covers, from 0 to 255. Its place is counted from the pen, with y going down. */
public final class Coverage {
    private static final int FULL = 0xFF;

    /** A pixel font's corners are rounded to its units, so they miss the grid by about this much. */
    private static final int SLACK = 24;

    private final Rectangle box;
    private final int[] values;

    private Coverage(Rectangle box, IntBinaryOperator valueAt) {
        this.box = box;
        values = new int[box.width * box.height];
        Arrays.setAll(values, i -> valueAt.applyAsInt(box.x + i % box.width, box.y + i / box.width));
    }

    /** Fills a shape at so many pixels to the em. It is null if that leaves no ink. */
    public static @Nullable Coverage of(Path2D path, int size, boolean smooth) {
        Path2D scaled = new Path2D.Double(path, AffineTransform.getScaleInstance(size, -size));
        Rectangle box = scaled.getBounds();
        if (box.isEmpty()) {
            return null;
        }
        BufferedImage paper = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = paper.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-box.x, -box.y);
        graphics.fill(scaled);
        graphics.dispose();
        int slack = smooth ? SLACK : FULL / 2 + 1;
        return new Coverage(box, (x, y) -> snapped(paper.getRGB(x - box.x, y - box.y) >>> 24, slack)).trimmed();
    }

    private static int snapped(int value, int slack) {
        if (value > FULL - slack) {
            return FULL;
        }
        return value < slack ? 0 : value;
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
