package dev.hotcart.display.camera;

import dev.hotcart.api.MapCrossed;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.basics.api.show.Layers;
import java.util.function.IntSupplier;

/** Brings a map that has been crossed into up from black, which softens the camera's cut. */
final class CrossingFade {
    int ticksLeft;

    static void register(Registry registry) {
        IntSupplier ticks = registry.tunable(
                "crossingFadeTicks", 12, 0, 120, "How long a world's next map takes to fade in, ticks");
        registry.singleton(CrossingFade.class, Scope.VIEW);
        registry.watch(
                "beginFade",
                MapCrossed.class,
                (view, crossed) -> view.singleton(CrossingFade.class).ticksLeft = ticks.getAsInt());
        registry.view("fadeIn", view -> {
            CrossingFade fade = view.singleton(CrossingFade.class);
            fade.ticksLeft = Math.max(0, fade.ticksLeft - 1);
        });
        registry.draw("crossingFade", (view, canvas) -> {
            int left = view.singleton(CrossingFade.class).ticksLeft;
            if (left > 0) {
                int alpha = 255 * left / Math.max(left, ticks.getAsInt());
                canvas.screen(Layers.HUD - 1).tint(alpha << 24).rectangle(0, 0, view.width(), view.height());
            }
        });
    }
}
