package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The log and the results of commands, with the console's own lines among them where they were typed. */
final class Transcript {
    private static final int MOST = 100;

    /** No more of one message is shown, so that a long one cannot stall the frame. */
    private static final int LONGEST = 2000;

    private static final int FEWEST_LEFT = 8;

    private final List<Entry> own = new ArrayList<>();

    /** How many of the latest entries are scrolled out of sight. */
    private int hidden;

    /** @param place twice a message's number, or one more for a line that follows that message */
    private record Entry(long place, String text, int colour) {}

    void add(View view, String text, int colour) {
        own.add(new Entry(2 * Notices.latest(view) + 1, text, colour));
        own.subList(0, Math.max(0, own.size() - MOST)).clear();
        hidden = 0;
    }

    void scroll(View view, int back) {
        if (back != 0) {
            hidden = Math.max(0, Math.min(hidden + back, entries(view).size() - FEWEST_LEFT));
        }
    }

    private List<Entry> entries(View view) {
        Stream<Entry> logged = view.messages().stream()
                .map(message -> new Entry(2 * message.number(), message.text(), Notices.colourOf(message.sort())));
        return Stream.concat(logged, own.stream())
                .sorted(Comparator.comparingLong(Entry::place))
                .toList();
    }

    /** Fills a box from its foot, and wraps only what is in sight. */
    Element show(Screen screen, int width, int height) {
        Font font = screen.font(Fonts.SMALL);
        return new Picture(width, Math.max(0, height), (pen, left, top) -> {
            List<Entry> lines = lastLines(screen.view(), font, width, Math.max(0, height) / font.lineHeight());
            int y = top + height - lines.size() * font.lineHeight() + font.guide(Guide.TOP);
            for (Entry line : lines) {
                font.draw(pen, line.text(), left, y, TextStyle.PLAIN.filled(line.colour()));
                y += font.lineHeight();
            }
        });
    }

    /** The lines that are in sight, with markup for their text. */
    private List<Entry> lastLines(View view, Font font, int width, int most) {
        List<Entry> entries = entries(view);
        List<Entry> lines = new ArrayList<>();
        for (int i = entries.size() - 1 - hidden; i >= 0 && lines.size() < most; i--) {
            Entry entry = entries.get(i);
            String text = entry.text().substring(0, Math.min(entry.text().length(), LONGEST));
            lines.addAll(
                    0,
                    font.wrap(columns(text), width).stream()
                            .map(line -> new Entry(entry.place(), line, entry.colour()))
                            .toList());
        }
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }

    /** Markup in which every second column is fainter, since a proportional font cannot line them up. */
    private static String columns(String text) {
        String[] columns = Markup.escape(text).split("\t", -1);
        return IntStream.range(0, columns.length)
                .mapToObj(i -> i % 2 == 0 ? columns[i] : Markup.coloured(Palette.QUIET.standard(), columns[i]))
                .collect(Collectors.joining("  "));
    }
}
