package dev.hotcart.weapons.attack;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Gaze;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.weapons.missile.Aim;

/** Finds the way that an attack would point. */
final class Aims {
    private final Viewpoint viewpoint = new Viewpoint();
    private final Gaze gaze = new Gaze();

    /** What is held counts first, since the mover has not yet turned the body in this tick. */
    Aim of(World world, Entity attacker) {
        if (!world.run(viewpoint.reset()).overhead) {
            return Aim.SIDE;
        }
        Controls controls = world.find(attacker, Controls.class);
        if (controls != null && controls.x() != 0) {
            return Aim.ACROSS;
        }
        return Aim.fromAbove(controls != null && controls.y() != 0 ? controls.y() : world.run(gaze.of(attacker)).y);
    }
}
