package dev.hotcart.menus.hud;

import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The screen {@code hud}: gauges down the top left corner, counters along the top right, banners across the middle. */
public final class HeadsUp {
    /** A longer gauge is one icon and a fraction. */
    private static final int MOST_ICONS = 12;

    private static final int MARGIN = 6;
    private static final int ROW_HEIGHT = 16;
    private static final int TRANSLUCENT = 0xC0FFFFFF;

    /** The screens that leave it in sight. */
    private static final Set<String> SHOWN_UNDER = Set.of(Ui.NONE, "pause", "dialogue");

    /** The latest question that this bundle has put to the chain. To all others it says that the HUD is taken. */
    private Hud own = new Hud();

    private HeadsUp() {}

    public static void register(Registry registry) {
        HeadsUp display = new HeadsUp();
        registry.link("replaceHud", Hud.class, (world, hud, next) -> {
                    hud.replaced |= hud != display.own;
                    next.pass();
                })
                .first();
        Screen.define(registry, Screen.HUD, display::build);
        registry.ability("hud-prompt")
                .draw("prompt", (view, canvas) -> ReachTag.draw(view, canvas, () -> display.ask(view).replaced));
        registry.draw("hud", (view, canvas) -> {
            Ui ui = view.singleton(Ui.class);
            if (SHOWN_UNDER.contains(ui.screen()) || !ui.isPausing()) {
                ui.draw(view, canvas, Layers.HUD, Screen.HUD);
            }
        });
    }

    private Hud ask(View view) {
        own = new Hud();
        return view.world().run(own);
    }

    /** Where another bundle draws the HUD, the corners stay for what is added to them. */
    private void build(Screen screen) {
        Hud hud = ask(screen.view());
        Arrange gauges = Arrange.column().id("top-left").align(Align.LEFT);
        Arrange counters = Arrange.row().gap(8);
        Arrange banners = Arrange.column();
        for (Hud.Entry entry : hud.replaced ? List.<Hud.Entry>of() : hud.entries()) {
            if (entry instanceof Hud.Gauge gauge) {
                gauges.add(gauge(screen, gauge));
            } else if (entry instanceof Hud.Counter counter) {
                Element icon = Picture.of(screen, counter.sheet(), counter.animation(), 0);
                counters.add(labelled(icon, String.format(Locale.ROOT, "%02d", counter.count())));
            } else if (entry instanceof Hud.Banner banner && !screen.ui().isOpen()) {
                banners.add(banner(screen, banner))
                        .padding(MARGIN, MARGIN)
                        .background(screen.colour(Palette.INK) & TRANSLUCENT);
            }
        }
        Arrange top = Arrange.row(
                Arrange.column(gauges).height(screen.view().height()),
                Arrange.spring(),
                Arrange.column(Arrange.column(counters).id("top-right").align(Align.RIGHT))
                        .height(screen.view().height()));
        Arrange bottom = Arrange.row(
                lowest(screen, Arrange.column().id("bottom-left").align(Align.LEFT)),
                Arrange.spring(),
                lowest(screen, Arrange.column().id("bottom-right").align(Align.RIGHT)));
        screen.fill().add(half(top), banners, half(bottom));
    }

    /** Each half starts from no height, so that the two share the picture equally and the banners lie in its middle. */
    private static Element half(Arrange corners) {
        return corners.padding(MARGIN, MARGIN).height(0).grow();
    }

    private static Element lowest(Screen screen, Element corner) {
        return Arrange.column(Arrange.spring(), corner).height(screen.view().height());
    }

    private static Element gauge(Screen screen, Hud.Gauge gauge) {
        if (gauge.max() > MOST_ICONS) {
            return labelled(Picture.of(screen, gauge.sheet(), "full"), gauge.value() + "/" + gauge.max());
        }
        Arrange icons = Arrange.row().gap(1);
        for (int i = 0; i < gauge.max(); i++) {
            icons.add(Picture.of(screen, gauge.sheet(), i < gauge.value() ? "full" : "empty"));
        }
        return Arrange.row(icons, Arrange.row().height(ROW_HEIGHT));
    }

    private static Element labelled(Element icon, String number) {
        return Arrange.row(icon, new Label(number).height(ROW_HEIGHT)).gap(3);
    }

    private static Element banner(Screen screen, Hud.Banner banner) {
        return new Label(screen.text(banner.text()))
                .font(Fonts.LARGE)
                .align(Align.CENTRE)
                .wrap(screen.view().width() - 2 * MARGIN);
    }
}
