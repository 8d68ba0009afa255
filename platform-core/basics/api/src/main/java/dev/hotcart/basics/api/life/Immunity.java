package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/** The question "is this entity immune to that sort of harm?", asked by the {@link Damage} chain and by drowning. */
public final class Immunity implements Personal {
    public Entity entity = Entity.NONE;

    /** A damage type, such as {@code fire}, {@code electricity} or {@code drowning}. */
    public String type = "";

    public boolean immune;

    /** Starts again: not immune. */
    public Immunity of(Entity target, String damageType) {
        entity = target;
        type = damageType;
        immune = false;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
