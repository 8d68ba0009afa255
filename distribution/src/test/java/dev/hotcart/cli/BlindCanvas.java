package dev.hotcart.cli;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import java.lang.reflect.Proxy;

/** Lets draw systems run with no window. It keeps the camera, which they cull by, and nothing else. */
final class BlindCanvas implements Canvas {
    private final Pen pen = (Pen) Proxy.newProxyInstance(
            Pen.class.getClassLoader(),
            new Class<?>[] {Pen.class},
            (self, method, arguments) -> method.getReturnType() == Pen.class ? self : null);

    private int left;
    private int top;

    @Override
    public int width() {
        return 384;
    }

    @Override
    public int height() {
        return 216;
    }

    @Override
    public void background(int rgb) {}

    @Override
    public void camera(int newLeft, int newTop) {
        left = newLeft;
        top = newTop;
    }

    @Override
    public int cameraLeft() {
        return left;
    }

    @Override
    public int cameraTop() {
        return top;
    }

    @Override
    public Pen world(int layer) {
        return pen;
    }

    @Override
    public Pen screen(int layer) {
        return pen;
    }
}
