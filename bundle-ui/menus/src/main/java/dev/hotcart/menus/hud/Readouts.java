package dev.hotcart.menus.hud;

import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.menus.hud.HudFile.Look;
import dev.hotcart.menus.hud.HudFile.Style;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The forms in which a gauge or a counter can be shown: the one that is asked for, and then ever narrower ones. */
final class Readouts {
    /** A longer row of icons is hard to count. */
    private static final int MOST_ICONS = 12;

    private static final int ROW_HEIGHT = 16;
    private static final int METER_WIDTH = 26;
    private static final int BACKING = 0xD0FFFFFF;
    private static final String PLATE = "plate";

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
        return backed(screen, look, forms);
    }

    /** An amount can be a bar only if it is out of some total. */
    static List<Element> of(Screen screen, Hud.Counter counter, Look look) {
        String sheet = look.sheet().isEmpty() ? counter.sheet() : look.sheet();
        String tag = look.tag().isEmpty() ? counter.animation() : look.tag();
        if (counter.meaning() == Hud.Meaning.EQUIPMENT) {
            return List.of(Equipment.of(screen, sheet, tag, counter.count(), look.backing()));
        }
        Supplier<Element> icon = () -> Picture.of(screen, sheet, tag, 0);
        double share = (double) counter.count() / Math.max(1, counter.most());
        List<Element> forms = new ArrayList<>();
        if (look.style() == Style.BAR && counter.most() > 0) {
            forms.add(tall(Arrange.row(icon.get(), new Bar(look, share)).gap(3)));
        } else if (counter.meaning() == Hud.Meaning.LEVEL) {
            int colour = look.colour() == 0 ? screen.colour(Palette.TRIM_LIGHT) : look.colour();
            forms.add(tall(Arrange.row(icon.get(), new Bar(METER_WIDTH, look.height(), colour, share))
                    .gap(3)));
        } else if (look.style() == Style.ICONS && counter.count() <= MOST_ICONS) {
            if (counter.count() <= 0) {
                return List.of(Arrange.row());
            }
            Arrange icons = Arrange.row().gap(1);
            for (int i = 0; i < counter.count(); i++) {
                icons.add(icon.get());
            }
            forms.add(tall(icons));
        }
        String count = number(counter.count(), look);
        if (counter.meaning() == Hud.Meaning.LEVEL) {
            forms.add(icon.get());
        } else {
            forms.add(labelled(icon.get(), counter.most() > 0 ? count + "/" + counter.most() : count));
            forms.add(new Label(count).height(ROW_HEIGHT));
        }
        return backed(screen, look, forms);
    }

    static int backing(Screen screen) {
        return screen.colour(Palette.INK) & BACKING;
    }

    /** Puts each form on a plate, which is the skin {@code plate} if there is one. */
    private static List<Element> backed(Screen screen, Look look, List<Element> forms) {
        if (!look.backing()) {
            return forms;
        }
        boolean skinned = screen.skin(PLATE) != null;
        return forms.stream()
                .<Element>map(form -> skinned
                        ? Arrange.row(form).skin(PLATE)
                        : Arrange.row(form).padding(4, 2).plate(backing(screen)))
                .toList();
    }

    private static String number(int amount, Look look) {
        String digits = Long.toString(Math.abs((long) amount));
        String sign = amount < 0 ? "-" : "";
        return sign + "0".repeat(Math.max(0, look.digits() - sign.length() - digits.length())) + digits;
    }

    private static Element tall(Arrange icons) {
        return Arrange.row(icons, Arrange.row().height(ROW_HEIGHT)).gap(0);
    }

    private static Element labelled(Element icon, String number) {
        return Arrange.row(icon, new Label(number).height(ROW_HEIGHT)).gap(3);
    }
}
