package dev.hotcart.level;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Box;
import dev.hotcart.level.Json.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A Tiled {@code .world} file: maps side by side, listed or found by the numbers in their names. */
public record TiledWorld(Asset file, List<Member> maps) {
    private static final double FARTHEST = 1e9;

    /**
     * One map of a world.
     *
     * @param path from the world's folder
     */
    public record Member(String path, Box box) {}

    public static boolean isNamedBy(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".world");
    }

    /** Reads a world, and of its maps only those whose size it does not give. Anything wrong is a {@code Problem}. */
    public static TiledWorld read(Asset file) {
        Source source = Source.root(file);
        Table json = Json.read(source, file.bytes(), new Budget());
        Map<String, Member> maps = new LinkedHashMap<>();
        for (Table entry : json.tables("maps")) {
            Member map = listed(entry);
            maps.putIfAbsent(map.path(), map);
            Limit.MAPS.check(maps.size(), source::problem);
        }
        for (Table entry : json.tables("patterns")) {
            Pattern pattern = pattern(entry);
            for (String name : file.siblingNames()) {
                matched(entry, pattern, name).ifPresent(map -> maps.putIfAbsent(name, map));
                Limit.MAPS.check(maps.size(), source::problem);
            }
        }
        if (maps.isEmpty()) {
            throw source.problem("the world has no maps; add some in Tiled, or correct its \"regexp\"");
        }
        return new TiledWorld(file, List.copyOf(maps.values()));
    }

    public Asset fileOf(Member map) {
        return file.sibling(map.path());
    }

    private static Member listed(Table entry) {
        Source world = entry.source();
        if (!(entry.get("fileName") instanceof String name) || name.isBlank()) {
            throw world.problem(entry.line(), "a map has no \"fileName\"");
        }
        Source map = world.sibling(name);
        if (!map.asset().exists()) {
            throw world.problem(
                    entry.line(),
                    "the map \"" + name + "\" is missing; put it at "
                            + map.asset().name() + ", or take it out of the world");
        }
        Box size = new Box(0, 0, number(entry, "width", 0), number(entry, "height", 0));
        if (size.width() <= 0 || size.height() <= 0) {
            size = TiledMap.read(map.asset()).bounds();
        }
        return new Member(
                map.path(), new Box(number(entry, "x", 0), number(entry, "y", 0), size.width(), size.height()));
    }

    private static Pattern pattern(Table entry) {
        String regexp = entry.get("regexp") instanceof String text ? text : "";
        try {
            Pattern pattern = Pattern.compile(regexp);
            if (pattern.matcher("").groupCount() == 2) {
                return pattern;
            }
        } catch (PatternSyntaxException e) {
            throw entry.source().problem(entry.line(), "\"regexp\" is not a regular expression: " + e.getDescription());
        }
        throw entry.source().problem(entry.line(), "\"regexp\" needs two groups in brackets, for a map's x and y");
    }

    /** Editors' backups and hidden files have the maps' names in theirs, and are passed over. */
    private static Optional<Member> matched(Table entry, Pattern pattern, String name) {
        Matcher numbers = pattern.matcher(name);
        if (!name.matches("(?is)[^.].*\\.(tmx|tmj|json|xml)") || !numbers.find()) {
            return Optional.empty();
        }
        double stepX = number(entry, "multiplierX", 1);
        double stepY = number(entry, "multiplierY", 1);
        return Optional.of(new Member(
                name,
                new Box(
                        index(entry, numbers, 1, name) * stepX + number(entry, "offsetX", 0),
                        index(entry, numbers, 2, name) * stepY + number(entry, "offsetY", 0),
                        number(entry, "mapWidth", Math.abs(stepX)),
                        number(entry, "mapHeight", Math.abs(stepY)))));
    }

    private static double index(Table entry, Matcher numbers, int group, String name) {
        return Numerals.decimal(String.valueOf(numbers.group(group)))
                .orElseThrow(() -> entry.source()
                        .problem(
                                entry.line(),
                                "group " + group + " of \"regexp\" finds no number in " + Node.quote(name)));
    }

    private static double number(Table entry, String key, double ifAbsent) {
        double number =
                entry.has(key) ? Numerals.decimal(entry.get(key).toString()).orElse(Double.NaN) : ifAbsent;
        if (!(Math.abs(number) <= FARTHEST)) {
            throw entry.source()
                    .problem(entry.line(), Node.quote(key) + " must be a number of pixels, up to a billion");
        }
        return number;
    }
}
