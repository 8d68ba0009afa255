package dev.hotcart.desktop.picture;

import static java.util.Objects.requireNonNull;

import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendFunc;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Limits;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.shader.Shader;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image.Format;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Blend;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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
    private final FrameBuffer picture;
    private final Shader shader;
    private final QuadMesh mesh;
    private final Textures textures;
    private final RunOrder order = new RunOrder();
    private final Map<Blend, RenderState> blends = new EnumMap<>(Blend.class);
    private final ColorRGBA background = new ColorRGBA();
    private final Batches.Target drawCall = this::draw;

    /** Tools are painted straight into the window, with so many real pixels to each of theirs. */
    private final Shader toolShader = QuadShader.create();

    private int toolUnit = 1;

    /** The window's height while tools are being painted, and otherwise 0. */
    private int toolTop;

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
        picture = new FrameBuffer(width, height, 1);
        picture.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Format.RGBA8));
        shader = QuadShader.create();
        QuadShader.project(shader, width, height, false);
        mesh = new QuadMesh(renderer);
        textures = new Textures(renderer, pageSize);
        blends.put(Blend.NORMAL, blending(BlendFunc.One, BlendFunc.One_Minus_Src_Alpha));
        blends.put(Blend.ADD, blending(BlendFunc.One, BlendFunc.One));
        blends.put(Blend.MULTIPLY, blending(BlendFunc.Dst_Color, BlendFunc.One_Minus_Src_Alpha));
        blends.put(Blend.SCREEN, blending(BlendFunc.One, BlendFunc.One_Minus_Src_Color));
    }

    /** The factors are for premultiplied colours. The picture's own alpha is left opaque. */
    private static RenderState blending(BlendFunc source, BlendFunc behind) {
        RenderState state = new RenderState();
        state.setDepthTest(false);
        state.setDepthWrite(false);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setBlendMode(RenderState.BlendMode.Custom);
        state.setCustomBlendFactors(source, behind, BlendFunc.Zero, BlendFunc.One);
        return state;
    }

    /** An empty canvas that this painter can paint. */
    public Drawing newDrawing() {
        return new Drawing(width, height, pageSize);
    }

    /** An empty canvas for tools, in place of the last. */
    public Drawing newTools(int across, int down, int unit) {
        QuadShader.project(toolShader, across, down, true);
        toolUnit = unit;
        return new Drawing(across, down, pageSize);
    }

    /** Paints tools over what {@link #enlarge} has put in the window. */
    public void paintTools(Drawing tools, int windowHeight) {
        int down = tools.height() * toolUnit;
        renderer.setViewPort(0, windowHeight - down, tools.width() * toolUnit, down);
        toolTop = windowHeight;
        paint(tools.quads(), toolShader);
        toolTop = 0;
    }

    /** Replaces the picture with a drawing. */
    public void paint(Drawing drawing) {
        renderer.setFrameBuffer(picture);
        renderer.setViewPort(0, 0, width, height);
        clear(drawing.background());
        paint(drawing.quads(), shader);
    }

    private void paint(Quads quads, Shader program) {
        if (quads.count() > 0) {
            int[] sorted = order.sort(quads.runs());
            renderer.setShader(program);
            mesh.upload(quads, sorted);
            Batches.draw(quads, sorted, drawCall);
        }
    }

    private void clear(int rgb) {
        renderer.clearClipRect();
        renderer.setBackgroundColor(background.fromIntARGB(0xFF000000 | rgb));
        renderer.clearBuffers(true, false, false);
    }

    private void draw(int firstQuad, int quads, @Nullable Image image, int page, Blend blend, long clip) {
        if (image != null) {
            textures.bind(image, page);
        }
        renderer.applyRenderState(blends.get(blend));
        int left = Clip.left(clip);
        int top = Clip.top(clip);
        int across = Clip.right(clip) - left;
        int down = Clip.bottom(clip) - top;
        if (toolTop == 0) {
            renderer.setClipRect(left, top, across, down);
        } else {
            renderer.setClipRect(
                    left * toolUnit, toolTop - (top + down) * toolUnit, across * toolUnit, down * toolUnit);
        }
        mesh.draw(firstQuad, quads);
    }

    /** Reads back the picture that was painted last. */
    public Image read() {
        ByteBuffer bytes = BufferUtils.createByteBuffer(width * height * Integer.BYTES);
        renderer.readFrameBufferWithFormat(picture, bytes, Format.BGRA8);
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
        clear(0);
        // Straight to OpenGL, because the engine's copy can neither place nor flip.
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, picture.getId());
        int right = left + (int) Math.round(width * scale);
        int bottom = top - (int) Math.round(height * scale);
        int filter = scale == Math.rint(scale) || scale > 2 ? GL11.GL_NEAREST : GL11.GL_LINEAR;
        GL30.glBlitFramebuffer(0, 0, width, height, left, top, right, bottom, GL11.GL_COLOR_BUFFER_BIT, filter);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, 0);
    }

    /** Counts a displayed frame, and frees the textures that are no longer needed. */
    public void endFrame() {
        textures.endFrame();
    }
}
