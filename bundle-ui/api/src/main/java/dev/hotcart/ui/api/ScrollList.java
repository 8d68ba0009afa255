package dev.hotcart.ui.api;

import java.util.List;

/** A column that scrolls when its place is too short: to follow the focus, and by the mouse's wheel. */
public final class ScrollList extends Element {
    private static final int BAR_WIDTH = 3;
    private static final int BAR_GAP = 2;
    private static final int SHORTEST_THUMB = 6;

    final String id;
    private final Arrange rows = Arrange.column();
    private int contentHeight;

    /** The id is unique on its screen. It keeps the list's position, and is its name for {@link Screen#into}. */
    public ScrollList(String id) {
        this.id = id;
        rows.id(id).gap(0);
        grow();
    }

    public ScrollList add(Element... more) {
        rows.add(more);
        return this;
    }

    /** Sets the space between rows. */
    public ScrollList gap(int pixels) {
        rows.gap(pixels);
        return this;
    }

    @Override
    List<Element> children() {
        return List.of(rows);
    }

    @Override
    void fit(Screen screen) {
        contentHeight = rows.height;
        width = rows.width + BAR_GAP + BAR_WIDTH;
        height = contentHeight;
    }

    @Override
    void arrange(Screen screen) {
        int room = contentHeight > height ? width - BAR_GAP - BAR_WIDTH : width;
        rows.place(screen, x, y - within(screen.ui().scroll(screen.name(), id)), room, contentHeight);
        rows.visit(element -> {
            if (element instanceof MenuButton button && button.list == null) {
                button.list = this;
            }
        });
    }

    private int within(int offset) {
        return Math.max(0, Math.min(offset, contentHeight - height));
    }

    /** The position after scrolling down by some pixels. */
    int scrolledBy(int pixels) {
        return within(y - rows.y + pixels);
    }

    /** The nearest position that shows an element, with a glimpse of what lies beyond it. */
    int revealing(Element element) {
        int margin = Math.max(0, Math.min(element.height, (height - element.height) / 2));
        int above = element.y - margin - y;
        int below = element.y + element.height + margin - y - height;
        return scrolledBy(above < 0 ? above : Math.max(0, below));
    }

    boolean shows(Element element) {
        return element.y + element.height > y && element.y < y + height;
    }

    @Override
    void draw(Brush brush) {
        // A pixel more on each side leaves room for the outlines of text.
        brush.clipped(
                this, 1, () -> rows.children().stream().filter(this::shows).forEach(row -> row.draw(brush)));
        if (contentHeight > height) {
            int thumb = Math.max(SHORTEST_THUMB, height * height / contentHeight);
            int top = (height - thumb) * (y - rows.y) / (contentHeight - height);
            brush.fill(Palette.INK, x + width - BAR_WIDTH, y, BAR_WIDTH, height);
            brush.fill(Palette.TRIM, x + width - BAR_WIDTH, y + top, BAR_WIDTH, thumb);
        }
    }
}
