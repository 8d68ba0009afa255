package dev.hotcart.menus.play;

import dev.hotcart.api.SaveSlot;

/**
 * A {@link SaveSlot} in a form that the view's data can keep.
 *
 * @param level the level's id
 * @param written in milliseconds since 1970
 */
record Slot(int number, SaveSlot.State state, String level, long written, boolean own) {
    static Slot of(SaveSlot slot) {
        return new Slot(
                slot.number(),
                slot.state(),
                Progress.idOf(slot.level()),
                slot.written().toEpochMilli(),
                slot.own());
    }

    boolean isEmpty() {
        return state == SaveSlot.State.EMPTY;
    }
}
