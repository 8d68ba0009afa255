package dev.hotcart.api;

import java.util.ArrayList;
import java.util.List;

/**
 * The chain that says what the players have found. It runs as a game is saved, and the list of saves shows the answer.
 *
 * <pre>{@code
 * registry.link("gems", Findings.class, (world, findings, next) -> {
 *     findings.add(new Findings.Found("gems", "gem", "idle", gemsIn(world), 12));
 *     next.pass();
 * });
 * }</pre>
 */
public final class Findings {
    private final List<Found> found = new ArrayList<>();

    /**
     * So many of one thing.
     *
     * @param sheet with {@code tag}, its icon. If it is empty, the translation {@code found.NAME} stands in for one.
     * @param total how many there are to find, or 0 if that is not known
     */
    public record Found(String name, String sheet, String tag, int count, int total) {}

    /** Adds to what has been found of that name, as each player's share does. None of something is left out. */
    public void add(Found more) {
        for (int i = 0; i < found.size(); i++) {
            Found before = found.get(i);
            if (before.name.equals(more.name)) {
                found.set(i, new Found(more.name, more.sheet, more.tag, before.count + more.count, more.total));
                return;
            }
        }
        if (more.count > 0) {
            found.add(more);
        }
    }

    public List<Found> all() {
        return List.copyOf(found);
    }
}
