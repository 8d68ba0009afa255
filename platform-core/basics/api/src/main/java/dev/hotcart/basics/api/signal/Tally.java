package dev.hotcart.basics.api.signal;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.show.Sheets;
import java.util.ArrayList;
import java.util.List;

/**
 * The chain that sums up the present map, as an exit with {@code tally} is taken. Each link adds what its bundle counts, and
 * passes on. The result is then emitted as an event, for the view to show.
 *
 * <pre>{@code
 * registry.link("gems", Tally.class, (world, tally, next) -> {
 *     tally.completed(world, "gems", "gem", "gem", "idle");
 *     next.pass();
 * });
 * }</pre>
 */
public final class Tally {
    /** The name of the map's file. */
    public final String level;

    /** How long the players have been in it. */
    public final long ticks;

    private final List<Row> rows = new ArrayList<>();

    /**
     * One line.
     *
     * @param name its text is the translation {@code tally.NAME}
     * @param total how many there were to find, or 0 if there is no such number
     */
    public record Row(String name, String sheet, String animation, int count, int total) {}

    public Tally(String level, long ticks) {
        this.level = level;
        this.ticks = ticks;
    }

    public void add(String name, String sheet, String animation, int count, int total) {
        rows.add(new Row(name, Names.asset(Sheets.FOLDER, sheet), animation, count, total));
    }

    /** Adds how many of the map's objects of a kind are {@linkplain Signal complete} or gone, if it has any. */
    public void completed(World world, String name, String kind, String sheet, String animation) {
        int count = 0;
        int total = 0;
        for (MapObject object : world.level().objects()) {
            if (object.type().strip().equalsIgnoreCase(kind)) {
                Entity entity = world.entityOf(object);
                Signal signal = world.find(entity, Signal.class);
                count += !world.exists(entity) || (signal != null && signal.complete) ? 1 : 0;
                total++;
            }
        }
        if (total > 0) {
            add(name, sheet, animation, count, total);
        }
    }

    public List<Row> rows() {
        return rows;
    }
}
