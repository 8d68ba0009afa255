package dev.hotcart.basics.api.item;

import java.util.Locale;

/** The service that describes items. */
@FunctionalInterface
public interface Items {
    /** An item with no file, such as one whose bundle is gone, is a plain bag that is titled by its name. */
    Item describe(String name);

    /**
     * Whether some bundle or the game describes the item, so that a misspelt name can be reported.
     *
     * @throws Problem if its description is wrong, or no item could have the name
     */
    default boolean exists(String name) {
        return true;
    }

    /** A name as a person typed it, in the form that inventories and files have it. */
    static String normalised(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT);
    }
}
