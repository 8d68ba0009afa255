package dev.hotcart.actors.mind;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.life.Haven;
import dev.hotcart.basics.api.space.Lengths;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The box that a boss does not leave, however it walks, leaps, flies or is pushed. */
final class Arena {
    /** A checkpoint that is further above or below the boss is on another floor. */
    private static final double STOREY = 128;

    /** The room between the arena and a checkpoint, beyond its safe ground. */
    private static final double PORCH = 24;

    /** The actor's key {@code arena}, as it was when this was worked out. */
    String name = "";

    double left;
    double top;
    double right;
    double bottom;

    /** The box that is named, or else the smallest camera zone at the boss's post or the map, cut short at checkpoints. */
    static Arena around(World world, Actor actor, double feet) {
        Optional<Box> named = boxes(
                        world,
                        object ->
                                !actor.arena.isEmpty() && object.name().strip().equals(actor.arena))
                .findFirst();
        Box box = named.or(() -> boxes(world, object -> object.type().strip().equalsIgnoreCase(Kinds.CAMERA_ZONE))
                        .filter(zone -> zone.contains(actor.post, feet - 1))
                        .min(Comparator.comparingDouble(zone -> zone.width() * zone.height())))
                .orElse(world.level().bounds());
        Arena arena = new Arena();
        arena.name = actor.arena;
        arena.left = box.left();
        arena.top = box.top();
        arena.right = box.right();
        arena.bottom = box.bottom();
        if (named.isEmpty()) {
            world.store(Haven.class)
                    .forEach((entity, haven) -> arena.cut(world.get(entity, Body.class), haven, actor, feet));
        }
        return arena;
    }

    static Stream<Box> boxes(World world, Predicate<MapObject> test) {
        return world.level().objects().stream()
                .filter(test)
                .map(MapObject::bounds)
                .filter(box -> box.width() > 0 && box.height() > 0);
    }

    private void cut(Body place, Haven haven, Actor actor, double feet) {
        if (haven.reach == 0 || Math.abs(place.bottom() - feet) > STOREY) {
            return;
        }
        if (place.x < actor.post) {
            left = Math.max(left, place.x + haven.reach + PORCH);
        } else {
            right = Math.min(right, place.x - haven.reach - PORCH);
        }
    }

    /** Whether a step would take an entity out of its arena, if it has one. */
    static boolean bars(World world, Entity entity, Body body, double dx, double dy) {
        Arena arena = world.find(entity, Arena.class);
        return arena != null
                && ((dx < 0 && body.left() + dx < arena.left)
                        || (dx > 0 && body.right() + dx > arena.right)
                        || (dy < 0 && body.top() + dy < arena.top)
                        || (dy > 0 && body.bottom() + dy > arena.bottom));
    }

    /** Takes back what this tick has moved a body out. One that was placed across the edge is not pulled in. */
    void confine(Body body, boolean isFree) {
        double x = Lengths.clamp(
                body.x, Math.min(body.lastX, left + body.halfWidth), Math.max(body.lastX, right - body.halfWidth));
        double y = Lengths.clamp(
                body.y, Math.min(body.lastY, top + body.halfHeight), Math.max(body.lastY, bottom - body.halfHeight));
        body.vx = x == body.x ? body.vx : 0;
        body.x = x;
        body.y = isFree ? y : body.y;
    }
}
