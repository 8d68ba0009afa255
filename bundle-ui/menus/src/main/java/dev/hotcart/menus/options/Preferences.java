package dev.hotcart.menus.options;

import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.audio.api.Volumes;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.Language;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Slider;
import dev.hotcart.ui.api.Toggle;
import java.util.List;

/** The options screen. */
public final class Preferences {
    private static final int WIDTH = 230;

    private Preferences() {}

    public static void register(Registry registry, Translations translations) {
        Screen.define(registry, "options", screen -> build(screen, translations));
        ControlScreens.register(registry);
    }

    private static void build(Screen screen, Translations translations) {
        View view = screen.view();
        Volumes volumes = view.singleton(Volumes.class);
        boolean full = view.isFullScreen();
        Arrange main = Arrange.column(
                new Slider("music", screen.label("music"), volumes.music, value -> volumes.music = value),
                new Slider("effects", screen.label("effects"), volumes.effects, value -> volumes.effects = value),
                new Slider("ui", screen.label("ui"), volumes.ui, value -> volumes.ui = value),
                language(screen, translations),
                new Toggle(
                        "full-screen",
                        screen.label("full-screen"),
                        full,
                        on -> view.request("full-screen", on.toString())));
        Board.show(screen, WIDTH, Board.entries(main.gap(0), screen.opener("controls"), Board.back(screen)));
    }

    private static MenuButton language(Screen screen, Translations translations) {
        List<String> codes = translations.codes();
        String code = translations.code(screen.view());
        Language language = screen.view().singleton(Language.class);
        return MenuButton.choice(
                        "language",
                        screen.label("language"),
                        translations.nameOf(code),
                        step -> language.code = codes.get(Math.floorMod(codes.indexOf(code) + step, codes.size())))
                .enabled(!codes.isEmpty());
    }
}
