package dev.hotcart.testkit;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.core.Projection;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A canvas that keeps what is drawn on it, in the order that a window would paint it. */
public final class RecordingCanvas implements Canvas {
    private final int width;
    private final int height;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Mark> filters = new ArrayList<>();
    private final Projection projection = new Projection();
    private int background;

    /** The pen's options when something was drawn. */
    public record Style(
            boolean onScreen,
            int layer,
            double depth,
            int tint,
            Blend blend,
            boolean transposed,
            boolean flippedLeftRight,
            boolean flippedTopBottom,
            double degrees,
            double pivotX,
            double pivotY,
            int flash,
            @Nullable Image palette,
            @Nullable Shader shader) {}

    /** A sprite with its picture, words, or a shape with neither. */
    public record Mark(Style style, Box box, @Nullable Region picture, String words) {
        /** The sprite's colour at a point in the pen's coordinates, before rotation and tint. */
        public int pixel(int x, int y) {
            if (picture == null || !box.contains(x + 0.5, y + 0.5)) {
                return 0;
            }
            double across = (x + 0.5 - box.left()) / box.width();
            double down = (y + 0.5 - box.top()) / box.height();
            across = style.flippedLeftRight ? 1 - across : across;
            down = style.flippedTopBottom ? 1 - down : down;
            int column = (int) ((style.transposed ? down : across) * picture.width());
            int row = (int) ((style.transposed ? across : down) * picture.height());
            return picture.image().pixel(picture.x() + column, picture.y() + row);
        }
    }

