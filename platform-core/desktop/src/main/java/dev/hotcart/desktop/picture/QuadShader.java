package dev.hotcart.desktop.picture;

import com.jme3.shader.Shader;

/** The program that paints {@link Quads}. Its colours are premultiplied by their alpha. */
final class QuadShader {
    private static final String VERTEX = """
            uniform vec4 g_Placing;
            in vec2 inPosition;
            in vec4 inTexCoord;
            in vec4 inColor;
            flat out vec4 region;
            out vec2 texel;
            out vec4 tint;

            void main() {
                int corner = gl_VertexID & 3;
                region = inTexCoord;
                texel = vec2(corner == 1 || corner == 2, corner >= 2) * region.zw;
                tint = vec4(inColor.bgr * inColor.a, inColor.a);
                gl_Position = vec4(inPosition * g_Placing.xy + g_Placing.zw, 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D m_Page;
            flat in vec4 region;
            in vec2 texel;
            in vec4 tint;
            out vec4 outFragColor;

            // Settles which texel is meant when a pixel's centre falls between two.
            const float NUDGE = 1.0 / 1024.0;

            void main() {
                outFragColor = tint;
                if (region.z > 0.0) {
                    // Held inside the region, so that a neighbour on the sheet never bleeds in.
                    vec2 inside = clamp(floor(texel + NUDGE), vec2(0.0), region.zw - 1.0);
                    vec4 colour = texelFetch(m_Page, ivec2(region.xy + inside), 0);
                    outFragColor *= vec4(colour.rgb * colour.a, colour.a);
                }
            }
            """;

    private QuadShader() {}

    static Shader create() {
        Shader shader = new Shader();
        shader.addSource(Shader.ShaderType.Vertex, "quad.vert", VERTEX, "", "GLSL150");
        shader.addSource(Shader.ShaderType.Fragment, "quad.frag", FRAGMENT, "", "GLSL150");
        return shader;
    }
}
