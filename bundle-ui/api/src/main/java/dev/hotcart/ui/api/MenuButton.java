package dev.hotcart.ui.api;

import dev.hotcart.ui.api.font.Align;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What can have the focus. It holds a line of text or any other element, and acts on {@code confirm} or a click. */
public sealed class MenuButton extends Element permits Slider, Toggle {
    final String id;
    final Map<Side, String> links = new EnumMap<>(Side.class);
    Runnable action;

    @Nullable
    IntConsumer adjuster;

    boolean enabled = true;

    /** The list that it scrolls in, once the screen is laid out. */
    @Nullable
    ScrollList list;

    private final Element content;
    private boolean flat;

    /** A button with centred text. The id is unique on its screen, and is what {@code ui.focus} shows. */
    public MenuButton(String id, String markup, Runnable action) {
        this(id, new Label(markup).align(Align.CENTRE), action);
    }

    public MenuButton(String id, Element content, Runnable action) {
        this.id = id;
        this.content = content;
        this.action = action;
    }

    /** A row with a name and a value, which left and right step through by -1 and 1. Confirming steps on. */
    public static MenuButton choice(String id, String name, String value, IntConsumer step) {
        Element shown = new Label("< " + value + " >").colour(Palette.ACCENT);
        return new MenuButton(id, named(name, shown), () -> step.accept(1))
                .onAdjust(step)
                .flat();
    }

    static Arrange named(String name, Element control) {
        return named(new Label(name), control);
    }

    static Arrange named(Element name, Element control) {
        return Arrange.row(name.grow(), control).gap(8);
    }

    /** Says where the focus goes from here. A side with no link, or one to nothing, is guessed from the layout. */
    public MenuButton link(Side side, String target) {
        links.put(side, target);
        return this;
    }

    /** Sets what {@code confirm} or a click does, as for a slider, which otherwise does nothing. */
    public MenuButton onConfirm(Runnable task) {
        action = task;
        return this;
    }

    /** Takes left and right for itself, as -1 and 1. */
    public MenuButton onAdjust(IntConsumer step) {
        adjuster = step;
        return this;
    }

    /** A button that is not enabled is dimmed, and the focus passes it by. */
    public MenuButton enabled(boolean usable) {
        enabled = usable;
        return this;
    }

    /** Leaves out the frame until it has the focus, as suits the rows of a list. */
    public MenuButton flat() {
        flat = true;
        return this;
    }

    /** What a drag of the mouse sets, from 0 at its left to 1 at its right, or null. */
    @Nullable
    Element track() {
        return null;
    }

    void drag(double fraction) {}

    @Override
    List<Element> children() {
        return List.of(content);
    }

    /** It is the same in every state, so that nothing shifts with the focus. */
    private static Skin.Insets padding(Screen screen) {
        Skin skin = screen.skin(Skin.BUTTON);
        return skin != null ? skin.padding() : screen.isPlain() ? Skin.Insets.of(3, 0) : Skin.Insets.of(6, 2);
    }

    @Override
    void fit(Screen screen) {
        Skin.Insets padding = padding(screen);
        width = content.width + padding.across();
        height = content.height + padding.down();
    }

    @Override
    void arrange(Screen screen) {
        content.placeInside(screen, this, padding(screen));
    }

    @Override
    void draw(Brush brush) {
        boolean focused = id.equals(brush.focus);
        if (focused || !flat) {
            drawFace(brush, focused);
        }
        brush.dimmed = !enabled;
        content.draw(brush);
        brush.dimmed = false;
    }

    private void drawFace(Brush brush, boolean focused) {
        Skin own = brush.screen.skin(focused ? Skin.FOCUS : enabled ? Skin.BUTTON : Skin.DISABLED);
        Skin skin = own != null ? own : brush.screen.skin(Skin.BUTTON);
        if (skin != null) {
            brush.cover(skin, x, y, width, height);
            if (focused && own == null) {
                brush.ring(Palette.FOCUS_LIGHT, x, y, width, height);
            }
        } else if (brush.screen.isPlain()) {
            brush.fill(focused ? Palette.FOCUS : Palette.BUTTON, x, y, width, height);
        } else if (focused) {
            brush.bevel(this, Palette.FOCUS_LIGHT, Palette.FOCUS, Palette.FOCUS_SHADE);
        } else if (enabled) {
            brush.bevel(this, Palette.BUTTON_LIGHT, Palette.BUTTON, Palette.BUTTON_SHADE);
        } else {
            brush.bevel(this, Palette.BUTTON, Palette.BUTTON_SHADE, Palette.BUTTON_SHADE);
        }
    }
}
