package dev.hotcart.inspector;

import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Toggle;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** Each slot with its provider, then each domain with its bundles and their switches. */
final class BundlesPage {
    /** Keeps the states in one column where a row has no switch. */
    private static final int SWITCH_ROOM = 25;

    private record Bundle(String name, String version, String state, String jar, String domain, String role) {
        static Bundle of(List<String> row) {
            return new Bundle(row.get(0), row.get(1), row.get(2), row.get(3), row.get(4), row.get(5));
        }

        boolean isOn() {
            return !state.equals("disabled") && !state.equals("suspended");
        }

        /** Contracts and the basics are always on, and nothing here could switch the inspector on again. */
        boolean hasSwitch() {
            return !role.equals("contract") && !name.equals("basics") && !name.equals(Inspector.SCREEN);
        }

        Palette colour() {
            return switch (state) {
                case "active" -> Palette.GOOD;
                case "waiting", "suspended" -> Palette.WARNING;
                default -> Palette.DISABLED;
            };
        }
    }

    private BundlesPage() {}

    static void fill(Sheet sheet) {
        List<Bundle> bundles =
                Sheet.table(sheet.view, "bundles").stream().map(Bundle::of).toList();
        List<List<String>> slots = Sheet.table(sheet.view, "slots");
        if (!slots.isEmpty() && sheet.fold("providers", new Label(""), true, "One provider fills each slot")) {
            slots.forEach(row -> slot(sheet, row.get(0), Sheet.words(row.get(1)), bundles));
        }
        bundles.stream()
                .collect(Collectors.groupingBy(Bundle::domain, TreeMap::new, Collectors.toList()))
                .forEach((domain, members) -> domain(sheet, domain, members));
    }

    private static void slot(Sheet sheet, String slot, List<String> providers, List<Bundle> bundles) {
        String chosen = bundles.stream()
                .filter(bundle -> providers.contains(bundle.name()))
                .filter(bundle -> bundle.isOn() && !bundle.state().equals("standby"))
                .map(Bundle::name)
                .findFirst()
                .orElse("none");
        IntConsumer step = by -> {
            if (!providers.isEmpty()) {
                sheet.view.request(
                        "use", providers.get(Math.floorMod(providers.indexOf(chosen) + by, providers.size())));
            }
        };
        Element row = Sheet.pair(
                Sheet.INDENT,
                Label.verbatim(slot),
                Label.verbatim("< " + chosen + " >").colour(Palette.GOOD));
        String id = "slot:" + slot;
        sheet.add(new MenuButton(id, row, () -> step.accept(1)).onAdjust(step).flat());
        sheet.explain(id, "Providers of " + slot + ": " + String.join(", ", providers), Sheet.sideways("Choose"));
    }

    private static void domain(Sheet sheet, String domain, List<Bundle> members) {
        long active = members.stream()
                .filter(bundle -> bundle.state().equals("active"))
                .count();
        Label summary = new Label(active + " of " + members.size() + " active").colour(Palette.DISABLED);
        if (!sheet.fold(domain, summary, true, "The bundles of the domain " + domain)) {
            return;
        }
        for (Bundle bundle : members) {
            String id = "bundle:" + bundle.name();
            String about = bundle.name() + " " + bundle.version() + ", " + bundle.role() + ", from "
                    + bundle.jar().replaceFirst(".*[/\\\\]", "");
            Arrange row = Sheet.pair(
                    Sheet.INDENT,
                    Label.verbatim(bundle.name()),
                    Label.verbatim(bundle.state()).colour(bundle.colour()));
            if (bundle.hasSwitch()) {
                sheet.add(new Toggle(
                        id, row, bundle.isOn(), on -> sheet.view.request(on ? "enable" : "disable", bundle.name())));
                sheet.explain(id, about, Sheet.key(Button.ENTER, "Switch"));
            } else {
                sheet.fact(id, row.add(Sheet.indent(SWITCH_ROOM)), about);
            }
        }
    }
}
