package dev.hotcart.menus.mods;

import dev.hotcart.api.Mod;
import dev.hotcart.api.Mods;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.Toggle;
import dev.hotcart.ui.api.font.Markup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The list of the player's mods, a page for each, and the question before one is removed. */
public final class ModScreens {
    private static final int BUTTON_WIDTH = 24;
    private static final int FOOTER_LINES = 3;
    private static final int MOST_NAMED = 60;

    /** The mod whose page is open. */
    private String chosen = "";

    public static void register(Registry registry) {
        registry.singleton(ModScreens.class, Scope.VIEW);
        Sheet.define(registry, "mods", View::mods, ModScreens::list);
        Sheet.define(registry, "mod", View::mods, ModScreens::page);
        Sheet.define(registry, "mod-remove", View::mods, ModScreens::askToRemove);
        Screen.extend(registry, "offerModsOnTitle", "title", ModScreens::offer);
        Screen.extend(registry, "offerModsInPause", "pause", ModScreens::offer);
        ModNews.register(registry);
        CatalogueScreens.register(registry);
    }

    private static void offer(Screen screen) {
        if (screen.view().mods().isPresent()) {
            screen.entry(screen.opener("mods"));
        }
    }

    private static void list(Screen screen, Mods mods) {
        screen.whenOpened(mods::refresh);
        ScrollList rows = new ScrollList("list");
        mods.list().forEach(mod -> rows.add(row(screen, mods, mod)));
        if (mods.list().isEmpty()) {
            String where = screen.text("mods.none", Markup.escape(mods.folder().toString()));
            rows.add(Arrange.column(Board.hint(where).wrap(Sheet.room(screen))).padding(0, 8));
        }
        List<String> about = mods.list().stream()
                .filter(mod -> screen.ui().focus().endsWith("." + mod.name()))
                .findFirst()
                .map(mod -> List.of(
                        Markup.escape(mod.description()),
                        Sheet.listing(screen, "mods.needs", mod.needs(), MOST_NAMED),
                        Sheet.listing(screen, "mods.replaces", mod.replaces(), MOST_NAMED)))
                .orElse(List.of(mods.list().size() > 1 ? screen.text("mods.order") : ""));
        Board.show(
                screen,
                Sheet.WIDTH,
                rows,
                mods.list().isEmpty() ? Arrange.column() : Sheet.footer(screen, FOOTER_LINES, about),
                mods.catalogue().isPresent()
                        ? Sheet.row(
                                CatalogueScreens.opener(screen, mods.catalogue().get()), Board.back(screen))
                        : Sheet.row(Board.back(screen)));
    }

    private static Element row(Screen screen, Mods mods, Mod mod) {
        String name = mod.name();
        boolean skipped = mod.state() == Mod.State.SKIPPED;
        Element summary = skipped
                ? Sheet.summary(mod, screen.text("mods.skipped", Markup.escape(mod.reason())), Palette.WARNING)
                : Sheet.summary(mod, Sheet.credit(screen, mod), Palette.QUIET);
        Consumer<Boolean> setter = on -> {
            if (on) {
                mods.switchOn(name);
            } else {
                mods.switchOff(name);
            }
        };
        return Arrange.row(
                        new Toggle("mod." + name, summary, mod.state() != Mod.State.OFF, setter)
                                .width(0)
                                .grow(),
                        small("raise." + name, Markup.glyph(Button.UP), () -> mods.move(name, -1)),
                        small("lower." + name, Markup.glyph(Button.DOWN), () -> mods.move(name, 1)),
                        small("about." + name, "?", () -> {
                            screen.view().singleton(ModScreens.class).chosen = name;
                            screen.ui().open("mod");
                        }))
                .gap(0);
    }

    private static Element small(String id, String markup, Runnable action) {
        return new MenuButton(id, markup, action).flat().width(BUTTON_WIDTH);
    }

    private static Optional<Mod> chosen(Screen screen, Mods mods) {
        String name = screen.view().singleton(ModScreens.class).chosen;
        return mods.list().stream().filter(mod -> mod.name().equals(name)).findFirst();
    }

    private static void page(Screen screen, Mods mods) {
        Sheet sheet = new Sheet(screen);
        Optional<Mod> chosen = chosen(screen, mods);
        chosen.ifPresent(mod -> sheet.say(Markup.escape(mod.title()) + "  " + Sheet.credit(screen, mod), Palette.ACCENT)
                .say(
                        mod.reason().isEmpty() ? "" : screen.text("mods.skipped", Markup.escape(mod.reason())),
                        Palette.WARNING)
                .say(Markup.escape(mod.description()), Palette.TEXT)
                .say(Sheet.listing(screen, "mods.needs", mod.needs(), MOST_NAMED), Palette.QUIET)
                .say(Sheet.listing(screen, "mods.replaces", mod.replaces(), MOST_NAMED), Palette.QUIET)
                .say(
                        mod.version().isEmpty() ? "" : screen.text(mod.hasCode() ? "mods.has-code" : "mods.no-code"),
                        Palette.QUIET));
        sheet.show(
                "back",
                screen.opener("mod-remove")
                        .enabled(chosen.filter(Mod::removable).isPresent()),
                Board.back(screen));
    }

    private static void askToRemove(Screen screen, Mods mods) {
        Sheet sheet = new Sheet(screen);
        Optional<Mod> chosen = chosen(screen, mods);
        chosen.ifPresent(mod -> {
            List<String> users = mods.list().stream()
                    .filter(other -> other.needs().contains(mod.name()))
                    .map(Mod::title)
                    .toList();
            sheet.say(screen.text("mods.remove", Markup.escape(mod.title())), Palette.TEXT)
                    .say(Sheet.listing(screen, "mods.needed-by", users, MOST_NAMED), Palette.WARNING);
        });
        sheet.show("mod-keep", screen.button("mod-keep", screen.ui()::close), screen.button("mod-remove", () -> {
            chosen.ifPresent(mod -> mods.remove(mod.name()));
            screen.ui().close();
            screen.ui().close();
        }));
    }
}
