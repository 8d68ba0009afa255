package dev.hotcart.physics.api.provider;

import dev.hotcart.api.Declaration;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.MovementStates;

/**
 * A way of moving players. {@link #register} does the duties that are the same for all, and calls these methods for the
 * rest.
 *
 * <pre>{@code
 * Provider.register(registry, HopMotion.class, new Hopping(registry));
 * }</pre>
 *
 * @param <M> what it remembers about each body
 */
public interface Provider<M extends Motion> {
    /**
     * Makes the calling bundle a provider of the {@code movement} slot. It gains the parts {@code takeOver}, {@code
     * step}, {@code pushed}, {@code locked}, {@code start}, {@code restart}, {@code pose} and {@code ball}.
     *
     * @return the declaration of the motion, for migrations
     */
    static <M extends Motion> Declaration register(Registry registry, Class<M> motion, Provider<M> provider) {
        return new Duties<>(motion, provider).register(registry);
    }

    /** Makes the motion of a player who is new, has started a level or has respawned. */
    M begin(World world, Entity entity);

    /** Fills in this tick's speeds and rates, which start at zero. Other bundles then change them. */
    void fill(Gait gait);

    /** Moves a body by one tick. It is not called while the body is frozen, or while its motion is claimed. */
    void step(Mover mover, M motion);

    /** Picks the animation, when no other bundle has. {@link Poses} has the usual choices. */
    void pose(World world, Pose pose, Body body, M motion);

    /** Fits a body that has just been placed, or that another provider moved last. The default is for an upright box. */
    default void takeOver(Mover mover, M motion) {
        mover.stances.fitUprightBox();
    }

    /** Hears of a push. The velocity has been changed, and a push up or down has ended the jump. */
    default void pushed(Body body, M motion, Impulse impulse) {}

    /** Runs in place of {@link #step} while another bundle has claimed the body's motion. */
    default void follow(Body body, M motion) {}

    /** The state of {@link StateMachine#MOVEMENT} that a body is in after a step. */
    default String state(Body body) {
        return MovementStates.of(body);
    }

    /** Whether a body that plays this animation hurts what it touches. By default a roll does, and so does a fall. */
    default boolean attacks(String animation) {
        return animation.equals(Poses.ROLL) || animation.equals(Poses.FALL);
    }
}
