package dev.hotcart.basics.api.item;

/** The service that describes items. */
@FunctionalInterface
public interface Items {
    /** An item with no file, such as one whose bundle is gone, is a plain bag that is titled by its name. */
    Item describe(String name);
}
