package dev.hotcart.desktop.picture;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Shader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A shader that has compiled. Its uniforms go straight to OpenGL, because the engine takes only names of its own pattern. */
final class Program {
    static final int PALETTE_UNIT = 1;

    private static final Logger LOG = LoggerFactory.getLogger(Program.class);
    private static final Image CLEAR = new Image(1, 1, new int[1]);

    /** The drivers write 0:12(5): error, 0(12) : error, and ERROR: 0:12:. */
    private static final Pattern COMPLAINT = Pattern.compile("\\b0[:(](\\d+)[^:\\n]*:\\s*(?:error[^:\\n]*:\\s*)?(.*)");

    private static final String BEFORE = """
            uniform float time;
            uniform float detail;
            uniform vec2 origin;
            vec2 size;
            uniform sampler2D m_Page;
            uniform sampler2D hc_palette;
            uniform int hc_row;
            uniform vec4 hc_flash;
            uniform vec4 hc_area;
            uniform bool hc_straight;
            flat in vec4 hc_region;
            in vec2 hc_texel;
            in vec4 hc_tint;
            out vec4 outFragColor;
            const float hc_nudge = 1.0 / 1024.0;

            vec4 source(vec2 at) {
                if (hc_area.z > 0.0) {
                    ivec2 pixel = ivec2(floor(hc_area.xy + at * detail + hc_nudge));
                    vec4 under = texelFetch(m_Page, clamp(pixel, ivec2(0), textureSize(m_Page, 0) - 1), 0);
                    return under.a > 0.0 ? vec4(under.rgb / under.a, under.a) : vec4(0.0);
                }
                if (hc_region.z == 0.0) {
                    return vec4(1.0);
                }
                if (at.x < 0.0 || at.y < 0.0 || at.x >= size.x || at.y >= size.y) {
                    return vec4(0.0);
                }
                vec4 colour = texelFetch(m_Page, ivec2(hc_region.xy + floor(at)), 0);
                int columns = hc_row > 0 ? textureSize(hc_palette, 0).x : 0;
                for (int i = 0; i < columns; i++) {
                    vec4 old = texelFetch(hc_palette, ivec2(i, 0), 0);
                    if (old.a > 0.0 && old.rgb == colour.rgb) {
                        return texelFetch(hc_palette, ivec2(i, hc_row), 0) * vec4(1.0, 1.0, 1.0, colour.a);
                    }
                }
                return colour;
            }
            """;

    private static final String AFTER = """

            void main() {
                vec2 at;
                if (hc_area.z > 0.0) {
                    size = hc_area.zw;
                    at = (gl_FragCoord.xy - hc_area.xy) / detail;
                } else {
                    size = max(hc_region.zw, 1.0);
                    at = clamp(hc_texel + hc_nudge, vec2(0.0), size - hc_nudge);
                }
                vec4 colour = clamp(effect(at), 0.0, 1.0);
                outFragColor = vec4(colour.rgb * colour.a, colour.a) * hc_tint;
                outFragColor.rgb = mix(outFragColor.rgb, hc_flash.rgb * outFragColor.a, hc_flash.a);
                if (hc_straight) {
                    outFragColor = colour;
                }
            }
            """;

    private final Shader.Source source;
    private final com.jme3.shader.Shader linked;
    private final Map<String, Integer> places = new HashMap<>();
    private final Set<String> reported = new HashSet<>(Set.of(Shader.TIME));

    /** A shader that does not compile is a {@link Problem} with its file and line. */
    Program(Shader.Source source) {
        this.source = source;
        String text = BEFORE + source.text() + AFTER;
        tryOut("#version 150 core\n" + text);
        linked = QuadShader.create(text);
    }

    /** Compiles it once without the engine, which would log the whole text and give its own numbers to the lines. */
    private void tryOut(String text) {
        int shader = GL20.glCreateShader(GL20.GL_FRAGMENT_SHADER);
        GL20.glShaderSource(shader, text);
        GL20.glCompileShader(shader);
        boolean compiled = GL20.glGetShaderi(shader, GL20.GL_COMPILE_STATUS) == GL11.GL_TRUE;
        String log = GL20.glGetShaderInfoLog(shader);
        GL20.glDeleteShader(shader);
        if (!compiled) {
            throw new Problem(source.file() + ":" + firstError(log));
        }
    }

    private String firstError(String log) {
        String error = log.lines()
                .filter(line -> line.matches("(?i).*\\berror\\b.*"))
                .findFirst()
                .orElse(log.strip());
        Matcher parts = COMPLAINT.matcher(error);
        if (!parts.find()) {
            return " " + error;
        }
        long line = Long.parseLong(parts.group(1)) - 1 - BEFORE.lines().count();
        return Math.max(1, Math.min(line, source.text().lines().count())) + ": " + parts.group(2);
    }

    com.jme3.shader.Shader linked() {
        return linked;
    }

    /** Where a uniform is. The program must have been bound. */
    int place(String uniform) {
        return places.computeIfAbsent(uniform, name -> GL20.glGetUniformLocation(linked.getId(), name));
    }

    /** Gives each of the file's uniforms its value, which may have been meant for a later version of the file. */
    void set(Shader shader, Textures textures) {
        shader.numbers().keySet().forEach(this::check);
        shader.pictures().keySet().forEach(this::check);
        GL20.glUniform1f(place(Shader.TIME), component(shader.numbers().get(Shader.TIME), List.of(0.0), 0));
        int unit = PALETTE_UNIT;
        for (Map.Entry<String, Shader.Uniform> entry : source.uniforms().entrySet()) {
            String name = entry.getKey();
            if (entry.getValue().isPicture()) {
                textures.bind(++unit, shader.pictures().getOrDefault(name, CLEAR), 0);
                GL20.glUniform1i(place(name), unit);
            } else {
                set(place(name), entry.getValue(), shader.numbers().get(name));
            }
        }
    }

    private static void set(int place, Shader.Uniform uniform, @Nullable List<Double> given) {
        float[] value = new float[uniform.initial().size()];
        for (int i = 0; i < value.length; i++) {
            value[i] = component(given, uniform.initial(), i);
        }
        switch (uniform.whole() ? 0 : value.length) {
            case 0 -> GL20.glUniform1i(place, Math.round(value[0]));
            case 1 -> GL20.glUniform1fv(place, value);
            case 2 -> GL20.glUniform2fv(place, value);
            case 3 -> GL20.glUniform3fv(place, value);
            default -> GL20.glUniform4fv(place, value);
        }
    }

    private static float component(@Nullable List<Double> given, List<Double> initial, int index) {
        if (given != null && given.size() == 1) {
            return given.get(0).floatValue();
        }
        return (given != null && index < given.size() ? given : initial)
                .get(index)
                .floatValue();
    }

    private void check(String name) {
        if (!source.uniforms().containsKey(name) && reported.add(name)) {
            String hint = Names.closeTo(name, source.uniforms().keySet())
                    .map(near -> "; did you mean \"" + near + "\"?")
                    .orElse("");
            LOG.warn("{}: it is given \"{}\", but has no such uniform{}", source.file(), name, hint);
        }
    }
}
