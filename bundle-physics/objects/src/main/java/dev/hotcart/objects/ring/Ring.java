package dev.hotcart.objects.ring;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sprite;

/** A ring that can be collected. */
final class Ring {
    static final String KIND = "ring";
    static final int SIZE = 16;

    /** Half the side of the box that collects it, in pixels. */
    static final int REACH = 6;

    Stage stage = Stage.PLACED;

    /** How long a loose ring has left. */
    int ticksLeft;

    /** Whom a homing ring flies to. */
    Entity magnet = Entity.NONE;

    enum Stage {
        PLACED,
        LOOSE,
        HOMING
    }

    static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), new Ring());
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), SIZE, SIZE));
        world.add(spawn.entity(), Sprite.of("ring", "idle")).layer = Layers.PROPS + 1;
    }
}
