package dev.hotcart.ui.api.font;

/** Which part of each line of text lies on the x that it is drawn at. */
public enum Align {
    LEFT,
    CENTRE,
    RIGHT;

    /** How far a line of this width starts to the left of that x. */
    public int offset(int width) {
        return switch (this) {
            case LEFT -> 0;
            case CENTRE -> width / 2;
            case RIGHT -> width;
        };
    }
}
