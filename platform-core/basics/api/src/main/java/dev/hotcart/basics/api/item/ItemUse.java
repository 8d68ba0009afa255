package dev.hotcart.basics.api.item;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/** The chain that the command {@code use-item NAME} runs. The link that knows the item acts, and answers. */
public final class ItemUse implements Personal {
    public final Entity actor;
    public final String item;

    /** The answer: whether one of the stack is used up. */
    public boolean consumed;

    public ItemUse(Entity actor, String item) {
        this.actor = actor;
        this.item = item;
    }

    @Override
    public Entity subject() {
        return actor;
    }
}
