package dev.hotcart.api.asset;

import java.util.Objects;

/** Pixels as {@code 0xAARRGGBB}, not premultiplied, in rows from the top left. The host makes its texture. */
public final class Image {
    private final int width;
    private final int height;
    private final int[] pixels;
    private int revision;

    /** Wraps the array without copying it. */
    public Image(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + " x " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + Objects.checkIndex(x, width)];
    }

    /** The array itself. Only the image's maker may write to it, and must then call {@link #changed}. */
    public int[] pixels() {
        return pixels;
    }

    /** Tells the host to upload the pixels again. */
    public void changed() {
        revision++;
    }

    /** How often {@link #changed} has been called. */
    public int revision() {
        return revision;
    }

    public Region whole() {
        return new Region(this, 0, 0, width, height);
    }
}
