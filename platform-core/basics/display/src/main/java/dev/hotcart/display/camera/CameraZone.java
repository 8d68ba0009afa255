package dev.hotcart.display.camera;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Framing;

/** A box that the picture stays inside while the camera's target is in it. */
final class CameraZone {
    static final Property<Double> ZOOM = Property.number("zoom", 0, 0, Framing.MOST_ZOOM);

    double left;
    double top;
    double right;
    double bottom;

    /** The zoom while the target is inside, or 0 for the usual one. */
    double zoom;

    static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        if (box.width() <= 0 || box.height() <= 0) {
            spawn.warn("a camera-zone with no area does nothing; draw it as a rectangle");
            return;
        }
        CameraZone zone = world.add(spawn.entity(), new CameraZone());
        zone.left = box.left();
        zone.top = box.top();
        zone.right = box.right();
        zone.bottom = box.bottom();
        zone.zoom = spawn.get(ZOOM);
    }

    /** The smallest zone around a body's centre, so that a room can lie inside a hall, or none. */
    static Entity around(World world, Body body) {
        Store<CameraZone> zones = world.store(CameraZone.class);
        Entity smallest = Entity.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < zones.size(); i++) {
            CameraZone zone = zones.at(i);
            if (zone.contains(body) && zone.area() < least) {
                smallest = zones.entity(i);
                least = zone.area();
            }
        }
        return smallest;
    }

    private boolean contains(Body body) {
        return body.x >= left && body.x < right && body.y >= top && body.y < bottom;
    }

    private double area() {
        return (right - left) * (bottom - top);
    }
}
