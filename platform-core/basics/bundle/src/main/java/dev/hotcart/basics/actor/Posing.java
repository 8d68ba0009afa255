package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sprite;

/** Runs the {@link Pose} chain into each {@link Sprite}. The result is world state, whether or not anything draws it. */
final class Posing {
    private final Pose pose = new Pose();

    void pose(World world, Entity entity, Sprite sprite) {
        world.run(pose.of(entity, sprite.resting));
        sprite.time = pose.animation.equals(sprite.animation) ? sprite.time + pose.speed : 0;
        sprite.animation = pose.animation;
        sprite.frame = pose.frame;
        sprite.visible = pose.visible;
        sprite.tint = pose.tint;
        sprite.rotation = pose.rotation;
        sprite.scaleX = pose.scaleX;
        sprite.scaleY = pose.scaleY;
        sprite.flash = pose.flash;
        sprite.palette = pose.palette;
        sprite.shader = pose.shader;
    }
}
