package dev.hotcart.combat.api;

import java.util.List;

/** The service that knows weapons and loot by name, so that a level's mistakes can be reported as it loads. */
public interface Armoury {
    /** Whether an {@link Attack} can name this weapon. */
    boolean hasWeapon(String name);

    /** The loot that takes effect at once, such as {@code heart}. Weapons and items can be loot too. */
    List<String> prizes();

    /** Whether {@link Spoils} can name this prize, weapon or item. */
    boolean hasLoot(String name);
}
