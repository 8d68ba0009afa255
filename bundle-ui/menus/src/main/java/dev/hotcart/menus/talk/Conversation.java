package dev.hotcart.menus.talk;

import dev.hotcart.ui.api.Dialogue;
import java.util.ArrayList;
import java.util.List;

/** What is being said, and how far the player has read. */
final class Conversation {
    /** The first is on show, and the others wait their turn. */
    List<Dialogue> said = new ArrayList<>();

    int page;

    /** How many of the page's glyphs have been typed. */
    int typed;

    /** The view's count of cuts when it was opened. After another, it belongs to a world that is gone. */
    int cuts;
}
