package dev.hotcart.desktop.picture;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;

/** A canvas that records what is drawn on it, for a {@link Painter}. */
public final class Drawing implements Canvas {
    private final int width;
    private final int height;
    private final Quads quads;
    private final QuadPen pen;
    private int background;
    private int cameraLeft;
    private int cameraTop;
    private boolean inWorld;

    Drawing(int width, int height, int pageSize) {
        this.width = width;
        this.height = height;
        quads = new Quads(width, height);
        pen = new QuadPen(quads, height, pageSize);
    }

    /** Forgets everything, as at the start of a frame. */
    public void clear() {
        quads.clear();
        background = 0;
        camera(0, 0);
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

    int background() {
        return background;
    }

    @Override
    public void camera(int left, int top) {
        cameraLeft = left;
        cameraTop = top;
        if (inWorld) {
            pen.origin(left, top);
        }
    }

    @Override
    public int cameraLeft() {
        return cameraLeft;
    }

    @Override
    public int cameraTop() {
        return cameraTop;
    }

    @Override
    public Pen world(int layer) {
        inWorld = true;
        return pen.reset(Quads.plane(false, layer), cameraLeft, cameraTop);
    }

    @Override
    public Pen screen(int layer) {
        inWorld = false;
        return pen.reset(Quads.plane(true, layer), 0, 0);
    }

    Quads quads() {
        return quads;
    }
}
