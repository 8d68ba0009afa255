package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a body go through a brittle solid. A mover loses its speed to whatever it meets, so the solid gives way for the
 * one move in which the body might reach it, and is struck if the two then overlap.
 */
final class Smashing {
    /** How far a body may get in one tick beyond its present speed, as when a dash starts, in pixels. */
    private static final int LUNGE = 16;

    private final Rammers rammers;
    private final Rebound rebound;
    private final Rammers.Visitor opening = this::giveWay;
    private final List<Entity> near = new ArrayList<>();

    /** The first {@link #count} are the solids that give way during this tick's move. The rest wait to be used again. */
    private final List<Way> ways = new ArrayList<>();

    private int count;

    private static final class Way {
        final Ram ram = new Ram();
        Entity solid = Entity.NONE;
        Direction going = Direction.DOWN;
    }

    Smashing(Rammers rammers, Rebound rebound) {
        this.rammers = rammers;
        this.rebound = rebound;
    }

    void register(Registry registry) {
        registry.system("giveWay", Phase.THINK, world -> {
                    count = 0;
                    if (world.store(Strikable.class).size() > 0) {
                        rammers.forEach(world, opening);
                    }
                })
                .last();
        registry.system("smash", Phase.CONTACT, this::smashAll).first();
    }

    private void giveWay(World world, Ram ram, Body body) {
        if (!rammers.strikesSolids(ram)) {
            return;
        }
        double across = Math.abs(body.vx) + LUNGE;
        double down = Math.abs(body.vy) + LUNGE;
        world.service(Space.class)
                .inBox(
                        world,
                        Strikable.class,
                        body.left() - across,
                        body.top() - down,
                        body.right() + across,
                        body.bottom() + down,
                        near);
        for (int i = 0; i < near.size(); i++) {
            Entity entity = near.get(i);
            Solid solid = world.find(entity, Solid.class);
            Direction going = Approach.coming(body, world.get(entity, Body.class));
            if (solid != null
                    && solid.enabled
                    && world.get(entity, Strikable.class).brittle
                    && !(body.grounded && going == Direction.DOWN)
                    && Resistances.judge(world, entity, ram.type, Damage.Means.BODY, ram.entity, going)
                            == Resistances.Verdict.HARMS) {
                solid.enabled = false;
                note(ram, entity, going);
            }
        }
    }

    private void note(Ram ram, Entity solid, Direction going) {
        if (count == ways.size()) {
            ways.add(new Way());
        }
        Way way = ways.get(count++);
        way.ram.of(ram.entity).as(ram.form, ram.type).amount = ram.amount;
        way.solid = solid;
        way.going = going;
    }

    private void smashAll(World world) {
        Entity rebounded = Entity.NONE;
        for (int i = 0; i < count; i++) {
            Way way = ways.get(i);
            Solid solid = world.find(way.solid, Solid.class);
            if (solid != null) {
                solid.enabled = true;
                Damage blow = smash(world, way);
                if (blow != null && !rebounded.equals(blow.source) && rebound.from(world, blow, way.ram.form, true)) {
                    rebounded = blow.source;
                }
            }
        }
        count = 0;
    }

    /** Returns the blow, if there was one and it landed. */
    private static @Nullable Damage smash(World world, Way way) {
        Body box = world.get(way.solid, Body.class);
        Body body = world.find(way.ram.entity, Body.class);
        if (body == null || !body.overlaps(box) || (body.grounded && body.bottom() <= box.top() + Approach.CONTACT)) {
            return null;
        }
        Damage blow = Ramming.strike(world, way.ram, way.solid, way.going);
        if (blow.landed) {
            return blow;
        }
        if (way.going.x() != 0) {
            body.x = box.x - way.going.x() * (box.halfWidth + body.halfWidth);
            world.emit(Impulse.setX(way.ram.entity, 0));
        } else {
            body.y = box.y - way.going.y() * (box.halfHeight + body.halfHeight);
            world.emit(Impulse.setY(way.ram.entity, 0));
        }
        return null;
    }
}
