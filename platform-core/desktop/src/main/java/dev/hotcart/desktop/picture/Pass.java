package dev.hotcart.desktop.picture;

import static java.util.Objects.requireNonNull;

import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendFunc;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector4f;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.core.Projection;
import dev.hotcart.api.host.Blend;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the draw calls for one drawing after another. */
final class Pass implements Batches.Target {
    private final GLRenderer renderer;
    private final Textures textures;
    private final QuadMesh mesh;
    private final RunOrder order = new RunOrder();
    private final Shader plain = QuadShader.create();
    private final Map<Blend, RenderState> blends = new EnumMap<>(Blend.class);
    private final ColorRGBA background = new ColorRGBA();
    private final Vector4f placing = new Vector4f();

    private @Nullable Drawing drawing;

    /** Real pixels to each of the drawing's. */
    private int density;

    /** The window's height if it is painted on directly, and otherwise 0. */
    private int windowTop;

    /** The look that the card is set up for, or -1. */
    private int look;

    /** Real pixels to a unit of the quads, and how many real pixels of them lie before the corner. */
    private double scale;

    private int insetX;
    private int insetY;

    Pass(GLRenderer renderer, Textures textures) {
        this.renderer = renderer;
        this.textures = textures;
        mesh = new QuadMesh(renderer);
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

    /** Fills what is being painted on. */
    void clear(int argb) {
        renderer.clearClipRect();
        renderer.setBackgroundColor(background.fromIntARGB(argb));
        renderer.clearBuffers(true, false, false);
    }

    /** Replaces what is on a sheet, whose size is a whole multiple of the drawing's. */
    void paint(Drawing source, Sheet sheet) {
        sheet.bind(renderer);
        clear(0xFF000000 | source.background());
        run(source, sheet.width() / source.width(), 0);
    }

    /** Paints over what is in the window, from its top left corner. */
    void paintInWindow(Drawing source, int unit, int windowHeight) {
        int down = source.height() * unit;
        renderer.setViewPort(0, windowHeight - down, source.width() * unit, down);
        run(source, unit, windowHeight);
    }

    private void run(Drawing source, int unit, int windowHeight) {
        Quads quads = source.quads();
        if (quads.count() > 0) {
            drawing = source;
            density = unit;
            windowTop = windowHeight;
            look = -1;
            int[] sorted = order.sort(quads.runs());
            mesh.upload(quads, sorted);
            Batches.draw(quads, sorted, this);
            drawing = null;
        }
    }

    @Override
    public void draw(int firstQuad, int quads, @Nullable Image image, int page, int wanted, long clip) {
        if (wanted != look) {
            look = wanted;
            prepare(requireNonNull(drawing));
        }
        if (image != null) {
            textures.bind(image, page);
        }
        int left = real(Clip.left(clip), insetX);
        int top = real(Clip.top(clip), insetY);
        int bottom = real(Clip.bottom(clip), insetY);
        renderer.setClipRect(
                left, windowTop == 0 ? top : windowTop - bottom, real(Clip.right(clip), insetX) - left, bottom - top);
        mesh.draw(firstQuad, quads);
    }

    private int real(int edge, int inset) {
        return (int) Math.max(0, Math.round(edge * scale) - inset);
    }

    private void prepare(Drawing source) {
        Projection camera = source.projection();
        boolean inWorld = Look.isInWorld(look);
        scale = inWorld ? camera.zoom() * density : density;
        insetX = inWorld ? (int) Math.round(camera.insetX() * scale) : 0;
        insetY = inWorld ? (int) Math.round(camera.insetY() * scale) : 0;
        double across = 2.0 / (source.width() * density);
        double down = 2.0 / (source.height() * density);
        int flip = windowTop == 0 ? 1 : -1;
        placing.set((float) (scale * across), (float) (scale * down * flip), (float) (-1 - insetX * across), (float)
                ((-1 - insetY * down) * flip));
        plain.getUniform("g_Placing").setValue(VarType.Vector4, placing);
        renderer.setShader(plain);
        renderer.applyRenderState(blends.get(Look.blend(look)));
        mesh.feed();
    }
}
