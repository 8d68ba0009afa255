package dev.hotcart.objects.smash;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.objects.prop.Paving;

/** Cracked masonry that a fast ball goes through, or that a falling one bounces off and breaks. */
final class Breakable {
    private static final Property<From> FROM = Property.choice("from", From.ANY);
    private static final Property<Double> SPEED = Property.number("speed", 2);

    /** In pixels per tick. */
    private static final double REBOUND = -3;

    /** The most bursts of rubble along each side. */
    private static final int BURSTS = 4;

    enum From {
        ANY,
        SIDE,
        ABOVE
    }

    static void register(Registry registry) {
        registry.component(Breakable.class);
        registry.kind("breakable", Breakable::spawn).with(FROM, SPEED);
        registry.on("crumble", Smashed.class, Breakable::crumble);
        registry.draw("breakables", (view, canvas) -> {
            World world = view.world();
            Store<Breakable> all = world.store(Breakable.class);
            for (int i = 0; i < all.size(); i++) {
                Paving.draw(world, canvas, world.get(all.entity(i), Body.class), "breakable", "idle", 0);
            }
        });
        registry.want(Sheets.tags("breakable", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        From from = spawn.get(FROM);
        Fragile fragile = world.add(spawn.entity(), new Fragile());
        fragile.leastSpeed = spawn.get(SPEED);
        fragile.fromSide = from != From.ABOVE;
        fragile.fromAbove = from != From.SIDE;
        fragile.fromBelow = from == From.ANY;
        world.add(spawn.entity(), Paving.body(spawn, Paving.TILE, Paving.TILE));
        world.add(spawn.entity(), new Breakable());
        world.add(spawn.entity(), new Solid());
        world.add(spawn.entity(), new Signal()).active = true;
    }

    private static void crumble(World world, Smashed smashed) {
        if (!world.has(smashed.entity(), Breakable.class)) {
            return;
        }
        world.remove(smashed.entity(), Breakable.class);
        world.get(smashed.entity(), Signal.class).complete = true;
        Body player = world.get(smashed.player(), Body.class);
        if (smashed.blow() == Direction.DOWN && !player.grounded) {
            player.vy = REBOUND;
        }
        Body box = world.get(smashed.entity(), Body.class);
        world.emit(SoundCue.at("break", box));
        world.emit(new Shake(2, 8));
        double across = Math.max(Paving.TILE, 2 * box.halfWidth / BURSTS);
        double down = Math.max(Paving.TILE, 2 * box.halfHeight / BURSTS);
        for (int column = 0; (column + 0.5) * across < 2 * box.halfWidth; column++) {
            for (int row = 0; (row + 0.5) * down < 2 * box.halfHeight; row++) {
                world.emit(new Burst("rubble", box.left() + (column + 0.5) * across, box.top() + (row + 0.5) * down));
            }
        }
    }
}
