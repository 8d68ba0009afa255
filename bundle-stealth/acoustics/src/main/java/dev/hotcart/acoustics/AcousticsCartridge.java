package dev.hotcart.acoustics;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.stealth.api.Acoustics;
import dev.hotcart.stealth.api.Muffler;
import java.util.function.DoubleSupplier;
import org.osgi.service.component.annotations.Component;

/** The {@code acoustics} bundle: walls, doors and curtains muffle sound, for guards and for the mixer alike. */
@Component
public final class AcousticsCartridge implements Cartridge {
    private static final Property<Double> MUFFLING = Property.number("muffling", 0.35, 0, 1);
    private static final double DOOR_MUFFLING = 0.6;

    @Override
    public void register(Registry registry) {
        DoubleSupplier walls = registry.tunable("wallMuffling", 0.75, 0, 1, "The share of a sound that a wall stops");
        registry.provide(Acoustics.class, new SoundPaths(walls));
        registry.trait(Kinds.DOOR, Muffler.class, (world, door) -> muffler(DOOR_MUFFLING));
        registry.component(Curtain.class);
        registry.kind("curtain", AcousticsCartridge::spawnCurtain).with(MUFFLING);
        Viewpoint viewpoint = new Viewpoint();
        registry.draw("curtains", (view, canvas) -> Curtain.drawAll(view, canvas, viewpoint));
        registry.want(Sheets.tags("curtain", "rail", "folds", "hem"));
    }

    private static void spawnCurtain(World world, Spawn spawn) {
        Box drawn = spawn.object().bounds();
        double width = drawn.width() > 0 ? drawn.width() : Curtain.TILE;
        double height = drawn.height() > 0 ? drawn.height() : 3 * Curtain.TILE;
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), width, height));
        world.add(spawn.entity(), muffler(spawn.get(MUFFLING)));
        world.add(spawn.entity(), new Curtain());
    }

    private static Muffler muffler(double amount) {
        Muffler muffler = new Muffler();
        muffler.amount = amount;
        return muffler;
    }
}
