package dev.hotcart.light;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Lighting;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.osgi.service.component.annotations.Component;

/** The {@code light} bundle: the default lighting, lamps, and the darkness that is drawn. */
@Component
public final class Lights implements Cartridge {
    private static final Property<Double> AMBIENT = Property.number("ambient", Falloff.FULL, 0, Falloff.FULL);

    /** The gem's pictures: an eye that opens as the light grows. */
    private static final List<String> GEM = List.of("dark", "dim", "half", "bright", "full");

    /** The gem shows this many pixels from a watcher, which is well before the watcher comes into the picture. */
    private static final int WATCHED = 448;

    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        LevelLighting light = new LevelLighting(registry.perLevel(Lights::ambient));
        registry.provide(Lighting.class, light);
        // A wrong property refuses the level now, and not when somebody first looks.
        registry.on("readAmbient", LevelStarted.class, (world, started) -> light.ambient(world));
        registry.alias("light", (world, entity) -> {
            Body body = world.find(entity, Body.class);
            return body == null ? null : (Object) world.service(Lighting.class).luminanceOn(world, entity, body);
        });
        Lamp.register(registry);

        registry.draw("light", new LightMap(light)::draw);
        registry.link("gem", Hud.class, (world, hud, next) -> {
            showGem(world, hud);
            next.pass();
        });
        BooleanSupplier showProbe = registry.tunable("showProbe", false, "Draws the samples of the player's light");
        registry.draw("probe", (view, canvas) -> {
            if (showProbe.getAsBoolean()) {
                Probe.draw(view.world(), canvas);
            }
        });
        registry.want(Sheets.tags("gem", "dark", "dim", "half", "bright", "full"));
    }

    private static double ambient(Level level) {
        try {
            return AMBIENT.from(level.properties());
        } catch (Problem problem) {
            throw new Problem(level.file().name() + ": map " + problem.getMessage(), problem);
        }
    }

    /** The light on a player matters only while something is near enough to see them by it. */
    private static void showGem(World world, Hud hud) {
        Entity player = hud.player(world);
        Body body = world.find(player, Body.class);
        if (body != null && isWatched(world, body)) {
            double level =
                    Lengths.clamp(world.service(Lighting.class).luminanceOn(world, player, body), 0, Falloff.FULL);
            String tag = GEM.get((int) Math.round(level / Falloff.FULL * (GEM.size() - 1)));
            hud.entries().add(new Hud.Counter("light", "gem", tag, (int) level).asMeter(Falloff.FULL));
        }
    }

    private static boolean isWatched(World world, Body player) {
        Store<Eyes> watchers = world.store(Eyes.class);
        for (int i = 0; i < watchers.size(); i++) {
            Body body = world.find(watchers.entity(i), Body.class);
            if (body != null && !watchers.at(i).shut && Lengths.of(body.x - player.x, body.y - player.y) < WATCHED) {
                return true;
            }
        }
        return false;
    }
}
