package dev.hotcart.menus.text;

import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScreenTitle;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;

/** The layout that most screens share: a heading, a framed board, and a line that says which buttons do what. */
public final class Board {
    private Board() {}

    /** Adds the heading {@code heading.SCREEN}, and the board. What {@linkplain Element#grow grows} in it may scroll. */
    public static void show(Screen screen, int width, Element... content) {
        screen.add(
                new ScreenTitle(screen.text("heading." + screen.name())),
                Arrange.column(content)
                        .panel()
                        .width(Math.min(width, screen.view().width() - 8))
                        .grow(),
                hint(screen.text("hint.menu")));
    }

    /** The list that {@link Screen#entry} adds to, followed by the entries that leave the screen. */
    public static Element entries(Arrange main, Element... leaving) {
        return new ScrollList("list").gap(2).add(main.id(Screen.ENTRIES)).add(leaving);
    }

    public static MenuButton back(Screen screen) {
        return screen.button("back", screen.ui()::close);
    }

    public static Label hint(String markup) {
        return new Label(markup).font(Fonts.SMALL).colour(Palette.QUIET).align(Align.CENTRE);
    }
}
