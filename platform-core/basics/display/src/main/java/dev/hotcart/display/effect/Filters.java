package dev.hotcart.display.effect;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shading;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The shaders that need no code: a zone's, the map's, and those of the settings. */
final class Filters {
    /** Over the whole level, and under all of the screen. */
    private static final int OF_MAP = Integer.MIN_VALUE;

    /** A game that has a shader of this name is seen through it, menus and all. */
    private static final String PICTURE = "picture";

    private final Resource<Boolean> present;
    private final DoubleSupplier brightness;
    private final DoubleSupplier contrast;
    private final DoubleSupplier saturation;
    private final DoubleSupplier crt;

    /** A box of the level that is seen through a shader. */
    @Named("shaderZone")
    static final class Zone {
        double left;
        double top;
        double width;
        double height;
        String shader = "";
    }

    private Filters(Registry registry, Resource<Boolean> present) {
        this.present = present;
        brightness = registry.tunable("brightness", 1.0, 0, 4, "Brightness of the level's picture");
        contrast = registry.tunable("contrast", 1.0, 0, 4, "Contrast of the level's picture");
        saturation = registry.tunable("saturation", 1.0, 0, 4, "Strength of the level's colours; 0 is grey");
        crt = registry.tunable("crt", 0.0, 0, 1, "How much the picture looks like a tube television's; 0 turns it off");
    }

    static void register(Registry registry, Resource<Boolean> present) {
        Filters filters = new Filters(registry, present);
        registry.component(Zone.class);
        registry.kind("shader-zone", Filters::spawn).with(ShaderLibrary.SHADER);
        registry.on(
                "checkShader",
                LevelStarted.class,
                (world, started) -> ShaderLibrary.SHADER.from(world.level().properties()));
        registry.draw("shaderZones", Filters::drawZones);
        registry.draw("filters", filters::draw);
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        Zone zone = world.add(spawn.entity(), new Zone());
        zone.left = box.left();
        zone.top = box.top();
        zone.width = box.width();
        zone.height = box.height();
        zone.shader = spawn.get(ShaderLibrary.SHADER);
        if (zone.shader.isBlank() || box.width() <= 0 || box.height() <= 0) {
            spawn.warn("it does nothing; draw it as a rectangle, and give it a \"shader\" such as water");
        }
    }

    private static void drawZones(View view, Canvas canvas) {
        Store<Zone> zones = view.world().store(Zone.class);
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.at(i);
            boolean seen = zone.left < canvas.cameraLeft() + canvas.cameraWidth()
                    && zone.left + zone.width > canvas.cameraLeft()
                    && zone.top < canvas.cameraTop() + canvas.cameraHeight()
                    && zone.top + zone.height > canvas.cameraTop();
            Shader shader = seen ? Shading.of(view, zone.shader, zones.entity(i)) : null;
            if (shader != null) {
                canvas.world(Layers.OVERLAY - 1).filter(shader, zone.left, zone.top, zone.width, zone.height);
            }
        }
    }

    private void draw(View view, Canvas canvas) {
        cover(
                canvas,
                OF_MAP,
                Shading.of(view, ShaderLibrary.SHADER.from(view.world().level().properties())));
        boolean graded = brightness.getAsDouble() != 1 || contrast.getAsDouble() != 1 || saturation.getAsDouble() != 1;
        Shader grade = graded ? Shading.of(view, "grade") : null;
        if (grade != null) {
            cover(
                    canvas,
                    OF_MAP,
                    grade.with("brightness", brightness.getAsDouble())
                            .with("contrast", contrast.getAsDouble())
                            .with("saturation", saturation.getAsDouble()));
        }
        cover(canvas, Integer.MAX_VALUE, present.get(PICTURE) ? Shading.of(view, PICTURE) : null);
        Shader tube = crt.getAsDouble() > 0 ? Shading.of(view, "crt") : null;
        cover(canvas, Integer.MAX_VALUE, tube == null ? null : tube.with("strength", crt.getAsDouble()));
    }

    private static void cover(Canvas canvas, int layer, @Nullable Shader shader) {
        if (shader != null) {
            canvas.screen(layer).filter(shader, 0, 0, canvas.width(), canvas.height());
        }
    }
}
