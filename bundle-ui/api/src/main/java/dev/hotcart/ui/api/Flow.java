package dev.hotcart.ui.api;

import dev.hotcart.ui.api.font.Align;
import java.util.ArrayList;
import java.util.List;

/**
 * Measured elements set in lines within a width and a height. Those that find no room are counted, as in "+3". A dozen are made for
 * each frame, so it uses no streams.
 */
final class Flow {
    private static final int GAP = 4;
    private static final int LINE_GAP = 2;

    private final List<List<Element>> lines = new ArrayList<>();
    private final int across;
    private final int down;

    /** Something to set, in the first of its forms that is narrow enough, or else in the last. */
    record Item(List<Element> forms, boolean inline) {
        Element formFor(int width) {
            for (Element form : forms) {
                if (form.width <= width) {
                    return form;
                }
            }
            return forms.get(forms.size() - 1);
        }
    }

    private Flow(List<Item> items, int across, int down) {
        this.across = across;
        this.down = down;
        boolean open = false;
        for (Item item : items) {
            Element form = item.formFor(across);
            if (!open || !item.inline() || widthOf(lines.get(lines.size() - 1)) + GAP + form.width > across) {
                lines.add(new ArrayList<>());
            }
            lines.get(lines.size() - 1).add(form);
            open = item.inline();
        }
    }

    static int unwrappedWidth(List<Item> items) {
        return new Flow(items, Integer.MAX_VALUE, Integer.MAX_VALUE).width();
    }

    static Flow within(Screen screen, List<Item> items, int across, int down) {
        Flow flow = new Flow(items, across, down);
        for (int kept = flow.fitting(); flow.fullHeight() > down && kept > 0 && kept < items.size(); kept--) {
            Label rest = new Label("+" + (items.size() - kept));
            rest.measure(screen);
            List<Item> fewer = new ArrayList<>(items.subList(0, kept));
            fewer.add(new Item(List.of(rest), true));
            flow = new Flow(fewer, across, down);
        }
        return flow.fullHeight() <= down ? flow : new Flow(items.subList(0, 1), across, down);
    }

    /** How many elements are on the lines that fit. */
    private int fitting() {
        int count = 0;
        int used = -LINE_GAP;
        for (List<Element> line : lines) {
            used += LINE_GAP + heightOf(line);
            count += used <= down ? line.size() : 0;
        }
        return count;
    }

    private int widthOf(List<Element> line) {
        int width = -GAP;
        for (Element each : line) {
            width += each.width + GAP;
        }
        return Math.min(across, width);
    }

    private static int heightOf(List<Element> line) {
        int height = 0;
        for (Element each : line) {
            height = Math.max(height, each.height);
        }
        return height;
    }

    private int fullHeight() {
        int height = -LINE_GAP;
        for (List<Element> line : lines) {
            height += heightOf(line) + LINE_GAP;
        }
        return Math.max(0, height);
    }

    int width() {
        int width = 0;
        for (List<Element> line : lines) {
            width = Math.max(width, widthOf(line));
        }
        return width;
    }

    int height() {
        return Math.min(down, fullHeight());
    }

    /** Places the elements from a top left corner, and returns them. */
    List<Element> place(Screen screen, int left, int top, Align align) {
        int whole = width();
        int y = top;
        List<Element> placed = new ArrayList<>();
        for (List<Element> line : lines) {
            int x = left + align.offset(whole - widthOf(line));
            int tall = Math.min(down, heightOf(line));
            for (Element each : line) {
                int height = Math.min(each.height, tall);
                each.place(screen, x, y + (tall - height) / 2, Math.min(each.width, across), height);
                x += each.width + GAP;
            }
            y += tall + LINE_GAP;
            placed.addAll(line);
        }
        return placed;
    }
}
