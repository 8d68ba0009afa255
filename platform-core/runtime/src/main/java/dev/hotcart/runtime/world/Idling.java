package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.World;
import dev.hotcart.runtime.log.Logging;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells play from what happens anyway. A patrol, a timer or an animation changes with nobody near, so a level is run for a
 * while with no player, and the fields that move by themselves are not counted.
 */
final class Idling {
    /** The longest that a level is watched. */
    static final int MOST_TICKS = 30 * World.TICKS_PER_SECOND;

    private Idling() {}

    /**
     * Takes the paths that change by themselves out of each object's changes.
     *
     * @param standIn a copy of the level as it starts, which is used up
     */
    static void discount(GameWorld standIn, Map<Integer, Set<String>> changes, long ticks) {
        Lineup idle = new Lineup(standIn.state());
        Map<Integer, Map<String, @Nullable Object>> atFirst = new HashMap<>();
        changes.keySet().forEach(object -> atFirst.put(object, idle.values(object)));
        standIn.takeEffect();
        standIn.edit(() -> standIn.cast().controlled().forEach(standIn::despawn));
        for (long tick = 0; tick < ticks && changes.values().stream().anyMatch(paths -> !paths.isEmpty()); tick++) {
            try {
                Logging.quietly(() -> standIn.runTick(List.of()));
            } catch (Fault fault) {
                // Code that needs a player has made no mistake in the real game.
                return;
            }
            standIn.events().clear();
            changes.forEach((object, paths) -> {
                Map<String, @Nullable Object> now = paths.isEmpty() ? Map.of() : idle.values(object);
                if (Boolean.TRUE.equals(now.get("0")) || object == Placed.LEVEL) {
                    paths.removeAll(Lineup.differences(requireNonNull(atFirst.get(object)), now));
                }
            });
        }
    }
}
