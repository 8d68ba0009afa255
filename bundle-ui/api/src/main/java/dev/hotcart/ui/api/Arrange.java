package dev.hotcart.ui.api;

import dev.hotcart.ui.api.font.Align;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements side by side or stacked. A row centres them on its middle line, and a column gives each its full width. */
public final class Arrange extends Element {
    private static final int PANEL_PADDING = 8;

    private final boolean sideways;
    private final List<Element> children = new ArrayList<>();
    private int gap = 2;
    private int paddingX;
    private int paddingY;
    private boolean framed;
    private int background;
    private @Nullable Align align;

    String id = "";

    private Arrange(boolean sideways) {
        this.sideways = sideways;
    }

    public static Arrange row(Element... children) {
        return new Arrange(true).add(children);
    }

    public static Arrange column(Element... children) {
        return new Arrange(false).add(children);
    }

    /** Nothing, that pushes its neighbours apart. */
    public static Element spring() {
        return row().grow();
    }

    public Arrange add(Element... more) {
        children.addAll(List.of(more));
        return this;
    }

    /** Names it, so that other bundles can add to it through {@link Screen#into}. */
    public Arrange id(String name) {
        id = name;
        return this;
    }

    /** Sets the space between neighbours. */
    public Arrange gap(int pixels) {
        gap = pixels;
        return this;
    }

    /** Sets the space inside its edges. */
    public Arrange padding(int across, int down) {
        paddingX = across;
        paddingY = down;
        return this;
    }

    /** Gathers the elements at the left, centre or right, each at its own width. */
    public Arrange align(Align across) {
        align = across;
        return this;
    }

    /** Puts it on a framed board. */
    public Arrange panel() {
        framed = true;
        return padding(PANEL_PADDING, PANEL_PADDING);
    }

    /** Fills it with a colour. */
    public Arrange background(int argb) {
        background = argb;
        return this;
    }

    void stretch() {
        align = null;
    }

    @Override
    List<Element> children() {
        return children;
    }

    @Override
    void fit(Screen screen) {
        int thickest = 0;
        for (Element child : children) {
            thickest = Math.max(thickest, sideways ? child.height : child.width);
        }
        width = 2 * paddingX + (sideways ? length() : thickest);
        height = 2 * paddingY + (sideways ? thickest : length());
    }

    private int length() {
        int length = 0;
        for (Element child : children) {
            length += lengthOf(child) + gap;
        }
        return Math.max(0, length - gap);
    }

    private int lengthOf(Element child) {
        return sideways ? child.width : child.height;
    }

    @Override
    void arrange(Screen screen) {
        int innerWidth = width - 2 * paddingX;
        int innerHeight = height - 2 * paddingY;
        int spare = (sideways ? innerWidth : innerHeight) - length();
        int growers = (int) children.stream().filter(child -> child.grows).count();
        int along = sideways && growers == 0 && align != null ? align.offset(spare) : 0;
        for (Element child : children) {
            int share = child.grows ? spare / growers-- : 0;
            spare -= share;
            int length = Math.max(0, lengthOf(child) + share);
            if (sideways) {
                int down = Math.min(child.height, innerHeight);
                child.place(screen, x + paddingX + along, y + paddingY + (innerHeight - down) / 2, length, down);
            } else {
                int across = align == null ? innerWidth : Math.min(child.width, innerWidth);
                int inset = align == null ? 0 : align.offset(innerWidth - across);
                child.place(screen, x + paddingX + inset, y + paddingY + along, across, length);
            }
            along += length + gap;
        }
    }

    @Override
    void draw(Brush brush) {
        if (framed) {
            brush.panel(this);
        }
        brush.fill(background, x, y, width, height);
        super.draw(brush);
    }
}
