package dev.hotcart.guards.light;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.stealth.api.Light;
import dev.hotcart.stealth.api.Lighting;
import java.util.function.Function;

/** Works out the light on points and bodies. It is computed when asked, so it is never out of date. */
public final class Illumination implements Lighting {
    private final Function<World, Double> ambient;
    private final Ray ray = new Ray();

    Illumination(Function<World, Double> ambient) {
        this.ambient = ambient;
    }

    double ambient(World world) {
        return ambient.apply(world);
    }

    @Override
    public double luminance(World world, double x, double y) {
        return ambient(world) + added(world, Entity.NONE, x, y);
    }

    /** The average of the {@link Probe}'s samples. Only what lights add is averaged, so that the ambient stays exact. */
    public double on(World world, Entity entity, Body body) {
        double sum = 0;
        for (int sample = 0; sample < Probe.SAMPLES; sample++) {
            sum += added(world, entity, Probe.x(body, sample), Probe.y(body, sample));
        }
        return Math.min(Glow.FULL, ambient(world) + sum / Probe.SAMPLES);
    }

    /** What lights add at a point of an entity, which does not shadow itself. */
    double added(World world, Entity entity, double x, double y) {
        double room = Glow.FULL - ambient(world);
        double red = 0;
        double green = 0;
        double blue = 0;
        Store<Light> lights = world.store(Light.class);
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; room > 0 && i < lights.size(); i++) {
            Light light = lights.at(i);
            Body source = bodies.find(lights.entity(i));
            if (light.on && source != null) {
                double strength = Glow.strength(light, Lengths.between(source, x, y));
                if (strength > 0 && reaches(world, lights.entity(i), source, entity, x, y)) {
                    red += strength * Glow.share(light, Glow.RED);
                    green += strength * Glow.share(light, Glow.GREEN);
                    blue += strength * Glow.share(light, Glow.BLUE);
                }
            }
        }
        return Glow.luminance(red, green, blue, room);
    }

    private boolean reaches(World world, Entity light, Body source, Entity lit, double x, double y) {
        ray.between(source.x, source.y, x, y).self = light;
        ray.layer = source.layer;
        return !world.service(Terrain.class).cast(world, ray) || (ray.entity.equals(lit) && world.exists(lit));
    }
}
