package dev.hotcart.menus.mods;

import dev.hotcart.api.Mod;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The pieces that the screens for mods share. */
final class Sheet {
    static final int WIDTH = 340;

    /** What a board's frame, a scroll bar and a button's padding take of its width. */
    private static final int FRAME = 44;

    /** What the heading, the frame, the buttons and the hint take of the picture's height, at most. */
    private static final int SURROUND = 100;

    /** A list scrolls from button to button, so no button may be taller than a short list. */
    private static final int LINES_AT_ONCE = 4;

    private final Screen screen;
    private final List<Label> paragraphs = new ArrayList<>();
    private int height;

    /** Begins a text that scrolls. */
    Sheet(Screen screen) {
        this.screen = screen;
    }

    /** Defines a screen that shows something which the game may not have. */
    static <T> void define(
            Registry registry, String name, Function<View, Optional<T>> subject, BiConsumer<Screen, T> builder) {
        Screen.define(registry, name, screen -> {
            Optional<T> shown = subject.apply(screen.view());
            if (shown.isPresent()) {
                builder.accept(screen, shown.get());
            } else {
                new Sheet(screen)
                        .say(screen.text("mods.unavailable"), Palette.TEXT)
                        .show("back", Board.back(screen));
            }
        });
    }

    /** Adds a paragraph, unless it is empty. */
    Sheet say(String markup, Palette colour) {
        List<String> lines =
                markup.isEmpty() ? List.of() : screen.font(Fonts.SMALL).wrap(markup, room(screen));
        for (int first = 0; first < lines.size(); first += LINES_AT_ONCE) {
            String some = String.join("\n", lines.subList(first, Math.min(lines.size(), first + LINES_AT_ONCE)));
            paragraphs.add(small(some, colour));
        }
        height += lines.size() * screen.font(Fonts.SMALL).lineHeight();
        return this;
    }

    /** Shows the text over a row of buttons. Only a text that may need scrolling can have the focus. */
    void show(String focus, MenuButton... buttons) {
        boolean mayScroll = height + 4 * paragraphs.size() > screen.view().height() - SURROUND;
        ScrollList text = new ScrollList("text");
        for (int i = 0; i < paragraphs.size(); i++) {
            text.add(
                    mayScroll
                            ? new MenuButton("text-" + i, paragraphs.get(i), () -> {}).flat()
                            : Arrange.column(paragraphs.get(i)).padding(6, 2));
        }
        screen.highlight(focus);
        Board.show(screen, WIDTH, text, row(buttons));
    }

    static int room(Screen screen) {
        return Math.max(FRAME, Math.min(WIDTH, screen.view().width() - 8) - FRAME);
    }

    static Label small(String markup, Palette colour) {
        return new Label(markup).font(Fonts.SMALL).colour(colour);
    }

    /** Buttons of one width. */
    static Arrange row(MenuButton... buttons) {
        return Arrange.row(
                Stream.of(buttons).map(button -> button.width(0).grow()).toArray(Element[]::new));
    }

    /** A mod's title over one line about it. Both are cut to the room that they get. */
    static Element summary(Mod mod, String markup, Palette colour) {
        return Arrange.column(Label.verbatim(mod.title()), small(markup, colour))
                .gap(0)
                .width(0)
                .grow();
    }

    /** Its version and its author. */
    static String credit(Screen screen, Mod mod) {
        String version = Markup.escape(mod.version());
        return mod.author().isEmpty() ? version : screen.text("mods.by", version, Markup.escape(mod.author()));
    }

    /** A text that has a list of names in it, or an empty string if there are none. */
    static String listing(Screen screen, String key, List<String> names, int most) {
        String shown = Markup.escape(String.join(", ", names.subList(0, Math.min(most, names.size()))));
        return names.isEmpty()
                ? ""
                : screen.text(key, names.size() > most ? screen.text("mods.more", shown, names.size() - most) : shown);
    }

    /** Some lines of fixed height under a list, so that the list stays still as the focus moves. */
    static Element footer(Screen screen, int height, List<String> markup) {
        List<String> lines =
                markup.stream().filter(line -> !line.isEmpty()).limit(height).toList();
        return Arrange.column(
                        lines.stream().map(line -> small(line, Palette.QUIET)).toArray(Element[]::new))
                .gap(0)
                .padding(6, 1)
                .background(screen.colour(Palette.INK))
                .height(height * screen.font(Fonts.SMALL).lineHeight() + 2);
    }
}
