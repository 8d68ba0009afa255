package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.View;
import dev.hotcart.api.asset.Shader;
import org.jspecify.annotations.Nullable;

/**
 * The chain that makes a shader ready, each time that one is drawn with. Its first link reads {@code shaders/NAME.glsl} and sets
 * the time. Other links set values from the view, for any shader that a level, a sprite or a setting uses.
 *
 * <pre>{@code
 * registry.link("gloom", Shading.class, (world, shading, next) -> {
 *     if (shading.name.equals("grade")) {
 *         shading.set("saturation", shading.view.singleton(Mood.class).cheer);
 *     }
 *     next.pass();
 * });
 * }</pre>
 */
public final class Shading {
    /** The folder of the assets that shaders are read from. */
    public static final String FOLDER = "shaders";

    public final View view;

    /** The shader's name. */
    public final String name;

    /** The values that were written after the name, such as {@code height=2 tint=#602a72a0}. */
    public final String values;

    /** What it is for, or {@link Entity#NONE} for a layer or the picture. */
    public final Entity entity;

    /** The answer. It is null if the shader is missing or broken, which has been reported. */
    public @Nullable Shader shader;

    private Shading(View view, String line, Entity entity) {
        int space = line.indexOf(' ');
        this.view = view;
        this.name = Names.asset(FOLDER, space < 0 ? line : line.substring(0, space));
        this.values = space < 0 ? "" : line.substring(space + 1);
        this.entity = entity;
    }

    /** The shader for a name and any values after it, or null if there is none. */
    public static @Nullable Shader of(View view, String line, Entity entity) {
        return line.isBlank() ? null : view.world().run(new Shading(view, line.strip(), entity)).shader;
    }

    public static @Nullable Shader of(View view, String line) {
        return of(view, line, Entity.NONE);
    }

    public void set(String uniform, double... value) {
        shader = shader == null ? null : shader.with(uniform, value);
    }
}
