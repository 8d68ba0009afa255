package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.basics.api.terrain.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The chain that every blow goes down, whatever dealt it and whatever it meets. It says who struck, with what and from
 * where.
 *
 * <pre>{@code
 * world.run(new Damage(target, caster, "frost", 1).by(Damage.Means.WEAPON, bolt, Direction.RIGHT));
 * }</pre>
 *
 * <p>A link that stops the harm answers, and one that softens it changes the amount and passes on. Basics' first links
 * stop harm to the invulnerable and the dead, and apply {@link Resistances}; its last takes the amount from {@link
 * Health}, and emits {@link Hurt} or {@link Died}. A blow that has neither {@link #landed} nor {@link #missed} was
 * resisted.
 */
public final class Damage implements Personal {
    public final Entity target;

    /** What caused it, or {@link Entity#NONE}. The target is knocked away from it. */
    public final Entity source;

    /** What sort of harm it is, such as {@code spikes} or {@code fire}. Any bundle may invent one. */
    public final String type;

    public int amount;

    /** The answer: whether the blow landed, even if a shield took it. */
    public boolean landed;

    /** The answer: whether it passed through as if the target were not there. */
    public boolean missed;

    public Means means = Means.OTHER;

    /** What touched the target: a weapon, a hazard, or the source itself. */
    public Entity instrument;

    /** The way that the blow was going. If it is left out, basics takes it from where the source stands. */
    public @Nullable Direction direction;

    /** The answer, for a body's blow: whether the body may rebound. */
    public boolean rebounds = true;

    /** The answer, for a body that came from above: how fast it is thrown back up, or 0 for the usual speed. */
    public double bounce;

    /** What a blow is dealt with. */
    public enum Means {
        /** The source's own body, as the {@link Ram} chain says. */
        BODY,
        WEAPON,
        /** The touch of a {@link Hazard}. */
        HAZARD,
        OTHER
    }

    public Damage(Entity target, Entity source, String type, int amount) {
        this.target = target;
        this.source = source;
        this.type = type;
        this.amount = amount;
        instrument = source;
    }

    /** Says how the blow is dealt. */
    public Damage by(Means how, Entity with, @Nullable Direction going) {
        means = how;
        instrument = with;
        direction = going;
        return this;
    }

    @Override
    public Entity subject() {
        return target;
    }
}
