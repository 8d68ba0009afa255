package dev.hotcart.ui.api;

import dev.hotcart.api.Names;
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
    private Skin.@Nullable Insets ownPadding;
    private Skin.Insets padding = Skin.Insets.of(0, 0);
    private boolean framed;
    private String skin = "";
    private int background;
    private int plate;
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
        ownPadding = Skin.Insets.of(across, down);
        return this;
    }

    /** Gathers the elements at the left, centre or right, each at its own width. */
    public Arrange align(Align across) {
        align = across;
        return this;
    }

    /** Puts it on a framed board, which is the skin {@code panel} if there is one. */
    public Arrange panel() {
        framed = true;
        return this;
    }

    /** Puts it on a {@link Skin}, if there is one of this name, and otherwise leaves it as it is. */
    public Arrange skin(String name) {
        skin = Names.asset(Skins.FOLDER, name);
        return this;
    }

    private @Nullable Skin skinOn(Screen screen) {
        Skin own = skin.isEmpty() ? null : screen.skin(skin);
        return own == null && framed ? screen.skin(Skin.PANEL) : own;
    }

    boolean isRow() {
        return sideways;
    }

    /** Fills it with a colour. */
    public Arrange background(int argb) {
        background = argb;
        return this;
    }

    /** Puts it on a plate of one colour with rounded corners, unless it has a {@link #skin}. */
    public Arrange plate(int argb) {
        plate = argb;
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
        Skin worn = skinOn(screen);
        int bare = framed ? PANEL_PADDING : 0;
        padding = ownPadding != null ? ownPadding : worn != null ? worn.padding() : Skin.Insets.of(bare, bare);
        width = padding.across() + (sideways ? length() : thickest);
        height = padding.down() + (sideways ? thickest : length());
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
        int innerWidth = width - padding.across();
        int innerHeight = height - padding.down();
        int spare = (sideways ? innerWidth : innerHeight) - length();
        int growers = (int) children.stream().filter(child -> child.grows).count();
        int along = sideways && growers == 0 && align != null ? align.offset(spare) : 0;
        for (Element child : children) {
            int share = child.grows ? spare / growers-- : 0;
            spare -= share;
            int length = Math.max(0, lengthOf(child) + share);
            if (sideways) {
                int down = Math.min(child.height, innerHeight);
                child.place(
                        screen, x + padding.left() + along, y + padding.top() + (innerHeight - down) / 2, length, down);
            } else {
                int across = align == null ? innerWidth : Math.min(child.width, innerWidth);
                int inset = align == null ? 0 : align.offset(innerWidth - across);
                child.place(screen, x + padding.left() + inset, y + padding.top() + along, across, length);
            }
            along += length + gap;
        }
    }

    @Override
    void draw(Brush brush) {
        Skin worn = skinOn(brush.screen);
        if (worn != null) {
            brush.cover(worn, x, y, width, height);
        } else if (framed) {
            brush.panel(this);
        } else {
            brush.rounded(plate, x, y, width, height);
        }
        brush.fill(background, x, y, width, height);
        super.draw(brush);
    }
}
