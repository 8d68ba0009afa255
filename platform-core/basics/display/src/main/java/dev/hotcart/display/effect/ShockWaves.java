package dev.hotcart.display.effect;

import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.show.Ease;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shading;
import dev.hotcart.basics.api.show.ShockWave;
import dev.hotcart.basics.api.show.Tween;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.List;

/** The rings that are spreading, and the objects that send one out when they are activated. */
final class ShockWaves {
    private static final Property<Double> RADIUS = Property.number("radius", 96, 1, 4096);
    private static final Property<Integer> TICKS = Property.integer("ticks", 30, 1, 3600);

    /** Each costs a copy of the picture. A new one replaces the oldest. */
    private static final int MOST = 8;

    final List<Ring> rings = new ArrayList<>();
    int cuts;

    record Ring(double x, double y, double radius, Tween progress) {}

    @Named("shockWaveSource")
    record Source(double x, double y, double radius, int ticks) {}

    static void register(Registry registry) {
        registry.singleton(ShockWaves.class, Scope.VIEW);
        registry.component(Source.class);
        registry.kind("shock-wave", ShockWaves::spawn).with(RADIUS, TICKS);
        registry.on("sendShockWave", Activated.class, (world, activated) -> {
            Source source = world.find(activated.entity(), Source.class);
            if (source != null) {
                world.emit(new ShockWave(source.x, source.y, source.radius, source.ticks));
                world.get(activated.entity(), Signal.class).complete = true;
            }
        });
        registry.watch(
                "beginShockWave", ShockWave.class, (view, wave) -> current(view).begin(wave));
        registry.view("spreadShockWaves", ShockWaves::spread);
        registry.draw("shockWaves", ShockWaves::draw);
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        world.add(spawn.entity(), new Source(box.centreX(), box.centreY(), spawn.get(RADIUS), spawn.get(TICKS)));
        world.add(spawn.entity(), new Signal());
    }

    private static ShockWaves current(View view) {
        ShockWaves waves = view.singleton(ShockWaves.class);
        if (waves.cuts != view.cuts()) {
            waves.cuts = view.cuts();
            waves.rings.clear();
        }
        return waves;
    }

    private void begin(ShockWave wave) {
        if (rings.size() == MOST) {
            rings.remove(0);
        }
        rings.add(new Ring(wave.x(), wave.y(), wave.radius(), new Tween().to(1, wave.ticks(), Ease.OUT)));
    }

    private static void spread(View view) {
        List<Ring> rings = current(view).rings;
        for (int i = rings.size() - 1; i >= 0 && !view.isPaused(); i--) {
            if (rings.get(i).progress.step() >= 1) {
                rings.remove(i);
            }
        }
    }

    private static void draw(View view, Canvas canvas) {
        ShockWaves waves = view.singleton(ShockWaves.class);
        for (int i = 0; i < waves.rings.size() && waves.cuts == view.cuts(); i++) {
            Ring ring = waves.rings.get(i);
            Shader shader = Shading.of(view, "shock-wave");
            if (shader != null) {
                canvas.world(Layers.OVERLAY - 1)
                        .filter(
                                shader.with("progress", ring.progress.valueAt(view.blend())),
                                ring.x - ring.radius,
                                ring.y - ring.radius,
                                2 * ring.radius,
                                2 * ring.radius);
            }
        }
    }
}
