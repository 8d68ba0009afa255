package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;

/** The service that says how bright a place is, from 0 to 100. With no provider, everywhere is 100. */
@FunctionalInterface
public interface Lighting {
    /** How far from a body's centre towards each corner its light is sampled, as a share of the way. */
    double CORNER = 0.7;

    double luminance(World world, double x, double y);

    /**
     * The light on an entity, by which eyes see it. Unless a provider knows better, it is the average over the body's
     * centre and a point towards each corner.
     */
    default double luminanceOn(World world, Entity entity, Body body) {
        double across = CORNER * body.halfWidth;
        double down = CORNER * body.halfHeight;
        return (luminance(world, body.x, body.y)
                        + luminance(world, body.x - across, body.y - down)
                        + luminance(world, body.x + across, body.y - down)
                        + luminance(world, body.x - across, body.y + down)
                        + luminance(world, body.x + across, body.y + down))
                / 5;
    }
}
