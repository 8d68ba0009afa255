package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.api.level.Tile;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;

/** A row of spikes on a floor or a ceiling. Hidden ones spring out when activated, and are then complete. */
final class Spikes {
    private static final Property<Boolean> CEILING = Property.flag("ceiling", false);
    private static final int SIZE = 16;

    boolean ceiling;
    int damage;

    static void register(Registry registry) {
        registry.component(Spikes.class);
        Hidden.kind(registry, "spikes", Spikes.class, Spikes::spawn, Spikes::appear)
                .with(CEILING, Props.DAMAGE);
        registry.want(Sheets.tags("spikes", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        Spikes spikes = world.add(spawn.entity(), new Spikes());
        spikes.ceiling = spawn.get(CEILING) || isUpsideDown(spawn.object());
        spikes.damage = spawn.get(Props.DAMAGE);
        Body body = SpawnBody.fixed(
                world, spawn, SpawnBody.width(spawn, SIZE), Math.min(SIZE, SpawnBody.height(spawn, SIZE)));
        if (spikes.ceiling) {
            body.teleport(body.x, spawn.object().bounds().top() + body.halfHeight);
        }
    }

    /** Whether the designer turned or flipped the object in Tiled, which says as much as the property. */
    private static boolean isUpsideDown(MapObject object) {
        Tile tile = object.tile();
        boolean turned = Math.floorMod(Math.round(object.rotation()), 360) == 180;
        return turned != (tile != null && tile.flippedTopBottom());
    }

    private static void appear(World world, Entity entity) {
        Spikes spikes = world.get(entity, Spikes.class);
        world.add(entity, Props.hazard(DamageTypes.SPIKES, spikes.damage));
        world.get(entity, Signal.class).complete = true;
        Tiling.dress(world, entity, "spikes", "idle", SIZE, SIZE);
        if (spikes.ceiling) {
            Tiling.cover(world, entity, SIZE, SIZE).upsideDown = true;
        }
    }
}
