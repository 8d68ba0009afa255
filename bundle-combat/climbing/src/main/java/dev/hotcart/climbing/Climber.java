package dev.hotcart.climbing;

import dev.hotcart.api.Entity;

/** What a player holds on to. It means something only in the states {@code stairs} and {@code rope}. */
final class Climber {
    Entity hold = Entity.NONE;

    /** Whether they are still walking to the first step. */
    boolean boarding;

    /** Whether something has pushed them, so that they must let go. */
    boolean pushed;

    /** The tick before which they catch nothing, so that a leap gets clear. */
    long clearUntil;
}
