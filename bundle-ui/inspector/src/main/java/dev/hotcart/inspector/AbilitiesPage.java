package dev.hotcart.inspector;

import dev.hotcart.api.Inspection.AbilityInfo;
import dev.hotcart.api.Inspection.Stage;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Toggle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A switch for each ability, then the order of the abilities in each phase, chain and event that has several. */
final class AbilitiesPage {
    private AbilitiesPage() {}

    static void fill(Sheet sheet) {
        List<AbilityInfo> abilities = sheet.view.inspection().abilities();
        long on = abilities.stream().filter(AbilityInfo::on).count();
        Label summary = new Label(on + " of " + abilities.size() + " on").colour(Palette.DISABLED);
        if (sheet.fold("switches", summary, true, "The abilities of the bundles that run")) {
            abilities.forEach(ability -> toggle(sheet, ability.name(), ability.on(), ability.bundle()));
        }
        for (Stage stage : sheet.view.inspection().schedule()) {
            String place = stage.title();
            List<String> order = stage.abilities();
            if (order.size() > 1
                    && sheet.fold(
                            place, new Label("order").colour(Palette.DISABLED), false, String.join(", then ", order))) {
                IntStream.range(0, order.size()).forEach(index -> rank(sheet, place, order, index));
            }
        }
    }

    private static void toggle(Sheet sheet, String ability, boolean on, String bundle) {
        String id = "ability:" + bundle + "." + ability;
        Element row = Sheet.pair(
                Sheet.INDENT,
                Label.verbatim(ability).colour(on ? Palette.TEXT : Palette.DISABLED),
                Label.verbatim(bundle).colour(Palette.DISABLED));
        sheet.add(new Toggle(id, row, on, wanted -> sheet.view.request(wanted ? "enable" : "disable", ability)));
        sheet.explain(id, ability + " is an ability of " + bundle, Sheet.key(Button.ENTER, "Switch"));
    }

    private static void rank(Sheet sheet, String place, List<String> order, int index) {
        IntConsumer move = by -> {
            if (index + by >= 0 && index + by < order.size()) {
                List<String> moved = new ArrayList<>(order);
                Collections.swap(moved, index, index + by);
                sheet.view.request("order", moved.toArray(String[]::new));
            }
        };
        String ability = order.get(index);
        String id = place + ":" + ability;
        Element name = Arrange.row(
                        Sheet.indent(Sheet.INDENT),
                        new Label(String.valueOf(index + 1))
                                .colour(Palette.DISABLED)
                                .width(10),
                        Label.verbatim(ability).grow())
                .gap(0);
        sheet.add(Arrange.row(
                        new MenuButton(id, name, () -> {})
                                .onAdjust(move)
                                .flat()
                                .width(0)
                                .grow(),
                        new MenuButton(id + ":earlier", "earlier", () -> move.accept(-1))
                                .enabled(index > 0)
                                .flat(),
                        new MenuButton(id + ":later", "later", () -> move.accept(1))
                                .enabled(index + 1 < order.size())
                                .flat())
                .gap(0));
        sheet.explain(id, "In " + place + ": " + String.join(", then ", order), Sheet.sideways("Earlier or later"));
    }
}
