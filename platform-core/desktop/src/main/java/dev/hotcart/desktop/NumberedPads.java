package dev.hotcart.desktop;

import dev.hotcart.api.Seating;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each pad by itself. One keeps its number while it is connected, so unplugging another moves nobody to a different seat. */
final class NumberedPads {
    private static final int FREE = -1;

    /** By a pad's number less one: its slot in GLFW, and its buttons and axes. */
    private final int[] slots = new int[Seating.MOST_SEATS];

    private final List<Pads> pads = new ArrayList<>();

    NumberedPads(Inputs inputs) {
        Arrays.fill(slots, FREE);
        for (int number = 1; number <= slots.length; number++) {
            inputs.pad(number).ifPresent(own -> pads.add(new Pads(new HeldButtons(own), own)));
        }
    }

    /** The pad in a slot, or null if all numbers are taken. */
    @Nullable
    Pads in(int slot) {
        int index = indexOf(slot) >= 0 ? indexOf(slot) : indexOf(FREE);
        if (index < 0) {
            return null;
        }
        slots[index] = slot;
        return pads.get(index);
    }

    void unplug(int slot) {
        if (indexOf(slot) >= 0) {
            slots[indexOf(slot)] = FREE;
        }
    }

    void deliver() {
        for (int i = 0; i < pads.size(); i++) {
            pads.get(i).deliver();
        }
    }

    private int indexOf(int slot) {
        for (int i = 0; i < pads.size(); i++) {
            if (slots[i] == slot) {
                return i;
            }
        }
        return -1;
    }
}
