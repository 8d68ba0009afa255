package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The question "does this body strike what it runs into?", asked of actors with {@code Controls} and of things with
 * {@code Weight} that roll. Basics finds the targets, runs {@link Damage} on each once a touch, and makes the body
 * rebound. Its last link says that a rolling body is a ball, and that a falling player stomps.
 *
 * <pre>{@code
 * registry.link("drill", Ram.class, (world, ram, next) -> {
 *     if (world.has(ram.entity, Drilling.class)) {
 *         ram.as(Ram.Form.BALL, "drill");
 *     } else {
 *         next.pass();
 *     }
 * });
 * }</pre>
 */
public final class Ram implements Personal {
    public Entity entity = Entity.NONE;

    public Form form = Form.NONE;

    /** The type of the {@link Damage}. */
    public String type = "";

    public int amount;

    /** Whether {@link Form#FEET} also strike solids, instead of standing on them. */
    public boolean heavy;

    /** Where a body strikes, and how it rebounds. */
    public enum Form {
        NONE,
        /** It strikes what it comes down on, and bounces up. */
        FEET,
        /** It strikes all round, goes on through what it destroys, and is thrown back by what it does not. */
        BALL,
        /** It strikes all round, and never rebounds. */
        AURA
    }

    /** Starts again for an entity that strikes nothing. */
    public Ram of(Entity body) {
        entity = body;
        amount = 1;
        heavy = false;
        return as(Form.NONE, "");
    }

    public Ram as(Form shape, String damageType) {
        form = shape;
        type = damageType;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
