package dev.hotcart.menus.hud;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Corners;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The screen {@code hud}: the entries of the {@link Hud} chain, laid out as the {@link HudFile} says. */
public final class HeadsUp {
    private static final int MARGIN = 6;
    private static final int TRANSLUCENT = 0xC0FFFFFF;

    /** Each of several players has a corner for what is theirs, whatever places the file gives. */
    private static final List<Corners.Place> SEAT_CORNERS = List.of(
            Corners.Place.TOP_LEFT, Corners.Place.TOP_RIGHT, Corners.Place.BOTTOM_LEFT, Corners.Place.BOTTOM_RIGHT);

    /** The screens that leave it in sight. */
    private static final Set<String> SHOWN_UNDER = Set.of(Ui.NONE, "pause", "dialogue");

    /** The latest question that this bundle has put to the chain. To all others it says that the HUD is taken. */
    private Hud own = new Hud();

    private final Supplier<HudFile> file;

    private HeadsUp(Supplier<HudFile> file) {
        this.file = file;
    }

    public static void register(Registry registry, Supplier<HudFile> file, int menuLayer) {
        HeadsUp display = new HeadsUp(file);
        registry.singleton(Changes.class, Scope.VIEW);
        registry.link("replaceHud", Hud.class, (world, hud, next) -> {
                    hud.replaced |= hud != display.own;
                    next.pass();
                })
                .first();
        Screen.define(registry, Screen.HUD, display::build);
        registry.ability("hud-prompt")
                .draw(
                        "prompt",
                        (view, canvas) -> ReachTag.draw(view, canvas, () -> display.ask(view, new Hud()).replaced));
        registry.draw("hud", (view, canvas) -> {
            Ui ui = view.singleton(Ui.class);
            if (SHOWN_UNDER.contains(ui.screen()) || !ui.isPausing()) {
                // The pause menu is where the player reads all the counters, so its backdrop does not dim them.
                ui.draw(view, canvas, ui.screen().equals("pause") ? menuLayer - 1 : Layers.HUD, Screen.HUD);
            }
        });
    }

    private Hud ask(View view, Hud question) {
        own = question;
        return view.world().run(own);
    }

    /** Where another bundle draws the HUD, the corners stay for what is added to them. */
    private void build(Screen screen) {
        World world = screen.view().world();
        List<Hud> parts = Hud.forEachPlayer(world).stream()
                .map(part -> ask(screen.view(), part))
                .toList();
        // Noting twice is the same as noting once, so it does not matter how often the screen is built.
        screen.view().singleton(Changes.class).note(screen.view(), parts);
        Hud first = parts.get(0);
        HudFile layout = file.get();
        Map<String, Corners.Spot> spots = new HashMap<>(layout.spots());
        if (parts.size() > 1) {
            spots.replaceAll((name, spot) -> new Corners.Spot(null, spot.order(), spot.hidden(), spot.source()));
        }
        Arrange banners = Arrange.column();
        Corners corners = new Corners(layout.margin(), spots, banners);
        for (Hud part : first.replaced ? List.<Hud>of() : parts) {
            if (parts.size() > 1) {
                int seat = world.get(part.player(world), Player.class).seat;
                Corners.Place corner = SEAT_CORNERS.get(seat - 1);
                corners.pin(
                        "seat:" + seat,
                        corner,
                        false,
                        List.of(new Label(screen.text("seat.player", seat)).colour(Player.colourAt(seat))));
                pin(screen, part, corners, (entry, look) -> isCommon(entry, look, parts) ? look.place() : corner);
            } else {
                pin(screen, part, corners, (entry, look) -> look.place());
            }
        }
        for (Hud.Entry entry : first.replaced || screen.ui().isOpen() ? List.<Hud.Entry>of() : first.entries()) {
            Corners.Spot spot = spots.get(entry.name());
            if (entry instanceof Hud.Banner banner && (spot == null || !spot.hidden())) {
                banners.add(banner(screen, banner))
                        .padding(MARGIN, MARGIN)
                        .background(screen.colour(Palette.INK) & TRANSLUCENT);
            }
        }
        screen.fill().add(corners);
    }

    /** A gauge that only the first part has, such as a boss's, keeps a place that is between the corners. */
    private static boolean isCommon(Hud.Entry entry, HudFile.Look look, List<Hud> parts) {
        return entry instanceof Hud.Gauge
                && !SEAT_CORNERS.contains(look.place())
                && parts.stream()
                        .skip(1)
                        .flatMap(part -> part.entries().stream())
                        .noneMatch(other -> other.name().equals(entry.name()));
    }

    private void pin(
            Screen screen, Hud hud, Corners corners, BiFunction<Hud.Entry, HudFile.Look, Corners.Place> place) {
        for (Hud.Entry entry : hud.entries()) {
            if (entry instanceof Hud.Gauge gauge) {
                HudFile.Look look = file.get().gauge(gauge.name());
                if (gauge.max() > 0 && matters(screen, hud, gauge, look)) {
                    corners.pin(gauge.name(), place.apply(entry, look), false, Readouts.of(screen, gauge, look));
                }
            } else if (entry instanceof Hud.Counter counter) {
                HudFile.Look look = file.get().counter(counter.name());
                if (matters(screen, hud, counter, look)) {
                    corners.pin(counter.name(), place.apply(entry, look), true, Readouts.of(screen, counter, look));
                }
            }
        }
    }

    /** What is brief shows as it changes, in the pause menu, and while a scene asks a question, as a shop does. */
    private static boolean matters(Screen screen, Hud hud, Hud.Entry entry, HudFile.Look look) {
        if (look.hideZero() && Changes.amountOf(entry) == 0) {
            return false;
        }
        World world = screen.view().world();
        Speech speech = world.singleton(Speech.class);
        boolean brief = look.show() == null
                ? entry instanceof Hud.Counter counter && counter.brief()
                : look.show() == HudFile.Show.BRIEFLY;
        return !brief
                || screen.ui().screen().equals("pause")
                || (speech.open && !speech.options.isEmpty())
                || screen.view().singleton(Changes.class).isNews(world, hud, entry);
    }

    private static Element banner(Screen screen, Hud.Banner banner) {
        return new Label(screen.text(banner.text()))
                .font(Fonts.LARGE)
                .align(Align.CENTRE)
                .wrap(screen.view().width() - 2 * MARGIN);
    }
}
