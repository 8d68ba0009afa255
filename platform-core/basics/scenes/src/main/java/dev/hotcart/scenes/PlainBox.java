package dev.hotcart.scenes;

import dev.hotcart.api.Registry;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.basics.api.scene.SpeechBox;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Has the dialogue box drawn, and draws it in the built-in font if no other bundle does. */
final class PlainBox {
    private static final int MARGIN = 8;
    private static final int PADDING = 6;
    private static final int MOST_OPTIONS = 5;
    private static final int RIM = 0xFF72617C;
    private static final int INK = 0xFF1E1428;
    private static final int PAPER = 0xFFFFFAF0;
    private static final int ACCENT = 0xFFF2B93C;

    private record Row(String text, int colour) {}

    private PlainBox() {}

    static void register(Registry registry) {
        registry.draw("speech", (view, canvas) -> {
            Speech speech = view.world().singleton(Speech.class);
            if (speech.open) {
                view.world().run(new SpeechBox(view, canvas, speech));
            }
        });
        registry.link("plainBox", SpeechBox.class, (world, box, next) -> draw(box.canvas(), box.speech()))
                .last();
    }

    private static void draw(Canvas canvas, Speech speech) {
        int width = canvas.width() - 2 * MARGIN;
        int columns = Math.max(1, (width - 2 * PADDING) / Pen.CHARACTER_WIDTH);
        List<Row> rows = new ArrayList<>();
        wrap(speech.speaker, columns, ACCENT, rows);
        wrap(speech.text, columns, PAPER, rows);
        int first = speech.firstShown(MOST_OPTIONS);
        for (int i = first; i < Math.min(speech.options.size(), first + MOST_OPTIONS); i++) {
            boolean selected = i == speech.selected;
            wrap((selected ? "> " : "  ") + speech.options.get(i).text(), columns, selected ? ACCENT : PAPER, rows);
        }
        int height = rows.size() * Pen.LINE_HEIGHT + 2 * PADDING;
        int top = canvas.height() - MARGIN - height;
        Pen pen = canvas.screen(SpeechBox.LAYER);
        pen.tint(RIM).rectangle(MARGIN - 1, top - 1, width + 2, height + 2);
        pen.tint(INK).rectangle(MARGIN, top, width, height);
        for (int i = 0; i < rows.size(); i++) {
            pen.tint(rows.get(i).colour).text(rows.get(i).text, MARGIN + PADDING, top + PADDING + i * Pen.LINE_HEIGHT);
        }
    }

    private static void wrap(String text, int columns, int colour, List<Row> rows) {
        Pattern.compile("(.{1," + columns + "})(?:\\s|$)|(.{" + columns + "})")
                .matcher(text)
                .results()
                .forEach(line -> rows.add(new Row(line.group().stripTrailing(), colour)));
    }
}
