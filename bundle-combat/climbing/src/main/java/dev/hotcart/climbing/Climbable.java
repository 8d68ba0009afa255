package dev.hotcart.climbing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;

/** One sort of thing to climb. */
interface Climbable {
    /** Returns what a body that holds up or down takes hold of, having put it in place, or {@link Entity#NONE}. */
    Entity grab(World world, Entity entity, Body body, Controls controls, Climber climber);

    /** Whether the body is still where its hold is. A script or another bundle may have moved either. */
    boolean holds(World world, Entity entity, Body body, Climber climber);

    /** Moves the body for one tick, and returns whether it is still on. */
    boolean climb(World world, Entity entity, Body body, Climber climber, int x, int y);

    String animation(World world, Body body, Climber climber);
}
