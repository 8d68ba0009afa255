package dev.hotcart.ui.api;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import org.jspecify.annotations.Nullable;

/** Draws one screen: holds its fade, its clipping and its focus, and knows the shapes that elements share. */
final class Brush {
    final Screen screen;
    final String focus;

    /** Set while the content of a button that cannot be used is drawn. */
    boolean dimmed;

    private final Canvas canvas;
    private final int layer;
    private final double opacity;
    private @Nullable Clip clip;

    private record Clip(int left, int top, int right, int bottom) {}

    Brush(Screen screen, String focus, Canvas canvas, int layer, double opacity) {
        this.screen = screen;
        this.focus = focus;
        this.canvas = canvas;
        this.layer = layer;
        this.opacity = opacity;
    }

    Pen pen() {
        // The shaders of the whole picture are on the last layer, at depth 0.
        Pen pen = screen.isGuarded() ? canvas.screen(Integer.MAX_VALUE).depth(1) : canvas.screen(layer);
        return clip == null
                ? pen
                : pen.clip(
                        clip.left, clip.top, Math.max(0, clip.right - clip.left), Math.max(0, clip.bottom - clip.top));
    }

    int fade(int argb) {
        return (int) Math.round((argb >>> 24) * opacity) << 24 | (argb & 0xFFFFFF);
    }

    /** Draws only inside a box, which is widened by some pixels on each side, and inside any around it. */
    void clipped(Element box, int slack, Runnable drawing) {
        Clip outer = clip;
        Clip own = new Clip(box.x - slack, box.y, box.x + box.width + slack, box.y + box.height);
        clip = outer == null
                ? own
                : new Clip(
                        Math.max(own.left, outer.left),
                        Math.max(own.top, outer.top),
                        Math.min(own.right, outer.right),
                        Math.min(own.bottom, outer.bottom));
        drawing.run();
        clip = outer;
    }

    void fill(int argb, int x, int y, int width, int height) {
        if (argb >>> 24 != 0 && width > 0 && height > 0) {
            pen().tint(fade(argb)).rectangle(x, y, width, height);
        }
    }

    void fill(Palette role, int x, int y, int width, int height) {
        fill(screen.colour(role), x, y, width, height);
    }

    void cover(Skin skin, int x, int y, int width, int height) {
        skin.draw(pen().tint(fade(0xFFFFFFFF)), x, y, width, height);
    }

    /** A rectangle without its four corner pixels. */
    void rounded(Palette role, int x, int y, int width, int height) {
        rounded(screen.colour(role), x, y, width, height);
    }

    void rounded(int argb, int x, int y, int width, int height) {
        fill(argb, x + 1, y, width - 2, 1);
        fill(argb, x, y + 1, width, height - 2);
        fill(argb, x + 1, y + height - 1, width - 2, 1);
    }

    /** The edge of a rounded rectangle. */
    void ring(Palette role, int x, int y, int width, int height) {
        fill(role, x + 1, y, width - 2, 1);
        fill(role, x, y + 1, 1, height - 2);
        fill(role, x + width - 1, y + 1, 1, height - 2);
        fill(role, x + 1, y + height - 1, width - 2, 1);
    }

    /** An outlined slab, lit from above. */
    void bevel(Element box, Palette light, Palette face, Palette shade) {
        ring(Palette.INK, box.x, box.y, box.width, box.height);
        fill(light, box.x + 1, box.y + 1, box.width - 2, 1);
        fill(face, box.x + 1, box.y + 2, box.width - 2, box.height - 4);
        fill(shade, box.x + 1, box.y + box.height - 2, box.width - 2, 1);
    }

    void knob(int x, int y, int width, int height) {
        Skin skin = screen.skin(Skin.KNOB);
        if (skin != null) {
            cover(skin, x, y, width, height);
            return;
        }
        rounded(Palette.INK, x, y, width, height);
        fill(Palette.QUIET, x + 1, y + 1, width - 2, height - 2);
        fill(Palette.TEXT, x + 1, y + 1, width - 2, height - 3);
    }

    /** A board with a brass edge and a rivet in each corner. */
    void panel(Element box) {
        rounded(Palette.SHADOW, box.x + 1, box.y + 3, box.width, box.height);
        fill(Palette.PANEL, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        ring(Palette.INK, box.x, box.y, box.width, box.height);
        ring(Palette.TRIM, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        fill(Palette.ACCENT, box.x + 2, box.y + 1, box.width - 4, 1);
        ring(Palette.INK, box.x + 2, box.y + 2, box.width - 4, box.height - 4);
        for (int left : new int[] {box.x - 1, box.x + box.width - 5}) {
            for (int top : new int[] {box.y - 1, box.y + box.height - 5}) {
                rounded(Palette.INK, left, top, 6, 6);
                fill(Palette.TRIM, left + 1, top + 1, 4, 4);
                fill(Palette.ACCENT, left + 1, top + 1, 3, 3);
                fill(Palette.TRIM_LIGHT, left + 1, top + 1, 1, 1);
            }
        }
    }
}
