package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;

/**
 * The damage chain. A link that stops the harm answers, and one that softens it changes the amount and passes on.
 * Basics' first link stops harm to the invulnerable and the dead; its last takes the amount from {@link Health}, and
 * emits {@link Hurt} or {@link Died}.
 */
public final class Damage {
    public final Entity target;

    /** What caused it, or {@link Entity#NONE}. The target is knocked away from it. */
    public final Entity source;

    /** What sort of harm it is, such as {@code spikes} or {@code fire}. Any bundle may invent one. */
    public final String type;

    public int amount;

    /** The answer: whether the blow landed, even if a shield took it. */
    public boolean landed;

    public Damage(Entity target, Entity source, String type, int amount) {
        this.target = target;
        this.source = source;
        this.type = type;
        this.amount = amount;
    }
}
