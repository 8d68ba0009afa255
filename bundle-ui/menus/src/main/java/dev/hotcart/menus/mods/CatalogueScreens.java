package dev.hotcart.menus.mods;

import dev.hotcart.api.Mod;
import dev.hotcart.api.ModCatalogue;
import dev.hotcart.api.Mods;
import dev.hotcart.api.Registry;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Markup;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** Browses the game's repositories, and shows what an installation would fetch before it does. */
final class CatalogueScreens {
    private static final String CONNECT = "mod-connect";
    private static final String OFFERS = "mod-catalogue";
    private static final String INSTALL = "mod-install";
    private static final int BAR_HEIGHT = 6;
    private static final int MOST_NAMED = 20;

    private CatalogueScreens() {}

    static void register(Registry registry) {
        define(registry, CONNECT, CatalogueScreens::connect);
        define(registry, OFFERS, CatalogueScreens::browse);
        define(registry, INSTALL, CatalogueScreens::install);
    }

    private static void define(Registry registry, String name, BiConsumer<Screen, ModCatalogue> builder) {
        Sheet.define(registry, name, view -> view.mods().flatMap(Mods::catalogue), builder);
    }

    private static MenuButton leave(Screen screen, ModCatalogue catalogue, String id) {
        Runnable leave = () -> {
            catalogue.cancel();
            screen.ui().close();
        };
        screen.onBack(leave);
        return screen.button(id, leave);
    }

    private static String failure(Screen screen, ModCatalogue catalogue) {
        return catalogue.failure().isEmpty() ? "" : screen.text("mods.failed", Markup.escape(catalogue.failure()));
    }

    /** The way in, which asks before anything is fetched. */
    static MenuButton opener(Screen screen, ModCatalogue catalogue) {
        return screen.button(
                OFFERS, () -> screen.ui().open(catalogue.stage() == ModCatalogue.Stage.CLOSED ? CONNECT : OFFERS));
    }

    private static void exchange(Screen screen, String other) {
        screen.ui().close();
        screen.ui().open(other);
    }

    private static void connect(Screen screen, ModCatalogue catalogue) {
        boolean busy = catalogue.stage() == ModCatalogue.Stage.BUSY;
        screen.eachStep(() -> {
            if (catalogue.stage() == ModCatalogue.Stage.OPEN
                    && catalogue.failure().isEmpty()) {
                exchange(screen, OFFERS);
            }
        });
        new Sheet(screen)
                .say(Sheet.listing(screen, "mods.connect", catalogue.repositories(), MOST_NAMED), Palette.TEXT)
                .say(busy ? screen.text("mods.busy") : "", Palette.ACCENT)
                .say(failure(screen, catalogue), Palette.WARNING)
                .show(
                        CONNECT,
                        screen.button(CONNECT, busy ? () -> {} : catalogue::browse),
                        leave(screen, catalogue, "back"));
    }

    private static void browse(Screen screen, ModCatalogue catalogue) {
        ScrollList rows = new ScrollList("list");
        List<String> about = List.of(catalogue.offers().isEmpty() ? screen.text("mods.no-offers") : "");
        for (Mod mod : catalogue.offers()) {
            rows.add(row(screen, catalogue, mod));
            if (screen.ui().focus().equals("offer." + mod.name())) {
                about = List.of(
                        Markup.escape(mod.description()), Sheet.listing(screen, "mods.needs", mod.needs(), MOST_NAMED));
            }
        }
        MenuButton again = screen.button("mod-refresh", () -> {
            catalogue.browse();
            exchange(screen, CONNECT);
        });
        Board.show(screen, Sheet.WIDTH, rows, Sheet.footer(screen, 2, about), Sheet.row(again, Board.back(screen)));
    }

    private static MenuButton row(Screen screen, ModCatalogue catalogue, Mod mod) {
        boolean installed = mod.state() == Mod.State.INSTALLED;
        Label state = Sheet.small(
                screen.text("mods.offer." + mod.state().name().toLowerCase(Locale.ROOT)),
                installed ? Palette.GOOD : Palette.ACCENT);
        Element content = Arrange.row(Sheet.summary(mod, Sheet.credit(screen, mod), Palette.QUIET), state);
        return new MenuButton("offer." + mod.name(), content, () -> {
                    if (!installed) {
                        catalogue.choose(mod.name());
                        screen.ui().open(INSTALL);
                    }
                })
                .flat();
    }

    private static void install(Screen screen, ModCatalogue catalogue) {
        Sheet sheet = new Sheet(screen);
        switch (catalogue.stage()) {
            case BUSY ->
                sheet.say(screen.text("mods.busy"), Palette.ACCENT)
                        .show("mod-cancel", leave(screen, catalogue, "mod-cancel"));
            case PLANNED -> {
                if (catalogue.plan().stream().anyMatch(Mod::hasCode)) {
                    screen.guarded();
                    sheet.say(screen.text("mods.rights"), Palette.ACCENT);
                }
                sheet.say(screen.text("mods.fetch", kilobytes(catalogue)), Palette.TEXT);
                for (Mod mod : catalogue.plan()) {
                    String code = mod.hasCode() ? "  " + screen.text("mods.code-tag") : "";
                    sheet.say(Markup.escape(mod.title()) + "  " + Sheet.credit(screen, mod) + code, Palette.TEXT);
                }
                catalogue.plan().stream()
                        .findFirst()
                        .ifPresent(mod -> sheet.say(Markup.escape(mod.description()), Palette.QUIET));
                sheet.show(
                        "mod-cancel",
                        leave(screen, catalogue, "mod-cancel"),
                        screen.button("mod-confirm", catalogue::confirm));
            }
            case DOWNLOADING -> showProgress(screen, catalogue);
            case OPEN, CLOSED -> {
                boolean failed = !catalogue.failure().isEmpty();
                sheet.say(
                                failed ? failure(screen, catalogue) : screen.text("mods.installed"),
                                failed ? Palette.WARNING : Palette.GOOD)
                        .show("mod-ok", leave(screen, catalogue, "mod-ok"));
            }
        }
    }

    private static long kilobytes(ModCatalogue catalogue) {
        return (catalogue.size() + 1023) / 1024;
    }

    private static void showProgress(Screen screen, ModCatalogue catalogue) {
        int room = Sheet.room(screen);
        double share = catalogue.progress();
        Element filled = Arrange.row()
                .background(screen.colour(Palette.GOOD))
                .width((int) (room * share))
                .height(BAR_HEIGHT);
        Element bar = Arrange.row(filled, Arrange.spring())
                .gap(0)
                .background(screen.colour(Palette.INK))
                .width(room)
                .height(BAR_HEIGHT);
        Board.show(
                screen,
                Sheet.WIDTH,
                Arrange.column(Board.hint(screen.text("mods.progress", (int) (100 * share), kilobytes(catalogue))), bar)
                        .align(Align.CENTRE)
                        .padding(0, 6),
                leave(screen, catalogue, "mod-cancel"));
    }
}
