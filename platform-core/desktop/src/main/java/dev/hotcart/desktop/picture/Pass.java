package dev.hotcart.desktop.picture;

import static java.util.Objects.requireNonNull;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector4f;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.shader.VarType;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.core.Projection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL20;

/** Makes the draw calls for one drawing after another. */
final class Pass implements Batches.Target {
    private final GLRenderer renderer;
    private final Textures textures;
    private final QuadMesh mesh;
    private final RunOrder order = new RunOrder();
    private final com.jme3.shader.Shader plain = QuadShader.create();
    private final Programs programs;
    private final SpareSheets layers = new SpareSheets();
    private final SpareSheets copies = new SpareSheets();
    private final ColorRGBA background = new ColorRGBA();
    private final Vector4f placing = new Vector4f();

    private @Nullable Drawing drawing;

    /** The drawing's sheet, and the one that is painted on now, which may be a layer's. The window is neither. */
    private @Nullable Sheet base;

    private @Nullable Sheet target;
    private boolean opaque;

    /** Whether the look's quads are drawn. Some only mark a place in the order. */
    private boolean visible;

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
        programs = new Programs(renderer);
    }

    /** Fills what is being painted on. */
    void clear(int argb) {
        renderer.clearClipRect();
        renderer.setBackgroundColor(background.fromIntARGB(argb));
        renderer.clearBuffers(true, false, false);
    }

    /**
     * Replaces what is on a sheet, whose size is a whole multiple of the drawing's.
     *
     * @param backing the alpha behind everything: 0xFF000000 or 0
     */
    void paint(Drawing source, Sheet sheet, int backing) {
        paintOffscreen(source);
        sheet.bind(renderer);
        clear(backing | source.background());
        base = sheet;
        target = sheet;
        opaque = backing != 0;
        run(source, sheet.width() / source.width(), 0);
    }

    private void paintOffscreen(Drawing source) {
        for (int i = 0; i < source.offscreen().size(); i++) {
            Drawing.Offscreen offscreen = source.offscreen().get(i);
            paint(offscreen.drawing(), textures.sheetOf(offscreen.picture()), 0);
        }
    }

    /** Paints over what is in the window, from its top left corner. */
    void paintInWindow(Drawing source, int unit, int windowHeight) {
        paintOffscreen(source);
        int down = source.height() * unit;
        renderer.setFrameBuffer(null);
        renderer.setViewPort(0, windowHeight - down, source.width() * unit, down);
        base = null;
        target = null;
        opaque = true;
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
            Drawing source = requireNonNull(drawing);
            place(source);
            visible = apply(source.quads().effects().find(Look.effect(look)));
        }
        if (!visible) {
            return;
        }
        if (image != null) {
            textures.bind(0, image, page);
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

    private void place(Drawing source) {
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
    }

    /** Sets the card up for the look, and returns whether its quads are to be drawn. */
    private boolean apply(@Nullable Effect effect) {
        if (effect == null) {
            bind(plain);
        } else if (effect instanceof Effect.Recolouring recolouring) {
            recolour(recolouring);
        } else if (base == null || target == null || !applyToSheet(effect, base, target)) {
            return false;
        }
        renderer.applyRenderState(
                effect == Effect.Mark.STRAIGHTEN
                        ? Blending.REPLACE
                        : Blending.of(Look.blend(look), opaque && Objects.equals(target, base)));
        return true;
    }

    private void recolour(Effect.Recolouring effect) {
        Program program = use(effect.shader());
        int flash = effect.flash();
        GL20.glUniform4f(
                program.place("hc_flash"),
                (flash >> 16 & 0xFF) / 255f,
                (flash >> 8 & 0xFF) / 255f,
                (flash & 0xFF) / 255f,
                (flash >>> 24) / 255f);
        Image palette = effect.palette();
        if (palette != null) {
            textures.bind(Program.PALETTE_UNIT, palette, 0);
            GL20.glUniform1i(program.place("hc_row"), effect.row());
        }
    }

    private boolean applyToSheet(Effect effect, Sheet whole, Sheet current) {
        boolean inLayer = !current.equals(whole);
        if (effect instanceof Effect.Copy copy) {
            current.copyTo(textures.sheetOf(copy.picture()), renderer);
            return false;
        }
        if (effect == Effect.Mark.BEGIN_LAYER) {
            target = layers.like(whole);
            target.bind(renderer);
            clear(0);
            return false;
        }
        Effect.Filter filter = effect instanceof Effect.Filter given
                ? given
                : new Effect.Filter(Programs.UNCHANGED, false, 0, 0, whole.width(), whole.height(), 0, 0);
        if (filter.endsLayer() && !inLayer) {
            return false;
        }
        Sheet source = current;
        if (filter.endsLayer()) {
            target = whole;
            whole.bind(renderer);
        } else {
            source = copies.like(whole);
            current.copyTo(source, renderer);
        }
        Program program = use(filter.shader());
        textures.bind(0, source.texture());
        GL20.glUniform4f(
                program.place("hc_area"),
                (float) (filter.left() * scale - insetX),
                (float) (filter.top() * scale - insetY),
                (float) filter.width(),
                (float) filter.height());
        GL20.glUniform2f(program.place("origin"), (float) filter.originX(), (float) filter.originY());
        GL20.glUniform1i(program.place("hc_straight"), effect == Effect.Mark.STRAIGHTEN ? 1 : 0);
        return true;
    }

    /** Binds a shader's program, with nothing else done to the pixels. */
    private Program use(@Nullable Shader wanted) {
        Shader shader = wanted == null || programs.find(wanted.source()) == null ? Programs.UNCHANGED : wanted;
        Program program = requireNonNull(programs.find(shader.source()));
        bind(program.linked());
        program.set(shader, textures);
        GL20.glUniform1f(program.place("detail"), (float) scale);
        GL20.glUniform2f(program.place("origin"), 0, 0);
        GL20.glUniform4f(program.place("hc_area"), 0, 0, 0, 0);
        GL20.glUniform4f(program.place("hc_flash"), 0, 0, 0, 0);
        GL20.glUniform1i(program.place("hc_palette"), Program.PALETTE_UNIT);
        GL20.glUniform1i(program.place("hc_row"), 0);
        GL20.glUniform1i(program.place("hc_straight"), 0);
        return program;
    }

    private void bind(com.jme3.shader.Shader program) {
        program.getUniform("g_Placing").setValue(VarType.Vector4, placing);
        renderer.setShader(program);
        mesh.feed();
    }
}
