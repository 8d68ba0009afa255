package dev.hotcart.combat.api;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;

/** What an entity leaves when it dies: a prize, a weapon or an item, by name. */
public final class Spoils {
    /** The property by which a level gives an object its spoils. */
    public static final Property<String> DROPS = Property.text("drops", "");

    public String item = "";

    /** Makes an object leave what one of its properties, such as {@link #DROPS}, names. */
    public static void give(World world, Spawn spawn, Property<String> property) {
        String item = named(world, spawn, property);
        if (!item.isEmpty()) {
            world.add(spawn.entity(), new Spoils()).item = item;
        }
    }

    /**
     * The loot that a property names, or an empty string for none. An unknown name is only a warning, since the add-on
     * that brings it may come later.
     */
    public static String named(World world, Spawn spawn, Property<String> property) {
        String item = spawn.get(property).strip();
        if (item.isEmpty() || item.equalsIgnoreCase("none")) {
            return "";
        }
        Armoury armoury = world.service(Armoury.class);
        if (!armoury.hasLoot(item)) {
            spawn.warn("property \"" + property.name() + "\" is \"" + item
                    + "\", but must be none, a weapon, an item, or one of " + String.join(", ", armoury.prizes()));
        }
        return item;
    }
}
