package dev.hotcart.runtime.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Combines and sifts the tables, lists and single values of a profile. */
final class PlainValues {
    private PlainValues() {}

    /** Makes to {@code theirs} the changes that lead from {@code base} to {@code ours}. Where both differ, ours count. */
    static Map<?, ?> merge(@Nullable Map<?, ?> base, Map<?, ?> ours, Map<?, ?> theirs) {
        Map<?, ?> before = Objects.requireNonNullElse(base, Map.of());
        Map<Object, @Nullable Object> merged = new LinkedHashMap<>(theirs);
        before.keySet().stream().filter(key -> !ours.containsKey(key)).forEach(merged::remove);
        ours.forEach((key, value) -> {
            if (!Objects.equals(value, before.get(key))) {
                merged.put(key, mergeValue(before.get(key), value, theirs.get(key)));
            }
        });
        return merged;
    }

    private static @Nullable Object mergeValue(@Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (base instanceof Map<?, ?> before && ours instanceof Map<?, ?> own && theirs instanceof Map<?, ?> other) {
            return merge(before, own, other);
        }
        if (base instanceof List<?> before && ours instanceof List<?> own && theirs instanceof List<?> other) {
            return other.equals(before) ? own : mergeList(before, own, other);
        }
        return ours;
    }

    /** A list that keeps its length, such as a colour, is merged by position. Any other gains and loses items. */
    private static List<?> mergeList(List<?> base, List<?> ours, List<?> theirs) {
        boolean byPosition = ours.size() == base.size()
                && theirs.size() == base.size()
                && IntStream.range(0, base.size())
                        .allMatch(i -> !(base.get(i) instanceof Map<?, ?> item)
                                || item.equals(ours.get(i))
                                || item.equals(theirs.get(i)));
        if (byPosition) {
            return IntStream.range(0, base.size())
                    .mapToObj(i -> Objects.equals(ours.get(i), base.get(i)) ? theirs.get(i) : ours.get(i))
                    .toList();
        }
        List<Object> merged = without(theirs, without(base, ours));
        merged.addAll(without(without(ours, base), without(theirs, base)));
        return merged;
    }

    private static List<Object> without(List<?> items, List<?> unwanted) {
        List<Object> rest = new ArrayList<>(items);
        unwanted.forEach(rest::remove);
        return rest;
    }

    /** Adds to an accepted table as much of another as leaves it accepted: whole values, or else some of their parts. */
    static Map<?, ?> acceptedPart(Map<?, ?> start, Map<?, ?> whole, Predicate<Map<?, ?>> accepts) {
        Map<Object, Object> kept = new LinkedHashMap<>(start);
        whole.forEach((key, value) -> {
            Predicate<Object> fits = candidate -> {
                Map<Object, Object> trial = new LinkedHashMap<>(kept);
                trial.put(key, candidate);
                return accepts.test(trial);
            };
            Object part = start.containsKey(key) ? null : fits.test(value) ? value : someOf(value, fits);
            if (part != null) {
                kept.put(key, part);
            }
        });
        return kept;
    }

    private static @Nullable Object someOf(Object value, Predicate<Object> fits) {
        if (value instanceof Map<?, ?> table) {
            Map<?, ?> part = acceptedPart(Map.of(), table, fits::test);
            return part.isEmpty() ? null : part;
        }
        List<Object> kept = new ArrayList<>();
        // Numbers mean what they do by their position, so none can be left out.
        if (value instanceof List<?> items && items.stream().noneMatch(Number.class::isInstance)) {
            for (Object item : items) {
                kept.add(item);
                if (!fits.test(kept)) {
                    kept.remove(kept.size() - 1);
                }
            }
        }
        return kept.isEmpty() ? null : kept;
    }
}
