package dev.hotcart.basics.api.scene;

import dev.hotcart.api.Entity;
import java.util.ArrayList;
import java.util.List;

/** What a scene's dialogue box shows. It is a world singleton, which only the bundle that plays scenes changes. */
public final class Speech {
    /** The most ticks that a line takes to appear, in any language. */
    private static final int TYPING_TICKS = 24;

    public boolean open;

    /** Who speaks, or an empty string. Like the text and the options, it is a translation key or else the words. */
    public String speaker = "";

    public String text = "";

    /** What can be chosen. A plain line has no options. */
    public final List<Option> options = new ArrayList<>();

    /** The highlighted option's position, from 0. */
    public int selected;

    /** The player who answers, or {@link Entity#NONE}. */
    public Entity listener = Entity.NONE;

    public boolean skippable;

    /** For how long it has been on show. */
    public int ticks;

    /** One answer to a question. */
    public record Option(String id, String text) {}

    /** How many of the text's glyphs have been typed by now. */
    public int typed(int glyphs) {
        int typing = Math.min(ticks, TYPING_TICKS);
        return Math.min(glyphs, Math.max(typing, glyphs * typing / TYPING_TICKS));
    }

    /** The first option to show in a list that has room for only so many. */
    public int firstShown(int rows) {
        return Math.max(0, Math.min(selected - rows / 2, options.size() - rows));
    }
}
