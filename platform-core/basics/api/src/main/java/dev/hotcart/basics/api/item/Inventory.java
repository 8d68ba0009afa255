package dev.hotcart.basics.api.item;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What an actor carries, in stacks, in the order they were first picked up. An item is a name; the asset {@code
 * items/NAME.toml} gives its title, icon and the most that a stack holds.
 */
public final class Inventory {
    /** The item that the {@code item} action uses. Basics keeps it on a usable one that is carried, if there is any. */
    public String inHand = "";

    private final List<Stack> stacks = new ArrayList<>();

    /** Some of one item. */
    public record Stack(String item, int count) {}

    public List<Stack> stacks() {
        return Collections.unmodifiableList(stacks);
    }

    /** The number of stacks. With {@link #stack}, it reads them without allocating. */
    public int size() {
        return stacks.size();
    }

    public Stack stack(int place) {
        return stacks.get(place);
    }

    public int count(String item) {
        int place = placeOf(item);
        return place < 0 ? 0 : stacks.get(place).count();
    }

    public void add(String item, int count) {
        set(item, count(item) + count);
    }

    /** Takes some if there are that many, and returns whether it did. */
    public boolean take(String item, int count) {
        boolean enough = count(item) >= count;
        if (enough) {
            set(item, count(item) - count);
        }
        return enough;
    }

    private void set(String item, int count) {
        int place = placeOf(item);
        if (place < 0 && count > 0) {
            stacks.add(new Stack(item, count));
        } else if (count > 0) {
            stacks.set(place, new Stack(item, count));
        } else if (place >= 0) {
            stacks.remove(place);
        }
    }

    private int placeOf(String item) {
        for (int i = 0; i < stacks.size(); i++) {
            if (stacks.get(i).item().equals(item)) {
                return i;
            }
        }
        return -1;
    }
}
