package dev.hotcart.basics.api.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Strikable;
import java.util.ArrayList;
import java.util.List;

/** Finds what a blow can meet: the bodies that have {@link Health} or are {@link Strikable}. */
public final class Targets {
    private final List<Entity> found = new ArrayList<>();
    private final List<Entity> things = new ArrayList<>();

    public static boolean includes(World world, Entity entity) {
        return world.has(entity, Health.class) || world.has(entity, Strikable.class);
    }

    /** The targets within a margin of a body's box, its own entity included. The list is good until the next question. */
    public List<Entity> near(World world, Space space, Body body, double margin) {
        double left = body.left() - margin;
        double top = body.top() - margin;
        double right = body.right() + margin;
        double bottom = body.bottom() + margin;
        space.inBox(world, Health.class, left, top, right, bottom, found);
        space.inBox(world, Strikable.class, left, top, right, bottom, things);
        for (int i = 0; i < things.size(); i++) {
            if (!world.has(things.get(i), Health.class)) {
                found.add(things.get(i));
            }
        }
        return found;
    }
}
