package dev.hotcart.desktop.picture;

import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendFunc;
import dev.hotcart.api.host.Blend;
import java.util.List;
import java.util.stream.Stream;

/** The card's settings for each {@link Blend}. The factors are for premultiplied colours. */
final class Blending {
    static final RenderState REPLACE = state(BlendFunc.One, BlendFunc.Zero, BlendFunc.One, BlendFunc.Zero);

    private static final List<RenderState> OPAQUE = states(BlendFunc.Zero, BlendFunc.One);
    private static final List<RenderState> CLEAR = states(BlendFunc.One, BlendFunc.One_Minus_Src_Alpha);

    private Blending() {}

    /** @param opaque whether what is painted on keeps its alpha; otherwise that builds up */
    @SuppressWarnings("EnumOrdinal") // The lists are made in that order.
    static RenderState of(Blend blend, boolean opaque) {
        return (opaque ? OPAQUE : CLEAR).get(blend.ordinal());
    }

    private static List<RenderState> states(BlendFunc alpha, BlendFunc alphaBehind) {
        return Stream.of(Blend.values())
                .map(blend -> switch (blend) {
                    case NORMAL -> state(BlendFunc.One, BlendFunc.One_Minus_Src_Alpha, alpha, alphaBehind);
                    case ADD -> state(BlendFunc.One, BlendFunc.One, alpha, alphaBehind);
                    case MULTIPLY -> state(BlendFunc.Dst_Color, BlendFunc.One_Minus_Src_Alpha, alpha, alphaBehind);
                    case SCREEN -> state(BlendFunc.One, BlendFunc.One_Minus_Src_Color, alpha, alphaBehind);
                })
                .toList();
    }

    private static RenderState state(BlendFunc source, BlendFunc behind, BlendFunc alpha, BlendFunc alphaBehind) {
        RenderState state = new RenderState();
        state.setDepthTest(false);
        state.setDepthWrite(false);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setBlendMode(RenderState.BlendMode.Custom);
        state.setCustomBlendFactors(source, behind, alpha, alphaBehind);
        return state;
    }
}
