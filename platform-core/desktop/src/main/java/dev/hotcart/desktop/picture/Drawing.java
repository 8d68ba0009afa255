package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.core.Projection;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A canvas that records what is drawn on it, for a {@link Painter}. */
public final class Drawing implements Canvas {
    private final int width;
    private final int height;
    private final int pageSize;
    private final Quads quads;
    private final QuadPen pen;
    private final Projection projection = new Projection();
    private final List<Offscreen> offscreen = new ArrayList<>();

    /** The drawings of earlier frames' off-screen pictures, whose arrays have grown to fit. */
    private final Map<Image, Drawing> spare = new WeakHashMap<>();

    private int background;
    private boolean inWorld;

    private Drawing window = this;
    private @Nullable Box dock;

    record Offscreen(Image picture, Drawing drawing) {}

    Drawing(int width, int height, int pageSize) {
        this.width = width;
        this.height = height;
        this.pageSize = pageSize;
        quads = new Quads(width, height);
        pen = new QuadPen(quads, pageSize);
    }

    /** Forgets everything, as at the start of a frame. */
    public void clear() {
        quads.clear();
        background = 0;
        for (int i = 0; i < offscreen.size(); i++) {
            offscreen.get(i).drawing().clear();
            spare.put(offscreen.get(i).picture(), offscreen.get(i).drawing());
        }
        offscreen.clear();
        dock = null;
        if (window != this) {
            window.clear();
        }
        camera(0, 0, 1, false);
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
        background = 0xFF000000 | rgb;
    }

    /** The colour with its alpha, or 0 if none was given. */
    int background() {
        return background;
    }

    @Override
    public void camera(int left, int top) {
        projection.move(left, top);
        if (inWorld) {
            pen.origin(left, top);
        }
    }

    @Override
    public void camera(double left, double top, double zoom, boolean smooth) {
        projection.aim(left, top, zoom, smooth);
        quads.world(cameraWidth(), cameraHeight(), smooth);
        camera(cameraLeft(), cameraTop());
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
        inWorld = true;
        return pen.reset(Quads.plane(false, layer), projection.left(), projection.top());
    }

    @Override
    public Pen screen(int layer) {
        inWorld = false;
        return pen.reset(Quads.plane(true, layer), 0, 0);
    }

    @Override
    public void offscreen(Image picture, Consumer<Canvas> draw) {
        Textures.requireOnePage(picture, pageSize);
        Drawing used = spare.remove(picture);
        Drawing drawing = used != null ? used : new Drawing(picture.width(), picture.height(), pageSize);
        draw.accept(drawing);
        drawing.screen(Integer.MAX_VALUE).depth(Double.POSITIVE_INFINITY);
        drawing.quads.cover(Effect.Mark.STRAIGHTEN, 0xFFFFFFFF);
        offscreen.add(new Offscreen(picture, drawing));
    }

    List<Offscreen> offscreen() {
        return offscreen;
    }

    /** Gives it a canvas for tools. */
    public void putIn(Drawing tools) {
        window = tools;
    }

    @Override
    public Drawing window() {
        return window;
    }

    @Override
    public void dock(int left, int top, int across, int down) {
        dock = new Box(left, top, Math.max(1, across), Math.max(1, down));
    }

    @Override
    public boolean isDocked() {
        return dock != null;
    }

    /** The part of the window that the picture is to fit, or null for all of it. */
    public @Nullable Box dockedIn() {
        return dock;
    }

    /** Whether it has detail between the picture's pixels, which is worth painting with the window's. */
    public boolean isFine() {
        return quads.effects().isFine() || projection.isSmooth() || projection.zoom() != Math.rint(projection.zoom());
    }

    Projection projection() {
        return projection;
    }

    Quads quads() {
        return quads;
    }
}
