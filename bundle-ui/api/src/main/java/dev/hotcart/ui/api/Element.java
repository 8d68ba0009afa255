package dev.hotcart.ui.api;

import java.util.List;
import java.util.function.Consumer;

/** A box in a screen's tree. It is measured from the leaves up, then placed from the root down. */
public abstract sealed class Element
        permits Arrange, Label, MenuButton, Picture, ScrollList, Ornament, Widget, Corners {
    int x;
    int y;
    int width;
    int height;
    boolean grows;
    private int fixedWidth = -1;
    private int fixedHeight = -1;

    Element() {}

    /** Gives it this width in place of its content's. */
    public Element width(int pixels) {
        fixedWidth = pixels;
        return this;
    }

    /** Gives it this height in place of its content's. */
    public Element height(int pixels) {
        fixedHeight = pixels;
        return this;
    }

    /** Makes it take up the room that is spare along its row or column, and give way when there is too little. */
    public Element grow() {
        grows = true;
        return this;
    }

    List<Element> children() {
        return List.of();
    }

    /** Sets the size to what the content needs. The children have been measured. */
    abstract void fit(Screen screen);

    /** Places the children inside the box. */
    void arrange(Screen screen) {}

    void draw(Brush brush) {
        children().forEach(child -> child.draw(brush));
    }

    final void measure(Screen screen) {
        children().forEach(child -> child.measure(screen));
        fit(screen);
        width = fixedWidth < 0 ? width : fixedWidth;
        height = fixedHeight < 0 ? height : fixedHeight;
    }

    final void place(Screen screen, int left, int top, int across, int down) {
        x = left;
        y = top;
        width = across;
        height = down;
        arrange(screen);
    }

    /** Visits this element and all below it, in reading order. */
    final void visit(Consumer<Element> visitor) {
        visitor.accept(this);
        children().forEach(child -> child.visit(visitor));
    }

    final void placeInside(Screen screen, Element outer, Skin.Insets padding) {
        place(
                screen,
                outer.x + padding.left(),
                outer.y + padding.top(),
                Math.max(0, outer.width - padding.across()),
                Math.max(0, outer.height - padding.down()));
    }

    final boolean contains(int pointX, int pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }
}
