package dev.hotcart.desktop.picture;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Pen;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pen of a {@link Drawing}: it reduces everything to {@link Quads}. */
final class QuadPen implements Pen {
    private static final int WHITE = 0xFFFFFFFF;

    private final Quads quads;
    private final Scanlines scanlines;
    private final int pageSize;
    private final Turn turn = new Turn();
    private final Placement placement = new Placement();

    /** The picture's top left corner in the pen's coordinates. */
    private int originX;

    private int originY;
    private int tint = WHITE;
    private boolean flipLeftRight;
    private boolean flipTopBottom;
    private boolean transposed;
    private Effect.Recolouring recolouring = Effect.Recolouring.NONE;
    private boolean scaled;
    private double scaleX;
    private double scaleY;
    private double scaleFromX;
    private double scaleFromY;
    private boolean clipped;
    private int clipX;
    private int clipY;
    private int clipWidth;
    private int clipHeight;

    QuadPen(Quads quads, int pageSize) {
        this.quads = quads;
        this.pageSize = pageSize;
        scanlines = new Scanlines(quads);
    }

    /** The nearest whole number. Halves go up on both sides of zero, so nothing jumps as it crosses the origin. */
    static double snap(double value) {
        return Math.floor(value + 0.5);
    }

    Pen reset(long plane, int left, int top) {
        quads.reset(plane);
        originX = left;
        originY = top;
        tint = WHITE;
        flipLeftRight = false;
        flipTopBottom = false;
        transposed = false;
        clipped = false;
        scaled = false;
        recolouring = Effect.Recolouring.NONE;
        turn.none();
        return this;
    }

    /** Follows the camera, and takes the clip along. */
    void origin(int left, int top) {
        originX = left;
        originY = top;
        if (clipped) {
            clip(clipX, clipY, clipWidth, clipHeight);
        }
    }

    @Override
    public Pen tint(int argb) {
        tint = argb;
        return this;
    }

    @Override
    public Pen blend(Blend blend) {
        quads.blend(requireNonNull(blend, "blend"));
        return this;
    }

    @Override
    public Pen depth(double depth) {
        quads.depth(depth);
        return this;
    }

    @Override
    public Pen clip(int x, int y, int width, int height) {
        clipped = true;
        clipX = x;
        clipY = y;
        clipWidth = width;
        clipHeight = height;
        long left = (long) x - originX;
        long top = (long) y - originY;
        quads.clip(left, top, left + Math.max(width, 0), top + Math.max(height, 0));
        return this;
    }

    @Override
    public Pen flip(boolean leftRight, boolean topBottom) {
        flipLeftRight = leftRight;
        flipTopBottom = topBottom;
        return this;
    }

    @Override
    public Pen transpose(boolean transpose) {
        transposed = transpose;
        return this;
    }

    @Override
    public Pen rotate(double degrees, double pivotX, double pivotY) {
        turn.set(degrees, pivotX, pivotY);
        return this;
    }

    @Override
    public Pen scale(double across, double down, double pivotX, double pivotY) {
        scaled = across != 1 || down != 1;
        scaleX = across;
        scaleY = down;
        scaleFromX = pivotX;
        scaleFromY = pivotY;
        return this;
    }

    @Override
    public Pen flash(int argb) {
        return recolour(recolouring.shader(), argb >>> 24 == 0 ? 0 : argb, recolouring.palette(), recolouring.row());
    }

    @Override
    public Pen palette(@Nullable Image table, int row) {
        if (table != null) {
            Textures.requireOnePage(table, pageSize);
            Objects.checkIndex(row, table.height());
        }
        return recolour(recolouring.shader(), recolouring.flash(), table, table == null ? 0 : row);
    }

    @Override
    public Pen shader(@Nullable Shader shader) {
        return recolour(shader, recolouring.flash(), recolouring.palette(), recolouring.row());
    }

