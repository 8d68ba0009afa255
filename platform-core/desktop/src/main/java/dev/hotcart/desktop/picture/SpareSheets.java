package dev.hotcart.desktop.picture;

import java.util.ArrayList;
import java.util.List;

/** Sheets to work on, one for each of the sizes that were last asked for. */
final class SpareSheets {
    private static final int MOST = 8;

    private final List<Sheet> sheets = new ArrayList<>();

    Sheet like(Sheet model) {
        int index = 0;
        while (index < sheets.size()
                && (sheets.get(index).width() != model.width()
                        || sheets.get(index).height() != model.height())) {
            index++;
        }
        Sheet old = index < sheets.size() ? sheets.remove(index) : index == MOST ? sheets.remove(0) : null;
        Sheet sheet = Sheet.sized(old, model.width(), model.height());
        sheets.add(sheet);
        return sheet;
    }
}
