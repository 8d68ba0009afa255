package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A GLSL function that colours pixels, with values for its uniforms. It is immutable: {@code with} returns another. The window
 * compiles it when it is first drawn with, and reports a value for which there is no uniform.
 *
 * <pre>{@code
 * canvas.world(Layers.EFFECTS).filter(haze.with("strength", heat), x, y, width, height);
 * }</pre>
 */
public record Shader(Source source, Map<String, List<Double>> numbers, Map<String, Image> pictures) {
    /** The uniform that every shader has for the time, in seconds. */
    public static final String TIME = "time";

    /**
     * A shader's file.
     *
     * @param fine whether it asks for the window's own pixels, with {@code #pragma fine}
     */
    public record Source(String file, String text, Map<String, Uniform> uniforms, boolean fine) {}

    /** A uniform, which starts with one number for each component, or with none if it is a picture. */
    public record Uniform(boolean whole, List<Double> initial) {
        public boolean isPicture() {
            return initial.isEmpty();
        }
    }

    /** Reads a shader. A mistake that shows without a graphics card is a {@link Problem} with the file and the line. */
    public static Shader parse(String file, String text) {
        return new Shader(ShaderText.parse(file, text), Map.of(), Map.of());
    }

    /** Sets a number or a vector. One number fills a whole vector. */
    public Shader with(String uniform, double... value) {
        Map<String, List<Double>> changed = new HashMap<>(numbers);
        changed.put(uniform, Arrays.stream(value).boxed().toList());
        return new Shader(source, Map.copyOf(changed), pictures);
    }

    /** Sets a {@code vec3} or a {@code vec4} to a colour given as {@code 0xAARRGGBB}. */
    public Shader withColour(String uniform, int argb) {
        return with(
                uniform,
                (argb >> 16 & 0xFF) / 255.0,
                (argb >> 8 & 0xFF) / 255.0,
                (argb & 0xFF) / 255.0,
                (argb >>> 24) / 255.0);
    }

    /** Sets a {@code sampler2D}. */
    public Shader with(String uniform, Image picture) {
        Map<String, Image> changed = new HashMap<>(pictures);
        changed.put(uniform, picture);
        return new Shader(source, numbers, Map.copyOf(changed));
    }
}
