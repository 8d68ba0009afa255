package dev.hotcart.basics.api.behaviour;

/**
 * The chain that makes one tick of a state's move. The link that knows the word sets the body's velocity, which starts at rest, and
 * answers. It is not run for an actor with weight that is in the air.
 */
public final class Act extends Turn {
    /** The body's speed across before this tick. */
    public double lastVx;

    /** The answer: the tag to play. */
    public String animation = "";

    /** The answer: how the move stands. */
    public Outcome outcome = Outcome.GOING;

    /** How a move stands. The condition {@code done} holds for all but the first. */
    public enum Outcome {
        GOING,
        /** It has acted, and that was all. */
        DONE,
        /** It could do nothing, so the next state may act in this same tick. */
        BLOCKED
    }

    /** The state's speed, or else the actor's. */
    public double speed() {
        return phrase.has(Moves.SPEED) ? get(Moves.SPEED) : actor.speed;
    }

    /** Turns the body towards the target, if there is one. */
    public void faceTarget() {
        if (target != null) {
            body.facing = body.facing.towards(target.x - body.x);
        }
    }
}
