package dev.hotcart.menus.map;

import dev.hotcart.api.World;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.basics.api.terrain.Silhouettes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sketches of the maps that have been in sight. They are made when first drawn, one at a time, off the game's thread. */
final class Sketches {
    private static final Logger LOG = LoggerFactory.getLogger(Sketches.class);
    private static final int MOST_KEPT = 4096;

    /** The first frame of a screen waits for so many sketches, unless one takes longer than so many milliseconds. */
    private static final int MOST_WAITS = 24;

    private static final int PATIENCE = 100;

    private final Map<Key, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);
    private CompletableFuture<Void> latest = CompletableFuture.completedFuture(null);
    private @Nullable Level level;
    private boolean opening;

    private int waitsLeft;

    private record Key(Atlas.Place place, int scale) {}

    /** An old picture stays until its successor is ready. */
    private static final class Kept {
        volatile @Nullable Image picture;
        boolean stale = true;
    }

    /** Has every map sketched again, since its file may have changed. The game is paused, so the next frame may wait a little. */
    void beginScreen() {
        opening = true;
        kept.values().forEach(each -> each.stale = true);
    }

    /** The present map is sketched again whenever it has been read again. */
    void beginFrame(World world) {
        waitsLeft = opening ? MOST_WAITS : 0;
        opening = false;
        if (level != world.level()) {
            level = world.level();
            Atlas.Place here = world.atlas().here();
            kept.forEach((key, each) -> each.stale |= key.place().equals(here));
        }
    }

    /** A map's sketch, or null while there is none yet. */
    @Nullable
    Image of(World world, Atlas.Place place, int scale) {
        Kept sketch = kept.computeIfAbsent(new Key(place, scale), key -> new Kept());
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        await(sketch);
        if (sketch.stale && latest.isDone()) {
            sketch.stale = false;
            Silhouettes terrain = world.service(Silhouettes.class);
            List<Box> neighbours = world.atlas().places().stream()
                    .filter(other -> Sketch.touch(other.box(), place.box()) && !other.equals(place))
                    .map(Atlas.Place::box)
                    .toList();
            latest = world.atlas()
                    .readLater(place)
                    .thenAcceptAsync(map -> sketch.picture = Sketch.of(terrain.of(map), place.box(), neighbours, scale))
                    .exceptionally(failure -> {
                        LOG.warn("{} is shown as a plain box: {}", place.name(), failure.getMessage());
                        return null;
                    });
        }
        await(sketch);
        return sketch.picture;
    }

    private void await(Kept sketch) {
        if (sketch.picture == null && waitsLeft > 0 && !latest.isDone()) {
            latest.copy()
                    .completeOnTimeout(null, PATIENCE, TimeUnit.MILLISECONDS)
                    .join();
            waitsLeft = latest.isDone() ? waitsLeft - 1 : 0;
        }
    }
}