    private Pen recolour(@Nullable Shader shader, int flash, @Nullable Image palette, int row) {
        Effect.Recolouring now = recolouring;
        if (!Objects.equals(shader, now.shader())
                || flash != now.flash()
                || palette != now.palette()
                || row != now.row()) {
            recolouring = new Effect.Recolouring(shader, flash, palette, row);
            quads.recolour(recolouring);
        }
        return this;
    }

    @Override
    public Pen nudge(double right, double down) {
        quads.nudge(right, down);
        return this;
    }

    @Override
    public void sprite(Region picture, double x, double y) {
        if (!hasPixels(picture)) {
            return;
        }
        if (transposed) {
            place(picture, x, y, picture.height(), picture.width());
        } else if (turn.isNone() && !scaled && isOnFirstPage(picture)) {
            upright(picture, snap(x) - originX, snap(y) - originY, flipLeftRight, flipTopBottom);
        } else {
            place(picture, x, y, picture.width(), picture.height());
        }
    }

    @Override
    public void sprite(Region picture, double x, double y, double width, double height) {
        if (hasPixels(picture) && width > 0 && height > 0) {
            place(picture, x, y, snap(x + width) - snap(x), snap(y + height) - snap(y));
        }
    }

    private static boolean hasPixels(Region picture) {
        Image image = picture.image();
        if ((picture.x() | picture.y() | picture.width() | picture.height()) < 0
                || picture.width() > image.width() - picture.x()
                || picture.height() > image.height() - picture.y()) {
            throw outside(picture);
        }
        return picture.width() > 0 && picture.height() > 0;
    }

    private static IllegalArgumentException outside(Region picture) {
        return new IllegalArgumentException("The region of " + picture.width() + " x " + picture.height() + " at "
                + picture.x() + ", " + picture.y() + " is not inside its image of "
                + picture.image().width() + " x " + picture.image().height());
    }

    private boolean isOnFirstPage(Region picture) {
        return picture.x() + picture.width() <= pageSize && picture.y() + picture.height() <= pageSize;
    }

    /** The short way for nearly all sprites, tiles and letters. */
    private void upright(Region picture, double left, double top, boolean mirrored, boolean upsideDown) {
        double right = left + picture.width();
        double bottom = top + picture.height();
        if (quads.shows(left, top, right, bottom)) {
            quads.textured(picture.image(), 0, picture.x(), picture.y(), picture.width(), picture.height());
            quads.box(
                    (float) (mirrored ? right : left),
                    (float) (upsideDown ? bottom : top),
                    (float) (mirrored ? left : right),
                    (float) (upsideDown ? top : bottom),
                    tint);
        }
    }

    private void place(Region picture, double x, double y, double width, double height) {
        if (scaled) {
            double left = scaleFromX + (x + (scaleX < 0 ? width : 0) - scaleFromX) * scaleX;
            double top = scaleFromY + (y + (scaleY < 0 ? height : 0) - scaleFromY) * scaleY;
            double across = snap(left + width * Math.abs(scaleX)) - snap(left);
            placement.cover(left, top, across, snap(top + height * Math.abs(scaleY)) - snap(top), turn);
        } else {
            placement.cover(x, y, width, height, turn);
        }
        placement.move(-(double) originX, -(double) originY);
        if (flipLeftRight != (scaled && scaleX < 0)) {
            placement.flipLeftRight();
        }
        if (flipTopBottom != (scaled && scaleY < 0)) {
            placement.flipTopBottom();
        }
        if (transposed) {
            placement.transpose();
        }
        int lastRow = (picture.y() + picture.height() - 1) / pageSize;
        int lastColumn = (picture.x() + picture.width() - 1) / pageSize;
        for (int row = picture.y() / pageSize; row <= lastRow; row++) {
            for (int column = picture.x() / pageSize; column <= lastColumn; column++) {
                addPartOnPage(picture, column, row);
            }
        }
    }

