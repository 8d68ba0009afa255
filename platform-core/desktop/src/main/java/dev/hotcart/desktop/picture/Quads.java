package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Blend;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The quads of a drawing, in the very layout that the graphics card reads, and the state in which the next is added.
 *
 * <p>A vertex is five ints: x and y as floats, the region's corner and its size as pairs of shorts, and the colour. The
 * four vertices of a quad show the region's top left, top right, bottom right and bottom left, so a flip or a turn only
 * moves them. A region of no size stands for plain colour.
 */
final class Quads {
    static final int VERTEX_INTS = 5;
    static final int QUAD_INTS = 4 * VERTEX_INTS;

    /** Stops a runaway loop before it takes all the memory. */
    static final int LIMIT = 1 << 20;

    /** Further from the picture than this, a float is too coarse to place a corner, and the quad is dropped. */
    private static final double REACH = 1e9;

    private final int width;
    private final int height;
    private final Runs runs = new Runs();
    private final Effects effects = new Effects();
    private int[] vertices = new int[256 * QUAD_INTS];
    private int count;
    private int worldWidth;
    private int worldHeight;
    private boolean smooth;

    private long plane;
    private long depth;
    private int look;
    private float nudgeX;
    private float nudgeY;
    private long clip;
    private @Nullable Image image;
    private int page;
    private int regionCorner;
    private int regionSize;

    Quads(int width, int height) {
        this.width = width;
        this.height = height;
        world(width, height, false);
    }

    /** Sets how many of the level's pixels can be seen, and whether quads may lie between them. */
    void world(int across, int down, boolean isSmooth) {
        worldWidth = Math.min(across, Character.MAX_VALUE);
        worldHeight = Math.min(down, Character.MAX_VALUE);
        smooth = isSmooth;
    }

    /** The sort key of a layer: the screen's come after all of the world's. */
    static long plane(boolean screen, int layer) {
        return (screen ? 1L << 32 : 0) + layer - (long) Integer.MIN_VALUE;
    }

    void reset(long newPlane) {
        plane = newPlane;
        depth(0);
        boolean inWorld = newPlane < 1L << 32;
        look = Look.plain(inWorld);
        nudgeX = 0;
        nudgeY = 0;
        clip = inWorld ? Clip.of(0, 0, worldWidth, worldHeight) : Clip.of(0, 0, width, height);
    }

    void nudge(double right, double down) {
        if (smooth && Look.isInWorld(look)) {
            nudgeX = (float) Math.max(-1, Math.min(1, right));
            nudgeY = (float) Math.max(-1, Math.min(1, down));
        }
    }

    void depth(double value) {
        // Adding zero turns -0 into 0. The bits then sort as the numbers do once a negative's are all inverted.
        long bits = Double.doubleToLongBits(value + 0.0);
        depth = bits ^ ((bits >> 63) | Long.MIN_VALUE);
    }

    void blend(Blend value) {
        look = Look.withBlend(look, value);
    }

    void recolour(Effect.Recolouring effect) {
        look = Look.withEffect(look, effects.share(effect));
    }

    /** Adds a plain quad with an effect of its own, over the part of a box that can be seen. */
    void cover(Effect effect, double left, double top, double right, double bottom, int argb) {
        if (shows(left, top, right, bottom)) {
            int usual = look;
            look = Look.withEffect(look, effects.add(effect));
            plain();
            fill(left, top, right, bottom, argb);
            look = usual;
        }
    }

    /** The same over all that can be seen. */
    void cover(Effect effect, int argb) {
        cover(effect, 0, 0, Character.MAX_VALUE, Character.MAX_VALUE, argb);
    }

    /** Puts the plane's quads, at whatever depth, between a mark that begins a layer and a filter that ends it. */
    void enclose(Shader shader, int originX, int originY, int argb) {
        long usual = depth;
        depth = 0;
        cover(Effect.Mark.BEGIN_LAYER, argb);
        depth = -1;
        boolean inWorld = Look.isInWorld(look);
        cover(
                new Effect.Filter(
                        shader,
                        true,
                        0,
                        0,
                        inWorld ? worldWidth : width,
                        inWorld ? worldHeight : height,
                        originX,
                        originY),
                argb);
        depth = usual;
    }

    /** Fills the part of a box that can be seen, so that it may be of any size. */
    void fill(double left, double top, double right, double bottom, int argb) {
        if (shows(left, top, right, bottom)) {
            box(
                    (float) Math.max(left, Clip.left(clip)),
                    (float) Math.max(top, Clip.top(clip)),
                    (float) Math.min(right, Clip.right(clip)),
                    (float) Math.min(bottom, Clip.bottom(clip)),
                    argb);
        }
    }

    Effects effects() {
        return effects;
    }

    void clip(long left, long top, long right, long bottom) {
        int across = Look.isInWorld(look) ? worldWidth : width;
        int down = Look.isInWorld(look) ? worldHeight : height;
        clip = Clip.of(clamp(left, across), clamp(top, down), clamp(right, across), clamp(bottom, down));
    }

    long clip() {
        return clip;
    }

