package dev.hotcart.desktop.picture;

import static java.util.Objects.requireNonNull;

import com.jme3.renderer.Limits;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.texture.Image.Format;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;

/** Paints drawings into a framebuffer of the game's resolution. Use it on the thread that has the OpenGL context. */
public final class Painter {
    /** Pages are no larger even where they could be, so that every card paints alike and uploads stay short. */
    private static final int LARGEST_PAGE = 4096;

    private final GLRenderer renderer;
    private final int width;
    private final int height;
    private final int pageSize;
    private final int mostDensity;
    private final Textures textures;
    private final Pass pass;
    private Sheet picture;

    /** Tools are painted straight into the window, with so many real pixels to each of theirs. */
    private int toolUnit = 1;

    public Painter(GLRenderer renderer, int width, int height) {
        int limit = requireNonNull(renderer.getLimits().get(Limits.TextureSize));
        if (width > limit || height > limit) {
            throw new Problem("A picture of " + width + " x " + height + " pixels is too large for this graphics card;"
                    + " use at most " + limit + " each way.");
        }
        this.renderer = renderer;
        this.width = width;
        this.height = height;
        pageSize = Math.min(limit, LARGEST_PAGE);
        mostDensity = limit / Math.max(width, height);
        picture = Sheet.sized(null, width, height);
        textures = new Textures(renderer, pageSize);
        pass = new Pass(renderer, textures);
    }

    /** An empty canvas that this painter can paint. */
    public Drawing newDrawing() {
        return new Drawing(width, height, pageSize);
    }

    /** An empty canvas for tools, in place of the last. */
    public Drawing newTools(int across, int down, int unit) {
        toolUnit = unit;
        return new Drawing(across, down, pageSize);
    }

    /** Paints tools over what {@link #enlarge} has put in the window. */
    public void paintTools(Drawing tools, int windowHeight) {
        pass.paintInWindow(tools, toolUnit, windowHeight);
    }

    /**
     * Replaces the picture with a drawing.
     *
     * @param scale how far it will be enlarged; a drawing with fine detail is painted that large
     */
    public void paint(Drawing drawing, double scale) {
        int density = drawing.isFine() ? Math.min((int) Math.ceil(scale), mostDensity) : 1;
        picture = Sheet.sized(picture, width * density, height * density);
        pass.paint(drawing, picture, 0xFF000000);
    }

    /** Reads back the picture that was painted last, at a scale of 1. */
    public Image read() {
        ByteBuffer bytes = BufferUtils.createByteBuffer(width * height * Integer.BYTES);
        renderer.readFrameBufferWithFormat(picture.buffer(), bytes, Format.BGRA8);
        int[] pixels = new int[width * height];
        bytes.asIntBuffer().get(pixels);
        return new Image(width, height, pixels);
    }

    /** Reads back what is about to be shown in the window. */
    public Image readWindow(int across, int down) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(across * down * Integer.BYTES);
        renderer.setViewPort(0, 0, across, down);
        renderer.readFrameBufferWithFormat(null, bytes, Format.BGRA8);
        int[] pixels = new int[across * down];
        for (int row = 0; row < down; row++) {
            bytes.asIntBuffer().get((down - 1 - row) * across, pixels, row * across, across);
        }
        return new Image(across, down, pixels);
    }

    /**
     * Copies the picture to the window, on black.
     *
     * @param left the pixels between the window's left edge and the picture's
     * @param top the pixels between the window's bottom edge and the picture's top
     */
    public void enlarge(double scale, int left, int top) {
        renderer.setFrameBuffer(null);
        pass.clear(0xFF000000);
        // Straight to OpenGL, because the engine's copy can neither place nor flip.
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, picture.buffer().getId());
        int right = left + (int) Math.round(width * scale);
        int bottom = top - (int) Math.round(height * scale);
        double stretch = scale * width / picture.width();
        int filter = stretch == Math.rint(stretch) || stretch > 2 ? GL11.GL_NEAREST : GL11.GL_LINEAR;
        GL30.glBlitFramebuffer(
                0, 0, picture.width(), picture.height(), left, top, right, bottom, GL11.GL_COLOR_BUFFER_BIT, filter);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, 0);
    }

    /** Counts a displayed frame, and frees the textures that are no longer needed. */
    public void endFrame() {
        textures.endFrame();
    }
}
