package dev.hotcart.inspector;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;

/** A line that is being typed. */
final class Line {
    private static final int LONGEST = 1000;

    /** In steps. */
    private static final int REPEAT_DELAY = 20;

    private static final int REPEAT_INTERVAL = 2;
    private static final int BLINK = 32;

    String text = "";
    int caret;

    /** The key that repeats for as long as it is held. */
    private Button key = Button.ESCAPE;

    private int steps;

    void set(String whole) {
        text = whole;
        caret = whole.length();
    }

    /** Puts text in place of what lies between a position and the caret. */
    void replace(int from, String with) {
        if (text.length() + with.length() - (caret - from) <= LONGEST || with.isEmpty()) {
            text = text.substring(0, from) + with + text.substring(caret);
            caret = from + with.length();
        }
    }

    void step(Devices devices) {
        steps++;
        replace(caret, devices.typed());
        for (Button button : devices.pressed()) {
            key = button;
            steps = 0;
            press(button, devices);
        }
        if (devices.held(key) && steps >= REPEAT_DELAY && steps % REPEAT_INTERVAL == 0) {
            press(key, devices);
        }
    }

    private void press(Button button, Devices devices) {
        boolean byWord = devices.held(Button.LEFT_CONTROL) || devices.held(Button.RIGHT_CONTROL);
        switch (button) {
            case LEFT -> caret = before(byWord);
            case RIGHT -> caret = after(byWord);
            case HOME -> caret = 0;
            case END -> caret = text.length();
            case BACKSPACE -> replace(before(byWord), "");
            case DELETE -> text = text.substring(0, caret) + text.substring(after(byWord));
            default -> {}
        }
    }

    private int before(boolean byWord) {
        if (byWord) {
            return text.substring(0, caret).stripTrailing().lastIndexOf(' ') + 1;
        }
        return caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
    }

    private int after(boolean byWord) {
        if (byWord) {
            int space = text.indexOf(
                    ' ', text.length() - text.substring(caret).stripLeading().length());
            return space < 0 ? text.length() : space;
        }
        return caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
    }

    /** The line after a prompt, slid to the left as far as keeps the caret in sight. */
    Element show(Screen screen, String prompt, int width) {
        Font font = screen.font(Fonts.SMALL);
        String lead = Markup.coloured(Palette.ACCENT.standard(), Markup.escape(prompt)) + " ";
        return new Picture(width, font.lineHeight(), (pen, left, top) -> {
            int reach = font.width(lead + Markup.escape(text.substring(0, caret)));
            int start = left - Math.max(0, reach - width + 2);
            pen.clip(left - 1, top, width + 2, font.lineHeight() + 1);
            font.draw(pen, lead + Markup.escape(text), start, top + font.guide(Guide.TOP), TextStyle.PLAIN);
            if (steps / BLINK % 2 == 0) {
                pen.tint(Palette.GOOD.standard()).rectangle(start + reach, top, 1, font.lineHeight());
            }
        });
    }
}
