package dev.hotcart.ui.api;

/**
 * An element of your own. Like any other it is made afresh each time its screen is built, so it holds what to show and keeps
 * nothing. Put it in a {@link MenuButton} to give it the focus and the keys.
 *
 * <pre>{@code
 * final class Meter extends Widget {
 *     private final double share;
 *
 *     Meter(double share) {
 *         super(60, 6);
 *         this.share = share;
 *     }
 *
 *     protected void paint(Easel easel) {
 *         easel.pen(Palette.ACCENT).rectangle(easel.left(), easel.top(), share * easel.width(), easel.height());
 *     }
 * }
 * }</pre>
 */
public abstract non-sealed class Widget extends Element {
    private final int naturalWidth;
    private final int naturalHeight;

    /** Takes the size that it would like. The layout may give it more or less. */
    protected Widget(int width, int height) {
        naturalWidth = width;
        naturalHeight = height;
    }

    /** Paints the box that it was given. Nothing shows outside that. */
    protected abstract void paint(Easel easel);

    @Override
    final void fit(Screen screen) {
        width = naturalWidth;
        height = naturalHeight;
    }

    @Override
    final void draw(Brush brush) {
        brush.clipped(this, 0, () -> paint(new Easel(brush, this)));
    }
}
