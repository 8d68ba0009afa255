package dev.hotcart.inspector;

import dev.hotcart.api.Message;
import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.ArrayList;
import java.util.List;

/** The script console: a line to type, the lines typed before it, and what came of them. */
final class Console {
    private static final int MOST_REMEMBERED = 100;
    private static final int LINES_PER_TURN = 3;
    private static final int LINES_PER_PAGE = 12;

    private final Line line = new Line();
    private final Transcript transcript = new Transcript();
    private final List<String> history = new ArrayList<>();

    /** How many lines back in the history the one on show is, and the new line that waits meanwhile. */
    private int recalled;

    private String draft = "";

    /** Tab turns the page while there is nothing to complete. */
    boolean wantsTab() {
        return !line.text.isEmpty();
    }

    void step(View view) {
        Devices devices = view.devices();
        line.step(devices);
        transcript.scroll(view, (int) Math.round(devices.wheel() * LINES_PER_TURN));
        for (Button button : devices.pressed()) {
            switch (button) {
                case ENTER, NUMPAD_ENTER -> submit(view);
                case TAB -> new Completion(view, line).apply();
                case UP -> recall(1);
                case DOWN -> recall(-1);
                case PAGE_UP -> transcript.scroll(view, LINES_PER_PAGE);
                case PAGE_DOWN -> transcript.scroll(view, -LINES_PER_PAGE);
                default -> {}
            }
        }
    }

    private void submit(View view) {
        String typed = line.text.strip();
        line.set("");
        recalled = 0;
        if (typed.isEmpty()) {
            return;
        }
        history.remove(typed);
        history.add(typed);
        history.subList(0, Math.max(0, history.size() - MOST_REMEMBERED)).clear();
        transcript.add(view, "> " + typed, Palette.GOOD.standard());
        try {
            List<String> words = view.inspection().words(typed);
            if (!words.isEmpty()) {
                view.request(words.get(0), words.stream().skip(1).toArray(String[]::new));
            }
        } catch (Problem problem) {
            transcript.add(view, problem.getMessage(), Notices.colourOf(Message.Sort.WARNING));
        }
    }

    private void recall(int by) {
        int wanted = recalled + by;
        if (wanted >= 0 && wanted <= history.size()) {
            draft = recalled == 0 ? line.text : draft;
            recalled = wanted;
            line.set(wanted == 0 ? draft : history.get(history.size() - wanted));
        }
    }

    void fill(Sheet sheet) {
        int lineHeight = sheet.screen.font(Fonts.SMALL).lineHeight();
        sheet.add(transcript.show(sheet.screen, sheet.width(), sheet.height() - lineHeight - 1));
        sheet.add(line.show(sheet.screen, ">", sheet.width()).height(lineHeight + 1));
        String keys = Markup.glyph(Button.UP)
                + Sheet.key(Button.DOWN, "History")
                + (wantsTab() ? Sheet.key(Button.TAB, "Complete") : Sheet.key(Button.PAGE_UP, "Scroll"));
        sheet.tell(
                wantsTab() ? new Completion(sheet.view, line).hint() : "Type a script command; help lists them", keys);
    }
}
