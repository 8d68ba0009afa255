package dev.hotcart.menus.play;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.show.Soundtrack;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;

/** Registers the screens that begin, interrupt and end a game. */
public final class Playing {
    private static final int PAUSE_WIDTH = 150;

    private Playing() {}

    public static void register(Registry registry, Translations translations) {
        Progress.register(registry);
        SaveNews.register(registry);
        Title.register(registry, translations);
        SlotScreens.register(registry);
        Screen.define(registry, "inventory", Belongings::build);
        Endings.register(registry);
        Card.register(registry);
        Results.register(registry);
        Screen.define(registry, "pause", Playing::pause);
        registry.edit("restart", (world, call) -> world.restart());
        registry.link("screenMusic", Soundtrack.class, Playing::chooseMusic);
    }

    /** Notes which world the open screen belongs to. Call it whenever the screens have run. */
    public static void noteScreen(View view) {
        Progress.noteScreen(view);
    }

    /** The title, the tally and the ending have music of their own names. It is chosen last, so that it outranks the world's. */
    private static void chooseMusic(World world, Soundtrack soundtrack, Link.Next next) {
        next.pass();
        String screen = soundtrack.view.singleton(Ui.class).bottom();
        if (screen.equals("title") || screen.equals("ending") || screen.equals(Results.SCREEN)) {
            soundtrack.name = screen;
        }
    }

    private static void pause(Screen screen) {
        View view = screen.view();
        Progress progress = view.singleton(Progress.class);
        screen.whenOpened(() -> progress.survey(view));
        Arrange main = Arrange.column(
                screen.button("resume", screen.ui()::close), screen.opener("inventory"), screen.opener("options"));
        Element restart = screen.button("restart", () -> progress.restart(view));
        Board.show(screen, PAUSE_WIDTH, Board.entries(main, restart, leave(screen)));
    }

    /** The way out: to the title or, in a sandbox that has no levels to offer, to the desktop. */
    static MenuButton leave(Screen screen) {
        View view = screen.view();
        return view.singleton(Progress.class).levels.isEmpty()
                ? screen.button("quit", () -> view.request("quit"))
                : screen.button("to-title", () -> {
                    // The title stands over the first level as the game opens it, and over no game that could be saved.
                    view.request("level", view.singleton(Progress.class).levels.get(0));
                    Title.open(view);
                });
    }
}
