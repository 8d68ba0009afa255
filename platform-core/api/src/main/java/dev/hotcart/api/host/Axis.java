package dev.hotcart.api.host;

/** An analogue control: a stick from -1 to 1 with y down, a trigger from 0 to 1, or the pointer. */
public enum Axis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,

    /** The mouse's place in the level, in pixels. It belongs to the first seat. */
    POINTER_X,
    POINTER_Y;

    public boolean isPointer() {
        return this == POINTER_X || this == POINTER_Y;
    }
}
