package dev.hotcart.basics.api.item;

/**
 * What the asset {@code items/NAME.toml} says of an item.
 *
 * @param sheet with {@code icon}, the sheet and the tag of its picture
 * @param stack the most that an inventory holds
 * @param usable whether it can be put in hand, for the {@code item} action
 * @param heals how many hit points a use gives back
 */
public record Item(
        String name,
        String title,
        String description,
        String sheet,
        String icon,
        int stack,
        boolean usable,
        int heals) {}