    public RecordingCanvas(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public List<Mark> marks() {
        return marks.stream()
                .sorted(Comparator.comparing((Mark mark) -> mark.style.onScreen)
                        .thenComparing(mark -> mark.style.layer)
                        .thenComparing(mark -> mark.style.depth))
                .toList();
    }

    /** What was drawn in the world on a range of layers that includes both ends. */
    public List<Mark> inWorld(int fromLayer, int toLayer) {
        return marks().stream()
                .filter(mark -> !mark.style.onScreen && mark.style.layer >= fromLayer && mark.style.layer <= toLayer)
                .toList();
    }

    public List<Mark> inWorld(int layer) {
        return inWorld(layer, layer);
    }

    public List<Mark> onScreen() {
        return marks().stream().filter(mark -> mark.style.onScreen).toList();
    }

    /** The filters, in the order of the calls. One for a whole layer has an empty box. */
    public List<Mark> filters() {
        return List.copyOf(filters);
    }

    public int background() {
        return background;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void background(int rgb) {
        background = rgb;
    }

    @Override
    public void camera(int left, int top) {
        projection.move(left, top);
    }

    @Override
    public void camera(double left, double top, double zoom, boolean smooth) {
        projection.aim(left, top, zoom, smooth);
    }

    @Override
    public int cameraLeft() {
        return projection.left();
    }

    @Override
    public int cameraTop() {
        return projection.top();
    }

    @Override
    public int cameraWidth() {
        return projection.span(width);
    }

    @Override
    public int cameraHeight() {
        return projection.span(height);
    }

    @Override
    public double zoom() {
        return projection.zoom();
    }

    @Override
    public double worldX(double screenX) {
        return projection.worldX(screenX);
    }

    @Override
    public double worldY(double screenY) {
        return projection.worldY(screenY);
    }

    @Override
    public Pen world(int layer) {
        return new RecordingPen(false, layer);
    }

    @Override
    public Pen screen(int layer) {
        return new RecordingPen(true, layer);
    }

    private final class RecordingPen implements Pen {
        private final boolean onScreen;
        private final int layer;
        private double depth;
        private int tint = 0xFFFFFFFF;
        private Blend blend = Blend.NORMAL;
        private boolean transposed;
        private boolean leftRight;
        private boolean topBottom;
        private double degrees;
        private double pivotX;
        private double pivotY;
        private UnaryOperator<Box> scaling = UnaryOperator.identity();
        private int flash;
        private @Nullable Image palette;
        private @Nullable Shader shader;

        RecordingPen(boolean onScreen, int layer) {
            this.onScreen = onScreen;
            this.layer = layer;
        }

        @Override
        public Pen tint(int argb) {
            tint = argb;
            return this;
        }

        @Override
        public Pen blend(Blend mode) {
            blend = mode;
            return this;
        }

        @Override
        public Pen depth(double order) {
            depth = order;
            return this;
        }

        @Override
        public Pen clip(int x, int y, int clipWidth, int clipHeight) {
            return this;
        }

        @Override
        public Pen flip(boolean flipLeftRight, boolean flipTopBottom) {
            leftRight = flipLeftRight;
            topBottom = flipTopBottom;
            return this;
        }

        @Override
        public Pen transpose(boolean transpose) {
            transposed = transpose;
            return this;
        }

        @Override
        public Pen rotate(double turn, double x, double y) {
            degrees = turn;
            pivotX = x;
            pivotY = y;
            return this;
        }

        @Override
        public void sprite(Region picture, double x, double y) {
            sprite(
                    picture,
                    x,
                    y,
                    transposed ? picture.height() : picture.width(),
                    transposed ? picture.width() : picture.height());
        }

        @Override
        public void sprite(Region picture, double x, double y, double across, double down) {
            mark(scaling.apply(new Box(x, y, across, down)), picture, "");
        }

        @Override
        public void rectangle(double x, double y, double across, double down) {
            mark(new Box(x, y, across, down), null, "");
        }

        @Override
        public void line(double x1, double y1, double x2, double y2) {
            polygon(new double[] {x1, y1, x2, y2}, 2);
        }

        @Override
        public void polygon(double[] xy, int corners) {
            var xs = IntStream.range(0, corners).mapToDouble(i -> xy[2 * i]).summaryStatistics();
            var ys = IntStream.range(0, corners).mapToDouble(i -> xy[2 * i + 1]).summaryStatistics();
            rectangle(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
        }

        @Override
        public void triangle(
                double x1, double y1, int argb1, double x2, double y2, int argb2, double x3, double y3, int argb3) {
            polygon(new double[] {x1, y1, x2, y2, x3, y3}, 3);
        }

        @Override
        public void text(CharSequence text, double x, double y) {
            mark(new Box(x, y, text.length() * CHARACTER_WIDTH, LINE_HEIGHT), null, text.toString());
        }

        @Override
        public Pen scale(double across, double down, double x, double y) {
            scaling = box -> new Box(
                    x + ((across < 0 ? box.right() : box.left()) - x) * across,
                    y + ((down < 0 ? box.bottom() : box.top()) - y) * down,
                    box.width() * Math.abs(across),
                    box.height() * Math.abs(down));
            return this;
        }

        @Override
        public Pen flash(int argb) {
            flash = argb;
            return this;
        }

        @Override
        public Pen palette(@Nullable Image table, int row) {
            palette = table;
            return this;
        }

        @Override
        public Pen shader(@Nullable Shader with) {
            shader = with;
            return this;
        }

        @Override
        public void filter(Shader with, double x, double y, double across, double down) {
            filters.add(new Mark(style(with), new Box(x, y, across, down), null, ""));
        }

        @Override
        public void filterLayer(Shader with) {
            filter(with, 0, 0, 0, 0);
        }

        private void mark(Box box, @Nullable Region picture, String words) {
            marks.add(new Mark(style(shader), box, picture, words));
        }

        private Style style(@Nullable Shader with) {
            return new Style(
                    onScreen,
                    layer,
                    depth,
                    tint,
                    blend,
                    transposed,
                    leftRight,
                    topBottom,
                    degrees,
                    pivotX,
                    pivotY,
                    flash,
                    palette,
                    with);
        }
    }
}
