package dev.hotcart.menus.play;

import dev.hotcart.api.Findings;
import dev.hotcart.api.SaveSlot;
import java.util.List;

/**
 * A {@link SaveSlot} in a form that the view's data can keep.
 *
 * @param level the level's id
 * @param written in milliseconds since 1970
 */
record Slot(int number, SaveSlot.State state, String level, long written, boolean own, long ticks, List<Thing> found) {
    /** One of the {@link Findings}. */
    record Thing(String name, String sheet, String tag, int count, int total) {}

    static Slot of(SaveSlot slot) {
        return new Slot(
                slot.number(),
                slot.state(),
                Progress.idOf(slot.level()),
                slot.written().toEpochMilli(),
                slot.own(),
                slot.ticks(),
                slot.found().stream()
                        .map(each -> new Thing(each.name(), each.sheet(), each.tag(), each.count(), each.total()))
                        .toList());
    }

    boolean isEmpty() {
        return state == SaveSlot.State.EMPTY;
    }
}
