package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that finds the stance of an attack, each tick. Its last link says {@code standing}, {@code crouching} or
 * {@code jumping}. A state of another bundle's answers with its own name, as stairs and ropes do.
 */
public final class AttackStance implements Personal {
    public static final String STANDING = "standing";
    public static final String CROUCHING = "crouching";
    public static final String JUMPING = "jumping";

    public Entity entity = Entity.NONE;
    public String stance = "";

    @Override
    public Entity subject() {
        return entity;
    }
}
