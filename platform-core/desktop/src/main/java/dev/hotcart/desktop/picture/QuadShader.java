package dev.hotcart.desktop.picture;

import com.jme3.shader.Shader;

/** The program that paints {@link Quads}. Its colours are premultiplied by their alpha. */
final class QuadShader {
    private static final String VERTEX = """
            uniform vec4 g_Placing;
            in vec2 inPosition;
            in vec4 inTexCoord;
            in vec4 inColor;
            flat out vec4 hc_region;
            out vec2 hc_texel;
            out vec4 hc_tint;

            void main() {
                int corner = gl_VertexID & 3;
                hc_region = inTexCoord;
                hc_texel = vec2(corner == 1 || corner == 2, corner >= 2) * hc_region.zw;
                hc_tint = vec4(inColor.bgr * inColor.a, inColor.a);
                gl_Position = vec4(inPosition * g_Placing.xy + g_Placing.zw, 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D m_Page;
            flat in vec4 hc_region;
            in vec2 hc_texel;
            in vec4 hc_tint;
            out vec4 outFragColor;

            // Settles which texel is meant when a pixel's centre falls between two.
            const float NUDGE = 1.0 / 1024.0;

            void main() {
                outFragColor = hc_tint;
                if (hc_region.z > 0.0) {
                    // Held inside the region, so that a neighbour on the sheet never bleeds in.
                    vec2 inside = clamp(floor(hc_texel + NUDGE), vec2(0.0), hc_region.zw - 1.0);
                    vec4 colour = texelFetch(m_Page, ivec2(hc_region.xy + inside), 0);
                    outFragColor *= vec4(colour.rgb * colour.a, colour.a);
                }
            }
            """;

    private QuadShader() {}

    static Shader create() {
        return create(FRAGMENT);
    }

    /** The program with another fragment shader. */
    static Shader create(String fragment) {
        Shader shader = new Shader();
        shader.addSource(Shader.ShaderType.Vertex, "quad.vert", VERTEX, "", "GLSL150");
        shader.addSource(Shader.ShaderType.Fragment, "quad.frag", fragment, "", "GLSL150");
        return shader;
    }
}
