package dev.hotcart.desktop.picture;

import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image.Format;
import com.jme3.texture.Texture2D;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;

/** A texture that can be painted on. Its first row is the picture's top, so that clips and read-back need no flipping. */
record Sheet(FrameBuffer buffer, Texture2D texture) {
    static Sheet on(Texture2D texture) {
        FrameBuffer buffer = new FrameBuffer(
                texture.getImage().getWidth(), texture.getImage().getHeight(), 1);
        buffer.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
        return new Sheet(buffer, texture);
    }

    /** The old sheet if it has this size, and otherwise a new one in its place. */
    static Sheet sized(@Nullable Sheet old, int width, int height) {
        if (old != null && old.width() == width && old.height() == height) {
            return old;
        }
        if (old != null) {
            old.buffer.dispose();
            old.texture.getImage().dispose();
        }
        return on(Textures.blank(width, height, Format.RGBA8));
    }

    int width() {
        return buffer.getWidth();
    }

    int height() {
        return buffer.getHeight();
    }

    /** Makes it what is painted on. */
    void bind(GLRenderer renderer) {
        renderer.setFrameBuffer(buffer);
        renderer.setViewPort(0, 0, width(), height());
    }

    /** Copies this sheet, which is being painted on and stays so, over the whole of another. */
    void copyTo(Sheet other, GLRenderer renderer) {
        renderer.setFrameBuffer(other.buffer);
        renderer.clearClipRect();
        // Straight to OpenGL, because the engine's copy cannot stretch.
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, buffer.getId());
        GL30.glBlitFramebuffer(
                0,
                0,
                width(),
                height(),
                0,
                0,
                other.width(),
                other.height(),
                GL11.GL_COLOR_BUFFER_BIT,
                GL11.GL_NEAREST);
        bind(renderer);
    }
}