    private static int clamp(long value, int most) {
        return (int) Math.max(0, Math.min(value, most));
    }

    /** Makes the next quads show a region of one page of an image. */
    void textured(Image source, int sourcePage, int x, int y, int regionWidth, int regionHeight) {
        image = source;
        page = sourcePage;
        regionCorner = x | y << 16;
        regionSize = regionWidth | regionHeight << 16;
    }

    /** Makes the next quads plain colour. */
    void plain() {
        image = null;
        page = 0;
        regionCorner = 0;
        regionSize = 0;
    }

    /** Whether any of a box can be seen. A box with a side that is not a number cannot. */
    boolean shows(double left, double top, double right, double bottom) {
        return right > Clip.left(clip) && bottom > Clip.top(clip) && left < Clip.right(clip) && top < Clip.bottom(clip);
    }

    /** Adds an upright quad that the caller knows to be within reach. Exchange two sides to flip it. */
    void box(float left, float top, float right, float bottom, int argb) {
        int at = next();
        vertex(at, left, top, argb);
        vertex(at + VERTEX_INTS, right, top, argb);
        vertex(at + 2 * VERTEX_INTS, right, bottom, argb);
        vertex(at + 3 * VERTEX_INTS, left, bottom, argb);
    }

    /** Adds a quad, if it can be seen, from a corner and the sides along the region's rows and its columns. */
    void parallelogram(double x, double y, double rowX, double rowY, double columnX, double columnY, int argb) {
        double left = x + Math.min(rowX, 0) + Math.min(columnX, 0);
        double top = y + Math.min(rowY, 0) + Math.min(columnY, 0);
        double right = x + Math.max(rowX, 0) + Math.max(columnX, 0);
        double bottom = y + Math.max(rowY, 0) + Math.max(columnY, 0);
        if (showsWithinReach(left, top, right, bottom)) {
            int at = next();
            vertex(at, (float) x, (float) y, argb);
            vertex(at + VERTEX_INTS, (float) (x + rowX), (float) (y + rowY), argb);
            vertex(at + 2 * VERTEX_INTS, (float) (x + rowX + columnX), (float) (y + rowY + columnY), argb);
            vertex(at + 3 * VERTEX_INTS, (float) (x + columnX), (float) (y + columnY), argb);
        }
    }

    /** Adds a triangle, if it can be seen, as a quad whose last two corners meet. */
    void triangle(double x1, double y1, int argb1, double x2, double y2, int argb2, double x3, double y3, int argb3) {
        double left = Math.min(x1, Math.min(x2, x3));
        double top = Math.min(y1, Math.min(y2, y3));
        if (showsWithinReach(left, top, Math.max(x1, Math.max(x2, x3)), Math.max(y1, Math.max(y2, y3)))) {
            int at = next();
            vertex(at, (float) x1, (float) y1, argb1);
            vertex(at + VERTEX_INTS, (float) x2, (float) y2, argb2);
            vertex(at + 2 * VERTEX_INTS, (float) x3, (float) y3, argb3);
            vertex(at + 3 * VERTEX_INTS, (float) x3, (float) y3, argb3);
        }
    }

    private boolean showsWithinReach(double left, double top, double right, double bottom) {
        return shows(left, top, right, bottom) && right - left < REACH && bottom - top < REACH;
    }

    private void vertex(int at, float x, float y, int argb) {
        int[] into = vertices;
        into[at] = Float.floatToRawIntBits(x + nudgeX);
        into[at + 1] = Float.floatToRawIntBits(y + nudgeY);
        into[at + 2] = regionCorner;
        into[at + 3] = regionSize;
        into[at + 4] = argb;
    }

    /** Makes room for a quad and returns the index of its first int. */
    private int next() {
        int at = count * QUAD_INTS;
        if (at == vertices.length) {
            grow();
        }
        if (!continuesRun()) {
            startRun();
        }
        count++;
        return at;
    }

    private void grow() {
        if (count >= LIMIT) {
            throw new IllegalStateException("A frame holds at most " + LIMIT + " visible sprites, letters and shapes");
        }
        vertices = Arrays.copyOf(vertices, vertices.length * 2);
    }

    private boolean continuesRun() {
        int last = runs.count - 1;
        return last >= 0
                && runs.depth[last] == depth
                && runs.plane[last] == plane
                && runs.image[last] == image
                && runs.page[last] == page
                && runs.look[last] == look
                && runs.clip[last] == clip;
    }

    private void startRun() {
        int run = runs.add();
        runs.firstQuad[run] = count;
        runs.plane[run] = plane;
        runs.depth[run] = depth;
        runs.image[run] = image;
        runs.page[run] = page;
        runs.look[run] = look;
        runs.clip[run] = clip;
    }

    int count() {
        return count;
    }

    int[] vertices() {
        return vertices;
    }

    Runs runs() {
        return runs;
    }

    /** The number of quads in a run. */
    int length(int run) {
        return (run + 1 < runs.count ? runs.firstQuad[run + 1] : count) - runs.firstQuad[run];
    }

    void clear() {
        count = 0;
        runs.clear();
        effects.clear();
        plain();
    }
}
