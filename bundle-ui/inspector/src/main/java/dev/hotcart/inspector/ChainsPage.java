package dev.hotcart.inspector;

import dev.hotcart.api.Inspection.Stage;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import java.util.List;

/** Each chain with the link that answered when it last ran, and its links in order. */
final class ChainsPage {
    private static final String NOBODY = "-";

    private ChainsPage() {}

    static void fill(Sheet sheet) {
        sheet.view.inspection().schedule().stream()
                .filter(Stage::isChain)
                .forEach(stage -> chain(
                        sheet, stage.name(), stage.parts(), stage.answered().orElse(NOBODY)));
    }

    private static void chain(Sheet sheet, String name, List<String> links, String answer) {
        int answered = links.indexOf(answer);
        Label summary = Label.verbatim(answer).colour(answer.equals(NOBODY) ? Palette.DISABLED : Palette.GOOD);
        String about = answered < 0
                ? "No link answered " + name + ": all passed it on, or it has not run"
                : answer + " answered when " + name + " last ran";
        if (!sheet.fold(name, summary, false, about)) {
            return;
        }
        for (int i = 0; i < links.size(); i++) {
            boolean unreached = answered >= 0 && i > answered;
            Palette colour = i == answered ? Palette.GOOD : unreached ? Palette.DISABLED : Palette.TEXT;
            String outcome = i == answered ? "answered" : i < answered ? "passed" : "";
            Element row = Sheet.pair(
                    Sheet.INDENT,
                    Label.verbatim(links.get(i)).colour(colour),
                    new Label(outcome).colour(i == answered ? colour : Palette.DISABLED));
            sheet.fact(name + ":" + links.get(i), row, about);
        }
    }
}
