package dev.hotcart.menus.mods;

import dev.hotcart.api.Mod;
import dev.hotcart.api.Mods;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Markup;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a screen whenever there is something to tell about mods, or code that waits for the player's word. */
final class ModNews {
    private static final String NOTICES = "mod-notices";
    private static final String CODE = "mod-code";

    private ModNews() {}

    static void register(Registry registry) {
        Sheet.define(registry, NOTICES, View::mods, ModNews::notices);
        Sheet.define(registry, CODE, View::mods, ModNews::askAboutCode);
        registry.view("tellOfMods", ModNews::interrupt).after("followWorld");
    }

    private static void interrupt(View view) {
        Mods mods = view.mods().orElse(null);
        Ui ui = view.singleton(Ui.class);
        if (mods == null
                || view.isPlayingBack()
                || ui.screen().equals(NOTICES)
                || ui.screen().equals(CODE)) {
            return;
        }
        if (!mods.notices().isEmpty()) {
            ui.open(NOTICES);
        } else if (unconfirmed(mods) != null) {
            ui.open(CODE);
        }
    }

    private static @Nullable Mod unconfirmed(Mods mods) {
        List<Mod> all = mods.list();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).state() == Mod.State.UNCONFIRMED) {
                return all.get(i);
            }
        }
        return null;
    }

    private static void notices(Screen screen, Mods mods) {
        Sheet sheet = new Sheet(screen);
        for (Mods.Notice notice : mods.notices()) {
            String key = "mods.notice." + notice.sort().name().toLowerCase(Locale.ROOT);
            sheet.say(screen.text(key, Markup.escape(notice.mod()), Markup.escape(notice.reason())), Palette.TEXT);
        }
        Runnable dismiss = () -> {
            mods.dismiss();
            screen.ui().close();
        };
        screen.onBack(dismiss);
        sheet.show("mod-ok", screen.button("mod-ok", dismiss));
    }

    /** It asks about one mod at a time, and the answer that has the focus runs nothing. */
    private static void askAboutCode(Screen screen, Mods mods) {
        Mod mod = unconfirmed(mods);
        Consumer<Consumer<String>> answer = choice -> {
            if (mod != null) {
                choice.accept(mod.name());
            }
            screen.ui().close();
        };
        Sheet sheet = new Sheet(screen.guarded());
        if (mod != null) {
            sheet.say(Markup.escape(mod.title()) + "  " + Sheet.credit(screen, mod), Palette.ACCENT);
        }
        screen.onBack(() -> answer.accept(mods::switchOff));
        sheet.say(screen.text("mods.rights"), Palette.TEXT)
                .show(
                        "mod-refuse",
                        screen.button("mod-refuse", () -> answer.accept(mods::switchOff)),
                        screen.button("mod-trust", () -> answer.accept(mods::trust)));
    }
}
