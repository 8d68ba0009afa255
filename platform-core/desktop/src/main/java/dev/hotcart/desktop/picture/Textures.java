package dev.hotcart.desktop.picture;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image.Format;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.hotcart.api.asset.Image;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * The textures of the images in use. An image is cut into square <em>pages</em> that any graphics card can hold,
 * numbered in rows; most have only one. A page is uploaded when it is first drawn and after its image has changed.
 */
final class Textures {
    /** Ten seconds at the usual rate. */
    static final int IDLE_FRAMES = 600;

    private final Renderer renderer;
    private final int pageSize;

    /** Images are equal only to themselves, so this goes by identity. */
    private final Map<Image, Pages> byImage = new WeakHashMap<>();

    private final List<Pages> all = new ArrayList<>();
    private ByteBuffer staging = BufferUtils.createByteBuffer(0);
    private IntBuffer stagingPixels = staging.asIntBuffer();
    private long frame;

    private static final class Pages {
        final WeakReference<Image> image;
        final @Nullable Texture2D[] textures;
        final int[] revisions;
        long lastUsed;

        /** For painting on the first page. */
        @Nullable
        FrameBuffer buffer;

        Pages(Image image, int count) {
            this.image = new WeakReference<>(image);
            textures = new Texture2D[count];
            revisions = new int[count];
        }
    }

    Textures(Renderer renderer, int pageSize) {
        this.renderer = renderer;
        this.pageSize = pageSize;
    }

    static int pagesOver(int pixels, int pageSize) {
        return (pixels - 1) / pageSize + 1;
    }

    static Texture2D blank(int width, int height, Format format) {
        Texture2D texture = new Texture2D(width, height, format);
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
        return texture;
    }

    static void requireOnePage(Image image, int pageSize) {
        if (image.width() > pageSize || image.height() > pageSize) {
            throw new IllegalArgumentException("A picture of " + image.width() + " x " + image.height()
                    + " is too large for this; use at most " + pageSize + " each way");
        }
    }

    /** The image's texture, to be painted on. */
    Sheet sheetOf(Image image) {
        Texture2D texture = bind(0, image, 0);
        Pages pages = pagesOf(image);
        Sheet sheet = pages.buffer == null ? Sheet.on(texture) : new Sheet(pages.buffer, texture);
        pages.buffer = sheet.buffer();
        return sheet;
    }

    void bind(int unit, Texture2D texture) {
        try {
            renderer.setTexture(unit, texture);
        } catch (TextureUnitException e) {
            throw new IllegalStateException("OpenGL 3.2 always has sixteen texture units", e);
        }
    }

    Texture2D bind(int unit, Image image, int page) {
        Pages pages = pagesOf(image);
        pages.lastUsed = frame;
        Texture2D texture = pages.textures[page];
        if (texture == null || pages.revisions[page] != image.revision()) {
            pages.revisions[page] = image.revision();
            texture = stage(image, page, texture);
            pages.textures[page] = texture;
        }
        bind(unit, texture);
        // Binding has uploaded the pixels, and the texture must not keep an outgrown staging buffer alive.
        texture.getImage().getData().clear();
        return texture;
    }

    private Pages pagesOf(Image image) {
        Pages pages = byImage.get(image);
        if (pages == null) {
            pages = new Pages(image, pagesOver(image.width(), pageSize) * pagesOver(image.height(), pageSize));
            byImage.put(image, pages);
            all.add(pages);
        }
        return pages;
    }

    /** Gives a page's pixels to its texture, which is made if need be, for the next binding to upload. */
    private Texture2D stage(Image image, int page, @Nullable Texture2D old) {
        int columns = pagesOver(image.width(), pageSize);
        int left = page % columns * pageSize;
        int top = page / columns * pageSize;
        int width = Math.min(pageSize, image.width() - left);
        int height = Math.min(pageSize, image.height() - top);
        if (stagingPixels.capacity() < width * height) {
            staging = BufferUtils.createByteBuffer(width * height * Integer.BYTES);
            stagingPixels = staging.asIntBuffer();
        }
        for (int row = 0; row < height; row++) {
            stagingPixels.put(row * width, image.pixels(), (top + row) * image.width() + left, width);
        }
        // In memory, 0xAARRGGBB is blue, green, red, alpha.
        Texture2D texture = old != null ? old : blank(width, height, Format.BGRA8);
        texture.getImage().setData(staging);
        return texture;
    }

    /** Frees the textures of images that have been collected, or not drawn for a while. */
    void endFrame() {
        frame++;
        for (int i = all.size() - 1; i >= 0; i--) {
            Pages pages = all.get(i);
            if (pages.image.refersTo(null) || frame - pages.lastUsed > IDLE_FRAMES) {
                free(pages);
                all.set(i, all.get(all.size() - 1));
                all.remove(all.size() - 1);
            }
        }
    }

    private void free(Pages pages) {
        byImage.remove(pages.image.get());
        if (pages.buffer != null) {
            pages.buffer.dispose();
        }
        for (Texture2D texture : pages.textures) {
            if (texture != null) {
                texture.getImage().dispose();
            }
        }
    }
}
