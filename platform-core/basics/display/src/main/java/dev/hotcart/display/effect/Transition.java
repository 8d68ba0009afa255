package dev.hotcart.display.effect;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.show.Ease;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shading;
import dev.hotcart.basics.api.show.Tween;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Passes from the last picture of one level to the next level, through a shader. The new level is running meanwhile. */
final class Transition {
    /** The property of the map that is arrived in. */
    static final Property<String> PROPERTY = Property.text("transition", "");

    /** Under the HUD, and the tags that point at things. */
    private static final int LAYER = Layers.HUD - 2;

    /** Every graphics card holds a picture this large. */
    private static final int LARGEST = 2048;

    private final IntSupplier travelTicks;
    private final IntSupplier crossingTicks;

    /** The last frame with no transition in it. It is on the graphics card, and a swap leaves it black. */
    private @Nullable Image before;

    @Named("levelTransition")
    static final class State {
        Tween progress = new Tween();
        String shader = "";

        /** A later jump of the world, such as a load, ends it. */
        int cuts;
    }

    private record Arrived(String shader, boolean crossed) {}

    private Transition(Registry registry) {
        travelTicks = registry.tunable(
                "transitionTicks", 24, 0, 600, "How long one level takes to give way to the next, ticks");
        crossingTicks = registry.tunable(
                "crossingFadeTicks", 12, 0, 120, "How long a world's next map takes to fade in, ticks");
    }

    static void register(Registry registry) {
        Transition transition = new Transition(registry);
        registry.singleton(State.class, Scope.VIEW);
        registry.on("noteArrival", LevelStarted.class, Transition::note);
        registry.watch("beginTransition", Arrived.class, transition::begin);
        registry.view("transition", Transition::step);
        registry.draw("transition", transition::draw);
    }

    /** A game's first level has nothing to pass from. */
    private static void note(World world, LevelStarted started) {
        String chosen = PROPERTY.from(world.level().properties());
        if (world.tick() > 0) {
            world.emit(new Arrived(
                    !chosen.isBlank() ? chosen : started.crossed() ? "crossfade" : "fade", started.crossed()));
        }
    }

    private void begin(View view, Arrived arrived) {
        State state = view.singleton(State.class);
        state.shader = arrived.shader;
        state.cuts = view.cuts();
        state.progress.set(0).to(1, (arrived.crossed ? crossingTicks : travelTicks).getAsInt(), Ease.LINEAR);
    }

    /** It waits while the world does, so the old level stays behind a screen that opens on the way out of it. */
    private static void step(View view) {
        if (!view.isPaused()) {
            view.singleton(State.class).progress.step();
        }
    }

    private void draw(View view, Canvas canvas) {
        if (before == null) {
            int width = Math.min(view.width(), LARGEST);
            int height = Math.min(view.height(), LARGEST);
            before = new Image(width, height, new int[width * height]);
        }
        State state = view.singleton(State.class);
        Shader shader = state.progress.isDone() || state.cuts != view.cuts() ? null : Shading.of(view, state.shader);
        Pen pen = canvas.screen(LAYER);
        if (shader == null) {
            pen.copyTo(before);
            return;
        }
        if (shader.source().uniforms().containsKey("before")) {
            shader = shader.with("before", before);
        }
        pen.filter(
                shader.with("progress", state.progress.valueAt(view.isPaused() ? 0 : view.blend())),
                0,
                0,
                canvas.width(),
                canvas.height());
    }
}
