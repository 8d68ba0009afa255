package dev.hotcart.objects.haul;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.life.Pit;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Terrain;

/**
 * Keeps a crate from being stuck or lost for good. While it is away, an outline marks where it stood, and using that calls it back. The
 * player is then where the puzzle began, so a recall never leaves them worse off. One that falls into a pit comes back by itself.
 */
final class Recall {
    static final Property<Boolean> RETURNS = Property.flag("returns", true);

    private static final int MOST_STACKED = 4;
    private static final int FAINT = 0x58FFFFFF;

    /** Where the crate's centre was at first. */
    double x;

    double y;
    Entity outline = Entity.NONE;

    /** Marks the outline of a crate. */
    @Named("crateOutline")
    static final class Outline {
        Entity crate = Entity.NONE;
    }

    static void register(Registry registry) {
        registry.component(Recall.class);
        registry.component(Outline.class);
        registry.system("recallCrates", Phase.CONTACT, Recall.class, Body.class, (world, crate, recall, body) -> {
                    recall.watch(world, crate, body);
                })
                .first();
        registry.system("dropOutlines", Phase.SETTLE, Outline.class, (world, entity, outline) -> {
            Recall recall = world.find(outline.crate, Recall.class);
            if (recall == null || !recall.outline.equals(entity)) {
                world.despawn(entity);
            }
        });
        registry.on("callCrate", Interacted.class, (world, used) -> {
            Outline outline = world.find(used.target(), Outline.class);
            if (outline != null && world.has(outline.crate, Recall.class)) {
                world.get(outline.crate, Recall.class).bringBack(world, outline.crate);
            }
        });
    }

    static void give(World world, Spawn spawn, Body body) {
        if (spawn.get(RETURNS)) {
            Recall recall = world.add(spawn.entity(), new Recall());
            recall.x = body.x;
            recall.y = body.y;
        }
    }

    private void watch(World world, Entity crate, Body body) {
        if (isLost(world, crate, body)) {
            bringBack(world, crate);
        }
        if (body.x == x && body.grounded && !world.exists(outline)) {
            // One that was placed in the air belongs where it lands.
            y = body.y;
        }
        boolean away = Math.abs(body.x - x) > 2 * body.halfWidth || (body.x != x && body.y - y > body.halfHeight);
        if (!away) {
            outline = Entity.NONE;
        } else if (!world.has(outline, Outline.class)) {
            outline = world.spawn();
            world.add(outline, new Outline()).crate = crate;
            world.add(outline, Body.standingOn(x, y + body.halfHeight, 2 * body.halfWidth, 2 * body.halfHeight));
            world.add(outline, new Interactable()).prompt = "Recall";
        }
    }

    private static boolean isLost(World world, Entity crate, Body body) {
        Store<Pit> pits = world.store(Pit.class);
        for (int i = 0; i < pits.size(); i++) {
            if (world.get(pits.entity(i), Body.class).overlaps(body)
                    && Surroundings.actOn(world, crate, Surroundings.PIT)) {
                return true;
            }
        }
        return !body.grounded && body.top() > world.level().bounds().bottom();
    }

    /** It lands on whatever crate has taken its place, and whoever stands there is lifted onto it, or set beside it if there is no room. */
    private void bringBack(World world, Entity crate) {
        Body body = world.get(crate, Body.class);
        Terrain terrain = world.service(Terrain.class);
        world.emit(new Burst("puff", body.x, body.y));
        int stacked = 0;
        do {
            body.teleport(x, y - 2 * body.halfHeight * stacked);
        } while (terrain.isBlocked(world, crate, body) && ++stacked < MOST_STACKED);
        if (stacked == MOST_STACKED) {
            body.teleport(x, y);
        }
        body.vx = 0;
        body.vy = 0;
        world.store(Player.class).forEach((player, marker) -> makeWay(world, player, body));
        world.emit(new Burst("puff", body.x, body.y));
        world.emit(SoundCue.at("appear", body));
    }

    private static void makeWay(World world, Entity player, Body crate) {
        Body body = world.get(player, Body.class);
        if (!body.overlaps(crate)) {
            return;
        }
        double aside = Math.copySign(crate.halfWidth + body.halfWidth + 1, body.x - crate.x);
        double[][] places = {
            {body.x, crate.top() - body.halfHeight}, {crate.x + aside, body.y}, {crate.x - aside, body.y}
        };
        for (double[] place : places) {
            body.teleport(place[0], place[1]);
            if (!world.service(Terrain.class).isBlocked(world, player, body)) {
                return;
            }
        }
    }

    static void drawOutlines(View view, Canvas canvas) {
        World world = view.world();
        Store<Outline> outlines = world.store(Outline.class);
        for (int i = 0; i < outlines.size(); i++) {
            Body body = world.get(outlines.entity(i), Body.class);
            Pen pen = canvas.world(Layers.PROPS).tint(FAINT);
            world.service(Sheets.class).draw(pen, "crate", "idle", 0, body.x, body.bottom(), Facing.RIGHT);
        }
    }
}
