package dev.hotcart.combat.api;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import java.util.List;

/** The service that knows weapons and loot by name, so that a level's mistakes can be reported as it loads. */
public interface Armoury {
    /** Whether an {@link Attack} can name this weapon. */
    boolean hasWeapon(String name);

    /** The loot that takes effect at once, such as {@code heart}. Weapons and items can be loot too. */
    List<String> prizes();

    /** Whether {@link Spoils} can name this prize, weapon or item. */
    boolean hasLoot(String name);

    /** The weapon that a property names, or an empty string for none. An unknown name is only a warning. */
    static String weaponOf(World world, Spawn spawn, Property<String> property) {
        String name = spawn.get(property).strip();
        if (name.isEmpty() || name.equalsIgnoreCase("none")) {
            return "";
        }
        if (!world.service(Armoury.class).hasWeapon(name)) {
            spawn.warn("property \"" + property.name() + "\" is \"" + name
                    + "\", but must be none, or name a file in weapons/");
        }
        return name;
    }
}
