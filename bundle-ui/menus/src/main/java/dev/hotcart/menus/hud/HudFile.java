package dev.hotcart.menus.hud;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.api.Names;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.menus.look.ThemeFile;
import dev.hotcart.ui.api.Corners;
import dev.hotcart.ui.api.Corners.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code hud.toml} says.
 *
 * @param gauges the look of a gauge that has no table of its own
 * @param counters the same for a counter
 */
public record HudFile(int margin, Look gauges, Look counters, Minimap minimap, Map<String, Entry> entries) {
    /** The name of the minimap, and of its table. */
    public static final String MINIMAP = "minimap";

    private static final String PATH = "hud.toml";
    private static final int LONGEST = 4096;
    private static final List<String> SPOT_KEYS = List.of("place", "order", "hidden");
    private static final List<String> LOOK_KEYS =
            List.of("style", "sheet", "tag", "digits", "width", "height", "colour", "hideZero", "show", "backing");

    private static final HudFile STANDARD = new HudFile(
            6,
            new Look(Place.TOP_LEFT, Style.ICONS, "", "", 1, 48, 6, 0, false, null, true),
            new Look(Place.TOP_RIGHT, Style.NUMBER, "", "", 1, 48, 6, 0, false, null, true),
            new Minimap(56, 32, 16),
            Map.of());

    /** How an amount is shown. */
    enum Style {
        ICONS,
        BAR,
        NUMBER
    }

    /** When an amount is shown. */
    enum Show {
        ALWAYS,
        BRIEFLY
    }

    /**
     * How a gauge or a counter is shown.
     *
     * @param sheet empty for the one that its bundle names, and likewise the tag
     * @param width with the height and the colour, a bar's; a colour of 0 is the theme's
     * @param show null to leave that to its bundle
     */
    record Look(
            Place place,
            Style style,
            String sheet,
            String tag,
            int digits,
            int width,
            int height,
            int colour,
            boolean hideZero,
            @Nullable Show show,
            boolean backing) {}

    /** The minimap's size, and how many pixels of a level make one of a map. */
    public record Minimap(int width, int height, int scale) {}

    /** One name's table. Only its bundle knows whether that is a gauge or a counter, so it is read as both. */
    record Entry(Corners.Spot spot, Look asGauge, Look asCounter) {}

    /** Returns what the file says now. While it is broken, that is the standard layout. */
    public static Supplier<HudFile> register(Registry registry) {
        Resource<HudFile> files = registry.resource(HudFile::read, assets -> List.of(PATH));
        return () -> requireNonNullElse(files.find(PATH), STANDARD);
    }

    Look gauge(String name) {
        Entry entry = entries.get(name);
        return entry == null ? gauges : entry.asGauge();
    }

    Look counter(String name) {
        Entry entry = entries.get(name);
        return entry == null ? counters : entry.asCounter();
    }

    Map<String, Corners.Spot> spots() {
        Map<String, Corners.Spot> spots = new LinkedHashMap<>();
        entries.forEach((name, entry) -> spots.put(name, entry.spot()));
        return spots;
    }

    private static HudFile read(Assets assets, String path) {
        Data file = assets.data(assets.find(path));
        file.allowOnly("margin", "gauges", "counters", MINIMAP, "entries");
        allow(file.get("gauges"), List.of("place"), LOOK_KEYS);
        allow(file.get("counters"), List.of("place"), LOOK_KEYS);
        Look gauges = look(file.get("gauges"), STANDARD.gauges);
        Look counters = look(file.get("counters"), STANDARD.counters);
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (String name : file.get("entries").keys()) {
            Data entry = file.get("entries").get(name);
            allow(entry, SPOT_KEYS, LOOK_KEYS);
            entries.put(name, new Entry(spot(entry), look(entry, gauges), look(entry, counters)));
        }
        Data minimap = file.get(MINIMAP);
        allow(minimap, SPOT_KEYS, List.of("width", "height", "scale"));
        if (minimap.isPresent()) {
            entries.put(MINIMAP, new Entry(spot(minimap), gauges, counters));
        }
        return new HudFile(
                file.get("margin").within(0, LONGEST).integer(STANDARD.margin),
                gauges,
                counters,
                new Minimap(
                        length(minimap.get("width"), STANDARD.minimap.width()),
                        length(minimap.get("height"), STANDARD.minimap.height()),
                        length(minimap.get("scale"), STANDARD.minimap.scale())),
                entries);
    }

    private static void allow(Data table, List<String> keys, List<String> more) {
        table.allowOnly(Stream.concat(keys.stream(), more.stream()).toArray(String[]::new));
    }

    private static Corners.Spot spot(Data table) {
        return new Corners.Spot(
                choice(table.get("place"), Place.values(), Place::id),
                table.get("order").integer(0),
                table.get("hidden").flag(false),
                table);
    }

    private static Look look(Data table, Look base) {
        Style style =
                choice(table.get("style"), Style.values(), each -> each.name().toLowerCase(Locale.ROOT));
        Show show = choice(table.get("show"), Show.values(), each -> each.name().toLowerCase(Locale.ROOT));
        return new Look(
                requireNonNullElse(choice(table.get("place"), Place.values(), Place::id), base.place()),
                requireNonNullElse(style, base.style()),
                table.get("sheet").asset(Sheets.FOLDER, base.sheet()),
                table.get("tag").text(base.tag()),
                table.get("digits").within(1, 10).integer(base.digits()),
                length(table.get("width"), base.width()),
                length(table.get("height"), base.height()),
                ThemeFile.colour(table.get("colour"), base.colour()),
                table.get("hideZero").flag(base.hideZero()),
                show == null ? base.show() : show,
                table.get("backing").flag(base.backing()));
    }

    private static int length(Data written, int ifAbsent) {
        return written.within(1, LONGEST).integer(ifAbsent);
    }

    private static <T> @Nullable T choice(Data written, T[] values, Function<T, String> nameOf) {
        if (!written.isPresent()) {
            return null;
        }
        List<String> names = new ArrayList<>();
        for (T value : values) {
            if (nameOf.apply(value).equalsIgnoreCase(written.text())) {
                return value;
            }
            names.add(nameOf.apply(value));
        }
        throw written.problem("it is \"" + written.text() + "\"; "
                + Names.closeTo(written.text(), names)
                        .map(near -> "did you mean \"" + near + "\"?")
                        .orElse("use one of " + String.join(", ", names)));
    }
}
