package dev.hotcart.inspector;

import dev.hotcart.api.Inspection.PartInfo;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Toggle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A switch for each system, link and handler, by bundle. Parts of one bundle that share a name share a switch. */
final class PartsPage {
    private PartsPage() {}

    static void fill(Sheet sheet) {
        Search search = sheet.desk.search;
        // Nothing here could switch the inspector's own parts on again.
        Map<String, Map<String, List<PartInfo>>> bundles = sheet.view.inspection().parts().stream()
                .filter(part ->
                        !part.bundle().equals(Inspector.SCREEN) && search.finds(part.name() + " " + part.stage()))
                .collect(Collectors.groupingBy(
                        PartInfo::bundle,
                        TreeMap::new,
                        Collectors.groupingBy(PartInfo::name, TreeMap::new, Collectors.toList())));
        bundles.forEach((bundle, parts) -> {
            long on = parts.values().stream().filter(PartsPage::isOn).count();
            Label summary = new Label(on + " of " + parts.size() + " on")
                    .colour(on < parts.size() ? Palette.WARNING : Palette.DISABLED);
            if (!search.isEmpty()) {
                parts.forEach((name, namesakes) -> row(sheet, name, 0, namesakes));
            } else if (sheet.fold(bundle, summary, false, "The systems, links and handlers of " + bundle)) {
                parts.forEach(
                        (name, namesakes) -> row(sheet, name.substring(bundle.length() + 1), Sheet.INDENT, namesakes));
            }
        });
        if (bundles.isEmpty()) {
            sheet.note("No part has that in its name or its place.");
        }
    }

    private static boolean isOn(List<PartInfo> namesakes) {
        return namesakes.stream().anyMatch(part -> part.state() != PartInfo.State.OFF);
    }

    private static void row(Sheet sheet, String title, int inset, List<PartInfo> namesakes) {
        String name = namesakes.get(0).name();
        String stages = namesakes.stream().map(PartInfo::stage).collect(Collectors.joining(", "));
        boolean replaced = namesakes.stream().anyMatch(part -> part.state() == PartInfo.State.REPLACED);
        boolean on = isOn(namesakes);
        Element row = Sheet.pair(
                inset,
                Label.verbatim(title).colour(on && !replaced ? Palette.TEXT : Palette.DISABLED),
                Label.verbatim(replaced ? "replaced" : stages).colour(replaced ? Palette.WARNING : Palette.DISABLED));
        String id = "part:" + name;
        sheet.add(new Toggle(id, row, on, wanted -> sheet.view.request(wanted ? "enable" : "disable", name)));
        String why = on ? "" : ". It is off by itself, with its ability, or with the part that it replaces";
        sheet.explain(id, name + ", in " + stages + why, Sheet.key(Button.ENTER, "Switch"));
    }
}
