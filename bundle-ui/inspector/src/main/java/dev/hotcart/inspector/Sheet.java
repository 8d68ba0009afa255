package dev.hotcart.inspector;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.Side;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Markup;

/** One building of the inspector's screen: the tabs, the footer, and the rows that a page puts between them. */
final class Sheet {
    static final int PAPER = 0xFF1E1428;
    static final int INDENT = 8;
    static final int BAR = 0xFF35243F;
    static final int EDGE = 0xFFC9822B;
    private static final int PADDING = 3;

    final Screen screen;
    final View view;
    final Desk desk;
    final Dock dock;
    private final ScrollList list;
    private String first = "";
    private String about = "";
    private String keys = "";

    Sheet(Screen screen) {
        this.screen = screen;
        this.view = screen.view();
        this.desk = view.singleton(Desk.class);
        this.dock = Dock.of(view, desk);
        this.list = new ScrollList(desk.page.id());
    }

    static Element indent(int pixels) {
        return Arrange.row().width(pixels);
    }

    /** A name, and a value at the right that gives way if both do not fit. */
    static Arrange pair(int inset, Label name, Label value) {
        return Arrange.row(
                        indent(inset),
                        name,
                        indent(6),
                        value.align(Align.RIGHT).width(0).grow())
                .gap(0);
    }

    static String key(Button button, String does) {
        return Markup.glyph(button) + " " + does + "   ";
    }

    static String sideways(String does) {
        return Markup.glyph(Button.LEFT) + key(Button.RIGHT, does);
    }

    /** The width that a page's rows have while its list does not scroll. */
    int width() {
        return dock.pageWidth() - 2 * PADDING;
    }

    int height() {
        return dock.room() - 2 * PADDING;
    }

    void add(Element row) {
        list.add(row);
    }

    void note(String text) {
        add(Arrange.row(Label.verbatim(text).wrap(width() - 12).colour(Palette.QUIET))
                .padding(PADDING, 1));
    }

    /** Adds a row that only tells. It takes the focus all the same, so that the keys can scroll through it. */
    void fact(String id, Element content, String explanation) {
        add(new MenuButton(id, content, () -> {}).flat());
        explain(id, explanation, "");
    }

    /** One of a row of buttons that share its width. */
    Element button(String id, String label, String explanation, Runnable action) {
        explain(id, explanation, "");
        return new MenuButton(id, label, action).width(0).grow().height(12);
    }

    Element holdButton() {
        return button(
                "hold",
                desk.holding ? "Resume" : "Hold",
                "Resuming plays on from here, and forgets the ticks ahead",
                () -> desk.holdOrResume(view));
    }

    /** Adds a heading that opens and shuts, and returns whether what belongs under it should be added. */
    boolean fold(String name, Label summary, boolean openAtFirst, String explanation) {
        String id = desk.page.id() + ":" + name;
        boolean open = openAtFirst != desk.isTurned(id);
        Element sign = new Label(open ? "-" : "+").colour(Palette.DISABLED).width(INDENT);
        Element title = pair(0, Label.verbatim(name).colour(Palette.ACCENT), summary);
        add(new MenuButton(id, Arrange.row(sign, title.width(0).grow()).gap(0), () -> desk.turn(id)).flat());
        explain(id, explanation, key(Button.ENTER, open ? "Shut" : "Open"));
        return open;
    }

    /** Says what the footer shows while a button has the focus. The first to be explained starts with the focus. */
    void explain(String id, String explanation, String itsKeys) {
        if (first.isEmpty()) {
            first = id;
            screen.highlight(id);
        }
        if (desk.ui.focus().equals(id)) {
            tell(explanation, itsKeys);
        }
    }

    /** Sets the footer: plain text, and the markup of the keys that work here. */
    void tell(String explanation, String itsKeys) {
        about = explanation;
        keys = itsKeys;
    }

    void build() {
        screen.highlight(desk.page.id());
        try {
            desk.page.fill(this);
        } catch (Problem problem) {
            note(problem.getMessage());
        }
        Arrange page = desk.page.isSearched() ? Arrange.column(desk.search.show(this), list) : Arrange.column(list);
        Element panel = Arrange.column(
                        page.padding(PADDING, PADDING).height(0).grow(), desk.notices.show(dock.pageWidth()))
                .gap(0)
                .background(PAPER)
                .width(dock.pageWidth())
                .height(dock.room());
        Element game = indent(dock.gameWidth());
        Arrange body = Arrange.row(game, Arrange.row().background(EDGE).width(1).height(dock.room()), panel);
        screen.plain().fill().backdrop(0);
        screen.add(Arrange.column(tabs(), rule(), body.gap(0), rule(), footer()).gap(0));
    }

    private static Element rule() {
        return Arrange.row().background(EDGE).height(1);
    }

    private Element tabs() {
        Arrange tabs = Arrange.row().gap(0).background(BAR);
        for (Page page : Page.values()) {
            boolean current = page == desk.page;
            Label title = new Label(page.title()).align(Align.CENTRE).colour(current ? Palette.ACCENT : Palette.QUIET);
            MenuButton tab = new MenuButton(page.id(), title, () -> desk.show(page)).link(Side.DOWN, first);
            tabs.add((current ? tab : tab.flat()).height(Dock.TABS_HEIGHT - 1).grow());
        }
        return tabs.height(Dock.TABS_HEIGHT - 1);
    }

    private Element footer() {
        Element upper = desk.edit.isOpen() ? desk.edit.show(screen, dock.width() - 2 * PADDING) : Label.verbatim(about);
        String here = keys;
        String always = key(Button.TAB, "Page") + key(Button.F3, "Play") + key(Button.F2, "Close");
        if (desk.watching) {
            here = "The game has the keys.";
            always = key(Button.F3, "Inspect");
        } else if (desk.edit.isOpen()) {
            here = key(Button.ENTER, "Set") + key(Button.ESCAPE, "Leave as it is");
        }
        Element lower = Arrange.row(
                new Label(here).colour(Palette.QUIET).width(0).grow(), new Label(always.strip()).colour(Palette.QUIET));
        return Arrange.column(upper.height(11), lower.height(12))
                .gap(0)
                .padding(PADDING, 0)
                .background(BAR)
                .height(Dock.FOOTER_HEIGHT - 1);
    }
}
