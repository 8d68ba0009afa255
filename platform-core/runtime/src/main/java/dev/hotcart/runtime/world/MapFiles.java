package dev.hotcart.runtime.world;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Level;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads worlds once, and the maps next to the present one ahead of time, so that crossing into one waits for no file. */
final class MapFiles {
    private static final Executor READER =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "hotcart-maps");
                thread.setDaemon(true);
                thread.setContextClassLoader(MapFiles.class.getClassLoader());
                return thread;
            });

    private final Map<Asset, Layout> layouts = new HashMap<>();
    private final Map<Asset, CompletableFuture<Early>> early = new HashMap<>();

    /** A map that was read ahead, with the content that its own file had then. */
    private static final class Early {
        final byte[] bytes;
        final TiledMap map;

        Early(Asset file) {
            bytes = file.bytes();
            map = TiledMap.read(file);
        }
    }

    Layout layout(Asset world, MapIds ids) {
        Layout known = layouts.get(world);
        if (known == null || !known.ids().equals(ids)) {
            known = new Layout(known == null ? TiledWorld.read(world) : known.world(), ids);
            layouts.put(world, known);
        }
        return known;
    }

    /** A map that cannot be read is a {@link Problem}. */
    TiledMap read(Asset file) {
        CompletableFuture<Early> ahead = early.get(file);
        @Nullable
        Early read = ahead == null ? null : ahead.exceptionally(broken -> null).join();
        return read != null && Arrays.equals(read.bytes, file.bytes()) ? read.map : TiledMap.read(file);
    }

    /** Begins to read these maps, and lets go of all others. Those in jars are in memory, and belong to the game thread. */
    void readAhead(List<Asset> maps) {
        early.keySet().retainAll(maps);
        for (Asset map : maps) {
            if (map instanceof FileAsset && !early.containsKey(map)) {
                early.put(map, CompletableFuture.supplyAsync(() -> new Early(map), READER));
            }
        }
    }

    /** A map in a jar is read at once. */
    static CompletableFuture<Level> readLater(Asset map) {
        return CompletableFuture.supplyAsync(
                () -> TiledMap.read(map), map instanceof FileAsset ? READER : Runnable::run);
    }

    void forget() {
        layouts.clear();
        early.clear();
    }
}
