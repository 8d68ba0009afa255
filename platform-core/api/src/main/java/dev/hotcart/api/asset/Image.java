package dev.hotcart.api.asset;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Pixels as {@code 0xAARRGGBB}, not premultiplied, in rows from the top left. The host makes its texture. */
public final class Image {
    private final int width;
    private final int height;

    /** Null while they are {@link #compressed}. */
    private int @Nullable [] pixels;

    private byte[] compressed = {};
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
        return pixels()[y * width + Objects.checkIndex(x, width)];
    }

    /** The array itself. Only the image's maker may write to it, and must then call {@link #changed}. */
    public int[] pixels() {
        int[] present = pixels;
        return present != null ? present : expand();
    }

    /**
     * Keeps the pixels compressed until they are next asked for. An array that {@link #pixels} gave earlier is
     * no longer the image's.
     */
    public void compress() {
        ByteBuffer plain = ByteBuffer.allocate(Integer.BYTES * width * height).order(ByteOrder.nativeOrder());
        plain.asIntBuffer().put(pixels());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(plain.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        compressed = bytes.toByteArray();
        pixels = null;
    }

    private int[] expand() {
        ByteBuffer plain = ByteBuffer.allocate(Integer.BYTES * width * height).order(ByteOrder.nativeOrder());
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(compressed))) {
            in.readNBytes(plain.array(), 0, plain.capacity());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int[] expanded = new int[width * height];
        plain.asIntBuffer().get(expanded);
        compressed = new byte[0];
        pixels = expanded;
        return expanded;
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
