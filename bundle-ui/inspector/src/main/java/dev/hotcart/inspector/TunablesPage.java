package dev.hotcart.inspector;

import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Slider;
import dev.hotcart.ui.api.Toggle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The tunables, grouped by bundle, and the button that writes them to the game's file. */
final class TunablesPage {
    private static final String KEEP = "keep";
    private static final int TRACK_WIDTH = 48;

    private TunablesPage() {}

    static void fill(Sheet sheet) {
        Map<String, List<Setting>> groups = sheet.view.inspection().tunables().stream()
                .map(Setting::new)
                .collect(Collectors.groupingBy(Setting::group, TreeMap::new, Collectors.toList()));
        Element keep = new MenuButton(KEEP, "Write changes to game.toml", () -> sheet.view.request("keep-tunables"));
        sheet.add(Arrange.column(keep.height(12), Arrange.row()));
        sheet.explain(
                KEEP,
                "Writes the tunables that have been set; the file's comments stay",
                Sheet.key(Button.ENTER, "Write"));
        groups.forEach((group, settings) -> {
            Label count = new Label(String.valueOf(settings.size())).colour(Palette.DISABLED);
            if (sheet.fold(group, count, false, "The tunables of " + group)) {
                settings.forEach(setting -> row(sheet, setting));
            }
        });
    }

    private static void row(Sheet sheet, Setting setting) {
        String id = setting.tunable().name();
        Consumer<String> set = value -> {
            if (!value.equals(setting.value())) {
                sheet.view.request("set", id, value);
            }
        };
        Label name = Label.verbatim(id.substring(setting.group().length() + 1));
        if (setting.isFlag()) {
            Element row = Sheet.pair(Sheet.INDENT, name, new Label(""));
            sheet.add(new Toggle(id, row, Boolean.parseBoolean(setting.value()), on -> set.accept(on.toString())));
            sheet.explain(id, setting.tunable().description(), Sheet.key(Button.ENTER, "Switch"));
            return;
        }
        Element row = Sheet.pair(Sheet.INDENT, name, new Label(Numbers.brief(setting.value())).colour(Palette.GOOD));
        sheet.add(new Slider(
                        id,
                        track -> Arrange.row(row.width(0).grow(), track.width(TRACK_WIDTH))
                                .gap(4),
                        setting.fraction(),
                        fraction -> set.accept(setting.at(fraction)))
                .onAdjust(by -> set.accept(setting.nudged(by)))
                .onConfirm(() -> sheet.desk.edit.open(id, id, setting.value())));
        sheet.explain(
                id, setting.tunable().description(), Sheet.sideways(setting.range()) + Sheet.key(Button.ENTER, "Type"));
    }
}
