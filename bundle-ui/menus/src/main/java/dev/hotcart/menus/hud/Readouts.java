package dev.hotcart.menus.hud;

import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.menus.hud.HudFile.Look;
import dev.hotcart.menus.hud.HudFile.Style;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The forms in which a gauge or a counter can be shown: the one that is asked for, and then ever narrower ones. */
final class Readouts {
    /** A longer row of icons is hard to count. */
    private static final int MOST_ICONS = 12;

    private static final int ROW_HEIGHT = 16;

    private Readouts() {}

    static List<Element> of(Screen screen, Hud.Gauge gauge, Look look) {
        if (look.style() == Style.BAR) {
            return List.of(new Bar(look, (double) gauge.value() / Math.max(1, gauge.max())));
        }
        String sheet = look.sheet().isEmpty() ? gauge.sheet() : look.sheet();
        String full = look.tag().isEmpty() ? "full" : look.tag();
        List<Element> forms = new ArrayList<>();
        if (look.style() == Style.ICONS && gauge.max() <= MOST_ICONS) {
            Arrange icons = Arrange.row().gap(1);
            for (int i = 0; i < gauge.max(); i++) {
                icons.add(Picture.of(screen, sheet, i < gauge.value() ? full : "empty"));
            }
            forms.add(tall(icons));
        }
        String value = number(gauge.value(), look);
        forms.add(labelled(Picture.of(screen, sheet, full), value + "/" + gauge.max()));
        forms.add(labelled(Picture.of(screen, sheet, full), value));
        forms.add(new Label(value).height(ROW_HEIGHT));
        return forms;
    }

    /** A counter has no most to fill a bar up to, so it is a number unless it is icons. */
    static List<Element> of(Screen screen, Hud.Counter counter, Look look) {
        Supplier<Element> icon = () -> Picture.of(
                screen,
                look.sheet().isEmpty() ? counter.sheet() : look.sheet(),
                look.tag().isEmpty() ? counter.animation() : look.tag(),
                0);
        List<Element> forms = new ArrayList<>();
        if (look.style() == Style.ICONS && counter.count() <= MOST_ICONS) {
            Arrange icons = Arrange.row().gap(1);
            for (int i = 0; i < counter.count(); i++) {
                icons.add(icon.get());
            }
            forms.add(tall(icons));
        }
        String count = number(counter.count(), look);
        forms.add(labelled(icon.get(), count));
        forms.add(new Label(count).height(ROW_HEIGHT));
        return forms;
    }

    private static String number(int amount, Look look) {
        return String.format(Locale.ROOT, "%0" + look.digits() + "d", amount);
    }

    private static Element tall(Arrange icons) {
        return Arrange.row(icons, Arrange.row().height(ROW_HEIGHT)).gap(0);
    }

    private static Element labelled(Element icon, String number) {
        return Arrange.row(icon, new Label(number).height(ROW_HEIGHT)).gap(3);
    }
}
