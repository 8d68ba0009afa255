package dev.hotcart.inspector;

import dev.hotcart.api.Inspection.BundleInfo;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Toggle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** Each slot with its provider, then each domain with its bundles and their switches. */
final class BundlesPage {
    /** Keeps the states in one column where a row has no switch. */
    private static final int SWITCH_ROOM = 25;

    private BundlesPage() {}

    static void fill(Sheet sheet) {
        List<BundleInfo> bundles = sheet.view.inspection().bundles();
        Map<String, List<String>> slots = sheet.view.inspection().providers();
        if (!slots.isEmpty() && sheet.fold("providers", new Label(""), true, "One provider fills each slot")) {
            slots.forEach((slot, providers) -> slot(sheet, slot, providers, bundles));
        }
        bundles.stream()
                .collect(Collectors.groupingBy(BundleInfo::domain, TreeMap::new, Collectors.toList()))
                .forEach((domain, members) -> domain(sheet, domain, members));
    }

    private static void slot(Sheet sheet, String slot, List<String> providers, List<BundleInfo> bundles) {
        String chosen = bundles.stream()
                .filter(bundle -> providers.contains(bundle.name()))
                .filter(bundle -> isOn(bundle) && bundle.state() != BundleInfo.State.STANDBY)
                .map(BundleInfo::name)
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

    private static void domain(Sheet sheet, String domain, List<BundleInfo> members) {
        long active = members.stream()
                .filter(bundle -> bundle.state() == BundleInfo.State.ACTIVE)
                .count();
        Label summary = new Label(active + " of " + members.size() + " active").colour(Palette.DISABLED);
        if (!sheet.fold(domain, summary, true, "The bundles of the domain " + domain)) {
            return;
        }
        for (BundleInfo bundle : members) {
            String id = "bundle:" + bundle.name();
            String about = bundle.name() + " " + bundle.version() + ", " + spelt(bundle.role()) + ", from "
                    + bundle.jar().replaceFirst(".*[/\\\\]", "");
            Arrange row = Sheet.pair(
                    Sheet.INDENT,
                    Label.verbatim(bundle.name()),
                    Label.verbatim(spelt(bundle.state())).colour(colourOf(bundle)));
            // Nothing here could switch the inspector on again.
            if (bundle.role() == BundleInfo.Role.OPTIONAL && !bundle.name().equals(Inspector.SCREEN)) {
                sheet.add(new Toggle(
                        id, row, isOn(bundle), on -> sheet.view.request(on ? "enable" : "disable", bundle.name())));
                sheet.explain(id, about, Sheet.key(Button.ENTER, "Switch"));
            } else {
                sheet.fact(id, row.add(Sheet.indent(SWITCH_ROOM)), about);
            }
        }
    }

    private static boolean isOn(BundleInfo bundle) {
        return bundle.state() != BundleInfo.State.DISABLED && bundle.state() != BundleInfo.State.SUSPENDED;
    }

    private static Palette colourOf(BundleInfo bundle) {
        return switch (bundle.state()) {
            case ACTIVE -> Palette.GOOD;
            case WAITING, SUSPENDED -> Palette.WARNING;
            case STANDBY, DISABLED -> Palette.DISABLED;
        };
    }

    private static String spelt(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
