package dev.hotcart.ui.api.font;

/** The three lines that a font is ruled with. Text is drawn with one of them on the y that is given. */
public enum Guide {
    /** The first row of a capital. Accents and outlines reach above it. */
    TOP,
    /** The row to centre on a box or an icon. */
    MID,
    /** The last row of a capital. Descenders and outlines reach below it. */
    BASE
}
