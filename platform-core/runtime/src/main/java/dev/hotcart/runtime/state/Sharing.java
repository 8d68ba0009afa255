package dev.hotcart.runtime.state;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * One object that is in two places in a state. A copy of the state has two objects there, and so goes another way.
 *
 * @param first a place, as its entity index, its table and its field, with dots between
 */
public record Sharing(String first, String second) {
    private static final int MOST = 1000;

    public static List<Sharing> in(State state) {
        List<Sharing> found = new ArrayList<>();
        IdentityHashMap<Object, String> seen = new IdentityHashMap<>();
        for (Table table : state.tables()) {
            for (int index = table.next(0); index >= 0; index = table.next(index + 1)) {
                table.type()
                        .visitMutable(
                                requireNonNull(table.value(index)),
                                index + "." + table.type().name(),
                                (object, path) -> {
                                    String earlier = seen.putIfAbsent(object, path);
                                    if (earlier != null && found.size() < MOST && !isEmptyForGood(object)) {
                                        found.add(new Sharing(earlier, path));
                                    }
                                    return earlier == null;
                                });
            }
        }
        return found;
    }

    private static boolean isEmptyForGood(Object object) {
        return object == List.of() || (object.getClass().isArray() && Array.getLength(object) == 0);
    }

    /** Whether a place lies in the shared object. */
    public boolean covers(String place) {
        return Stream.of(first, second).anyMatch(path -> place.equals(path) || place.startsWith(path + "."));
    }
}
