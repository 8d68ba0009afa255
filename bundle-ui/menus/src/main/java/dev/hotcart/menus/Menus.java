package dev.hotcart.menus;

import dev.hotcart.api.Call;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.menus.hud.HeadsUp;
import dev.hotcart.menus.hud.HudFile;
import dev.hotcart.menus.look.MenusFile;
import dev.hotcart.menus.look.SkinFiles;
import dev.hotcart.menus.look.ThemeFile;
import dev.hotcart.menus.map.WorldMap;
import dev.hotcart.menus.mods.ModScreens;
import dev.hotcart.menus.options.Preferences;
import dev.hotcart.menus.play.Playing;
import dev.hotcart.menus.talk.Talk;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.OpenScreen;
import dev.hotcart.ui.api.Ui;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;

/** The HUD, the menus and dialogue. */
@Component
public final class Menus implements Cartridge {
    private static final int MENU_LAYER = Layers.HUD + 1000;

    @Override
    public void register(Registry registry) {
        Translations translations = Translations.register(registry);
        ThemeFile.register(registry);
        SkinFiles.register(registry);
        MenusFile.register(registry);
        Playing.register(registry, translations);
        Preferences.register(registry, translations);
        ModScreens.register(registry);
        Talk.register(registry);
        Supplier<HudFile> hud = HudFile.register(registry);
        HeadsUp.register(registry, hud, MENU_LAYER);
        WorldMap.register(registry, hud);

        registry.watch("openScreen", OpenScreen.class, (view, event) -> open(view, event.name()));
        registry.command("menu SCREEN", Menus::openByCommand);
        registry.view("drive", Menus::drive).last();
        registry.draw("screens", (view, canvas) -> view.singleton(Ui.class).draw(view, canvas, MENU_LAYER));
        registry.want(Sheets.tags("hand", "idle", "press"));
    }

    private static void open(View view, String screen) {
        view.singleton(Ui.class).open(screen);
    }

    private static void drive(View view) {
        Ui ui = view.singleton(Ui.class);
        if (view.isPlayingBack()) {
            ui.closeAll();
        } else if (!ui.isOpen() && view.pressed(Actions.PAUSE)) {
            ui.open("pause");
        }
        step(view, ui);
    }

    private static void step(View view, Ui ui) {
        ui.step(view, View::held);
        view.pause(ui.isPausing());
        Playing.noteScreen(view);
    }

    private static void openByCommand(View view, Call call) {
        Ui ui = view.singleton(Ui.class);
        String screen = call.text(0);
        if (screen.equals(Ui.NONE)) {
            ui.closeAll();
        } else if (!screen.equals(ui.screen())) {
            ui.open(screen);
        } else {
            return;
        }
        step(view, ui);
        if (!ui.screen().equals(screen)) {
            throw new Problem(ui.mistakeIn(view, screen)
                    .orElse("no running bundle has a screen called \"" + screen
                            + "\"; name one such as pause, options or title, or none to close them all"));
        }
    }
}
