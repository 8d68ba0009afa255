package dev.hotcart.menus.play;

import dev.hotcart.api.GameOpened;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScreenTitle;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Markup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The title screen, over the first level or a picture, and the level select. */
final class Title {
    private static final String SKIN = "title";
    private static final int MENU_WIDTH = 124;
    private static final int LEVELS_WIDTH = 200;

    private Title() {}

    static void register(Registry registry, Translations translations) {
        registry.watch("greet", GameOpened.class, (view, opened) -> {
            view.singleton(Progress.class).greeted = true;
            open(view);
        });
        Screen.define(registry, "title", Title::build);
        Screen.define(registry, "levels", screen -> levels(screen, translations));
    }

    static void open(View view) {
        Ui ui = view.singleton(Ui.class);
        ui.closeAll();
        ui.open("title");
    }

    static String name(Screen screen) {
        View view = screen.view();
        String translated = view.world().service(Strings.class).find(view, "game.title");
        return translated == null ? Markup.escape(view.gameName()) : translated;
    }

    private static void build(Screen screen) {
        View view = screen.view();
        boolean hasLogo = view.world().service(Sheets.class).has("logo", "idle");
        Progress progress = view.singleton(Progress.class);
        screen.whenOpened(() -> progress.survey(view)).onBack(() -> {}).backdrop(screen.colour(Palette.TITLE_BACKDROP));
        Arrange main = Arrange.column().gap(1);
        if (progress.hasRescue) {
            main.add(screen.button("rescue", () -> progress.loadRescue(view)));
        }
        main.add(
                screen.button("continue", () -> resume(view, progress)).enabled(progress.latest > 0),
                screen.button("new-game", () -> newGame(screen, progress)).enabled(!progress.levels.isEmpty()),
                screen.opener("slots").enabled(!progress.slots.isEmpty()),
                screen.opener("levels").enabled(!progress.levels.isEmpty()),
                screen.opener("options"));
        List<Element> page = new ArrayList<>(List.of(
                hasLogo ? Picture.of(screen, "logo", "idle") : new ScreenTitle(name(screen)).wrap(view.width() - 16),
                Board.entries(main, screen.button("quit", () -> view.request("quit")))
                        .width(MENU_WIDTH)));
        // A logo takes the room of the hint, which the entries need more.
        if (progress.hasRescue || !hasLogo) {
            page.add(Board.hint(screen.text(progress.hasRescue ? "hint.rescue" : "hint.title"))
                    .colour(Palette.TEXT));
        }
        show(screen, page.toArray(Element[]::new));
    }

    /** Centres the page over the level, or on the game's own picture if it has one. */
    private static void show(Screen screen, Element... page) {
        if (screen.skin(SKIN) == null) {
            screen.add(page);
            return;
        }
        Arrange picture = Arrange.column(Arrange.spring()).add(page).add(Arrange.spring());
        screen.fill()
                .add(picture.align(Align.CENTRE).gap(4).padding(0, 0).skin(SKIN).grow());
    }

    /** Another window may have saved since the title opened, so this and a new game look again. */
    private static void resume(View view, Progress progress) {
        progress.survey(view);
        if (progress.latest > 0) {
            progress.load(view, progress.latest);
        }
    }

    /** Takes the first empty slot. When all are full, the player must choose which to give up. */
    private static void newGame(Screen screen, Progress progress) {
        progress.survey(screen.view());
        int free = progress.slots.stream()
                .filter(Slot::isEmpty)
                .mapToInt(Slot::number)
                .findFirst()
                .orElse(0);
        if (free == 0 && !progress.slots.isEmpty()) {
            screen.ui().open("slots");
        } else if (!progress.levels.isEmpty()) {
            progress.start(screen.view(), progress.levels.get(0), free);
        }
    }

    /** Levels that have a title come first, in the order of their titles in the file. */
    private static void levels(Screen screen, Translations translations) {
        View view = screen.view();
        Progress progress = view.singleton(Progress.class);
        screen.whenOpened(() -> progress.survey(view));
        List<String> titled = translations.ids("level");
        List<String> paths = progress.levels.stream()
                .sorted(Comparator.comparing(path -> titled.indexOf(Progress.idOf(path)), Integer::compareUnsigned))
                .toList();
        Arrange rows = Arrange.column().gap(0);
        Set<String> taken = new HashSet<>(Set.of("back"));
        List<String> ids = paths.stream()
                .map(path -> taken.add(Progress.idOf(path)) ? Progress.idOf(path) : path)
                .toList();
        List<String> shown = screen.arranged(ids);
        for (int i = 0; i < paths.size(); i++) {
            String path = paths.get(i);
            String id = ids.get(i);
            Element row = Arrange.row(
                    new Label(String.valueOf(shown.indexOf(id) + 1))
                            .colour(Palette.ACCENT)
                            .width(16),
                    new Label(Progress.titleOf(screen, Progress.idOf(path))).grow());
            rows.add(new MenuButton(id, row, () -> progress.start(view, path, 0)).flat());
        }
        Board.show(
                screen,
                LEVELS_WIDTH,
                Board.entries(rows),
                Board.hint(screen.text("slots.practice")),
                Board.back(screen));
    }
}
