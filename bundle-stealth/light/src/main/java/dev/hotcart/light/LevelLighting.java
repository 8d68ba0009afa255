package dev.hotcart.light;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Light;
import dev.hotcart.stealth.api.Lighting;
import java.util.Arrays;
import java.util.function.Function;

/** Works out the light on points and bodies. It is computed when asked, so it is never out of date. */
final class LevelLighting implements Lighting {
    private final Function<World, Double> ambient;
    private final Ray ray = new Ray();

    /** The lights that can reach what is being asked about, as positions in their store. */
    private int[] near = new int[16];

    private int count;

    LevelLighting(Function<World, Double> ambient) {
        this.ambient = ambient;
    }

    double ambient(World world) {
        return ambient.apply(world);
    }

    @Override
    public double luminance(World world, double x, double y) {

        gather(world, x, y, 0);
        return ambient(world) + added(world, Entity.NONE, x, y);
    }

    /** The average of the {@link Probe}'s samples. Only what lights add is averaged, so that the ambient stays exact. */
    @Override
    public double luminanceOn(World world, Entity entity, Body body) {
        gather(world, body.x, body.y, Math.max(body.halfWidth, body.halfHeight));
        double sum = 0;
        for (int sample = 0; sample < Probe.SAMPLES; sample++) {
            sum += added(world, entity, Probe.x(body, sample), Probe.y(body, sample));
        }
        return Math.min(Falloff.FULL, ambient(world) + sum / Probe.SAMPLES);
    }

    private void gather(World world, double x, double y, double margin) {
        Store<Light> lights = world.store(Light.class);
        Store<Body> bodies = world.store(Body.class);
        count = 0;
        for (int i = 0; i < lights.size(); i++) {
            Body source = lights.at(i).on ? bodies.find(lights.entity(i)) : null;
            double reach = lights.at(i).radius + margin;
            if (source != null && Math.abs(source.x - x) < reach && Math.abs(source.y - y) < reach) {
                near = count < near.length ? near : Arrays.copyOf(near, 2 * count);
                near[count++] = i;
            }
        }
    }

    /** What the gathered lights add at a point of an entity, which does not shadow itself. */
    private double added(World world, Entity entity, double x, double y) {
        double room = Falloff.FULL - ambient(world);
        double red = 0;
        double green = 0;
        double blue = 0;
        Store<Light> lights = world.store(Light.class);
        for (int i = 0; i < count && (red < room || green < room || blue < room); i++) {
            Light light = lights.at(near[i]);
            Body source = world.get(lights.entity(near[i]), Body.class);
            double strength = Falloff.strength(light, Lengths.between(source, x, y));
            if (strength > 0 && reaches(world, lights.entity(near[i]), source, entity, x, y)) {
                red += strength * Falloff.share(light, Falloff.RED);
                green += strength * Falloff.share(light, Falloff.GREEN);
                blue += strength * Falloff.share(light, Falloff.BLUE);
            }
        }
        return Falloff.luminance(red, green, blue, room);
    }

    private boolean reaches(World world, Entity light, Body source, Entity lit, double x, double y) {
        ray.between(source.x, source.y, x, y).self = light;
        ray.layer = source.layer;
        return !world.service(Terrain.class).cast(world, ray) || (ray.entity.equals(lit) && world.exists(lit));
    }
}
