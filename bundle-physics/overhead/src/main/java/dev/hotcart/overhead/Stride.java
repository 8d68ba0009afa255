package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Controls;

/** The chain on which the abilities say what a walker wishes to do in this tick. */
final class Stride implements Personal {
    Entity entity = Entity.NONE;

    /** The way to go along each axis: -1, 0 or 1. */
    int x;

    int y;

    /** How hard to go along each axis, from -1 to 1. */
    double tiltX;

    double tiltY;

    boolean sneaks;

    /** The abilities have the names of their side-view counterparts, so one setting holds for both. */
    static void registerAbilities(Registry registry) {
        registry.ability("run").link("steer", Stride.class, (world, stride, next) -> {
            Controls controls = world.get(stride.entity, Controls.class);
            stride.x = controls.x();
            stride.y = controls.y();
            stride.tiltX = controls.tiltX();
            stride.tiltY = controls.tiltY();
            next.pass();
        });
        registry.ability("crouch").link("duck", Stride.class, (world, stride, next) -> {
            stride.sneaks = world.get(stride.entity, Controls.class).held(Overhead.SNEAK);
            next.pass();
        });
    }

    /** Starts again for an entity, with no wish. */
    Stride of(Entity walker) {
        entity = walker;
        x = 0;
        y = 0;
        tiltX = 0;
        tiltY = 0;
        sneaks = false;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
