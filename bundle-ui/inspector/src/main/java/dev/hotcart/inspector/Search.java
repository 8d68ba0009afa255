package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Ui;
import java.util.Locale;
import java.util.stream.Stream;

/** The words that narrow a page's list. A row stays if it holds all of them, in any letter case. */
final class Search {
    private final Line line = new Line();

    void clear() {
        line.set("");
    }

    boolean isEmpty() {
        return line.text.isBlank();
    }

    void step(View view, Desk desk) {
        String before = line.text;
        line.step(view.devices());
        if (!line.text.equals(before)) {
            desk.ui.focus(Ui.NONE);
            desk.census.expire();
        }
    }

    boolean finds(String row) {
        String text = row.toLowerCase(Locale.ROOT);
        return Stream.of(line.text.toLowerCase(Locale.ROOT).split(" ")).allMatch(text::contains);
    }

    Element show(Sheet sheet) {
        return line.show(sheet.screen, "Search:", sheet.width()).height(12);
    }
}
