package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Literals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the {@code preset} lines that a recording begins with. {@code use}, {@code set} and {@code enable}
 * will not do there: they change more than they name, and refuse the names of bundles that are away.
 */
public final class Presets {
    private final Levels levels;

    Presets(Levels levels) {
        this.levels = levels;
    }

    /** The lines that lead from some switches, which override nothing, to others, for a script in a folder. */
    List<Recording.Line> between(Switches from, Switches to, Path folder) {
        List<List<String>> lines = new ArrayList<>();
        // What goes off comes first and what comes on last, so that nothing runs together that never did.
        missing(to.disabled(), from.disabled()).forEach(name -> lines.add(List.of("off", name)));
        missing(to.suspended(), from.suspended()).forEach(name -> lines.add(List.of("suspended", name)));
        if (!to.order().equals(from.order())) {
            lines.add(words(List.of("order"), to.order().isEmpty() ? Stream.of("-") : to.order().stream()));
        }
        if (!to.mods().equals(from.mods())) {
            lines.add(modOrder(to.mods()));
        }
        changes("provider", from.providers(), to.providers(), name -> name, lines);
        changes("tunable", from.tunables(), to.tunables(), value -> Literals.of(value), lines);
        missing(from.disabled(), to.disabled()).forEach(name -> lines.add(List.of("on", name)));
        Switches.Overrides overrides = to.overrides();
        if (!overrides.names().isEmpty()) {
            levels.nameFor(overrides.level(), folder)
                    .ifPresent(level -> lines.add(words(List.of("overrides", level), overrides.names().stream())));
        }
        return lines.stream()
                .map(line -> new Recording.Line(words(List.of("preset"), line.stream()), null).tried())
                .toList();
    }

    /** The words after {@code preset} that put mods in an order. */
    public static List<String> modOrder(List<String> mods) {
        return words(List.of("mods"), mods.isEmpty() ? Stream.of("-") : mods.stream());
    }

    private static Stream<String> missing(Set<String> these, Set<String> fromThose) {
        return these.stream().filter(name -> !fromThose.contains(name));
    }

    private static List<String> words(List<String> first, Stream<String> rest) {
        return Stream.concat(first.stream(), rest).toList();
    }

    private static <V> void changes(
            String sort, Map<String, V> from, Map<String, V> to, Function<V, String> show, List<List<String>> lines) {
        missing(from.keySet(), to.keySet()).forEach(name -> lines.add(List.of(sort, name)));
        to.forEach((name, value) -> {
            if (!value.equals(from.get(name))) {
                lines.add(List.of(sort, name, show.apply(value)));
            }
        });
    }

    /** The switches after one line, given without its first word. */
    public Switches apply(Switches switches, List<String> arguments, Path folder) {
        String sort = arguments.get(0);
        String name = arguments.get(1);
        List<String> values = arguments.subList(2, arguments.size());
        Map<String, String> providers = switches.providers();
        Map<String, Double> tunables = switches.tunables();
        List<String> order = switches.order();
        Switches.Overrides overrides = switches.overrides();
        switch (sort) {
            case "on", "off" -> {
                return switches.withDisabled(name, sort.equals("off"));
            }
            case "suspended" -> {
                return switches.withSuspended(name, true);
            }
            case "mods" -> {
                return switches.withMods(name.equals("-") ? List.of() : words(List.of(name), values.stream()));
            }
            case "provider" -> providers = with(providers, name, values.isEmpty() ? null : values.get(0));
            case "tunable" -> tunables = with(tunables, name, values.isEmpty() ? null : Literals.number(values.get(0)));
            case "order" -> order = name.equals("-") ? List.of() : words(List.of(name), values.stream());
            case "overrides" -> overrides = new Switches.Overrides(levels.fileOf(name, folder), new TreeSet<>(values));
            default ->
                throw new Problem(
                        "\"" + sort
                                + "\" is not a sort of switch; use on, off, suspended, provider, tunable, order, mods or overrides");
        }
        return new Switches(
                switches.disabled(), switches.suspended(), providers, order, tunables, overrides, switches.mods());
    }

    private static <V> Map<String, V> with(Map<String, V> map, String key, @Nullable V value) {
        Map<String, V> next = new TreeMap<>(map);
        next.compute(key, (name, before) -> value);
        return Collections.unmodifiableMap(next);
    }
}