    private void addPartOnPage(Region picture, int column, int row) {
        int left = Math.max(picture.x(), column * pageSize);
        int top = Math.max(picture.y(), row * pageSize);
        int width = Math.min(picture.x() + picture.width(), (column + 1) * pageSize) - left;
        int height = Math.min(picture.y() + picture.height(), (row + 1) * pageSize) - top;
        int page = row * Textures.pagesOver(picture.image().width(), pageSize) + column;
        quads.textured(picture.image(), page, left - column * pageSize, top - row * pageSize, width, height);
        double wholeWidth = picture.width();
        double wholeHeight = picture.height();
        placement.add(
                quads,
                (left - picture.x()) / wholeWidth,
                (top - picture.y()) / wholeHeight,
                width / wholeWidth,
                height / wholeHeight,
                tint);
    }

    @Override
    public void rectangle(double x, double y, double width, double height) {
        if (!(width > 0 && height > 0)) {
            return;
        }
        quads.plain();
        if (turn.isNone()) {
            quads.fill(
                    snap(x) - originX, snap(y) - originY, snap(x + width) - originX, snap(y + height) - originY, tint);
        } else {
            placement.cover(x, y, snap(x + width) - snap(x), snap(y + height) - snap(y), turn);
            placement.move(-(double) originX, -(double) originY);
            placement.add(quads, 0, 0, 1, 1, tint);
        }
    }

    @Override
    public void filter(Shader shader, double x, double y, double width, double height) {
        double left = snap(x) - originX;
        double top = snap(y) - originY;
        double across = snap(x + width) - snap(x);
        double down = snap(y + height) - snap(y);
        requireNonNull(shader, "shader");
        if (across > 0 && down > 0) {
            Effect filter = new Effect.Filter(shader, false, left, top, across, down, snap(x), snap(y));
            quads.cover(filter, left, top, left + across, top + down, tint);
        }
    }

    @Override
    public void filterLayer(Shader shader) {
        quads.enclose(requireNonNull(shader, "shader"), originX, originY, tint);
    }

    @Override
    public void copyTo(Image picture) {
        Textures.requireOnePage(picture, pageSize);
        quads.cover(new Effect.Copy(picture), tint);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        scanlines.line(
                snap(turn.x(x1, y1)) - originX,
                snap(turn.y(x1, y1)) - originY,
                snap(turn.x(x2, y2)) - originX,
                snap(turn.y(x2, y2)) - originY,
                tint);
    }

    @Override
    public void polygon(double[] xy, int corners) {
        if (corners < 0 || corners > xy.length / 2) {
            throw new IllegalArgumentException(xy.length + " numbers do not make " + corners + " corners");
        }
        scanlines.begin();
        for (int i = 0; i < corners; i++) {
            int from = 2 * i;
            int to = i + 1 < corners ? from + 2 : 0;
            scanlines.edge(
                    turn.x(xy[from], xy[from + 1]) - originX,
                    turn.y(xy[from], xy[from + 1]) - originY,
                    turn.x(xy[to], xy[to + 1]) - originX,
                    turn.y(xy[to], xy[to + 1]) - originY);
        }
        scanlines.fill(tint);
    }

    @Override
    public void triangle(
            double x1, double y1, int argb1, double x2, double y2, int argb2, double x3, double y3, int argb3) {
        quads.plain();
        quads.triangle(
                x1 - originX,
                y1 - originY,
                tinted(argb1),
                x2 - originX,
                y2 - originY,
                tinted(argb2),
                x3 - originX,
                y3 - originY,
                tinted(argb3));
    }

    private int tinted(int argb) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((((argb >>> shift) & 0xFF) * ((tint >>> shift) & 0xFF) + 127) / 255) << shift;
        }
        return product;
    }

    @Override
    public void text(CharSequence text, double x, double y) {
        double margin = snap(x) - originX;
        double left = margin;
        double top = snap(y) - originY;
        for (int i = 0; i < text.length(); ) {
            int character = Character.codePointAt(text, i);
            i += Character.charCount(character);
            if (character == '\n') {
                left = margin;
                top += LINE_HEIGHT;
            } else if (character == ' ' || character == '\t') {
                left += CHARACTER_WIDTH;
            } else if (character != '\r') {
                upright(DebugFont.glyph(character), left, top, false, false);
                left += CHARACTER_WIDTH;
            }
        }
    }
}
