package dev.hotcart.inspector;

import dev.hotcart.api.Message;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import java.util.ArrayList;
import java.util.List;

/** Swaps, refusals, rollbacks and the rest of the log, for a few seconds each. The host shows them at other times. */
final class Notices {
    private static final int STEPS_SHOWN = 6 * World.TICKS_PER_SECOND;
    private static final int MOST = 3;
    private static final int LONGEST = 160;
    private static final int MARGIN = 4;
    private static final int NEWS = 0xFFB0ECE4;

    private final List<Notice> shown = new ArrayList<>();

    /** The number of the last message that has been looked at. */
    private long seen;

    private long steps;

    private record Notice(String text, int colour, long until) {}

    static int colourOf(Message.Sort sort) {
        return switch (sort) {
            case RESULT -> Palette.TEXT.standard();
            case NEWS -> NEWS;
            case WARNING -> Palette.ACCENT.standard();
            case ERROR -> Palette.WARNING.standard();
        };
    }

    /** The number of the latest message, or 0. */
    static long latest(View view) {
        List<Message> messages = view.messages();
        return messages.isEmpty() ? 0 : messages.get(messages.size() - 1).number();
    }

    /** Leaves out all that has been logged so far. */
    void skip(View view) {
        seen = latest(view);
        shown.clear();
    }

    void step(View view, boolean wanted) {
        steps++;
        if (!wanted) {
            skip(view);
        }
        for (Message message : view.messages()) {
            if (message.number() > seen && message.sort() != Message.Sort.RESULT) {
                String line = message.text().lines().findFirst().orElse("");
                String text = line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
                shown.add(new Notice(text, colourOf(message.sort()), steps + STEPS_SHOWN));
            }
            seen = Math.max(seen, message.number());
        }
        shown.removeIf(notice -> notice.until() <= steps);
        shown.subList(0, Math.max(0, shown.size() - MOST)).clear();
    }

    /** A column of the notices, the latest lowest. */
    Element show(int width) {
        Arrange column = Arrange.column().gap(0);
        for (Notice notice : shown) {
            Label text = Label.verbatim(notice.text())
                    .wrap(Math.max(1, width - 2 * MARGIN))
                    .colour(notice.colour());
            Element stripe = Arrange.row().background(notice.colour()).height(1);
            column.add(
                    Arrange.column(stripe, Arrange.row(text).padding(MARGIN, 2)).gap(0));
        }
        return column.width(width);
    }
}
