package dev.hotcart.runtime.world;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Level;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads worlds once, and the maps next to the present one ahead of time, so that crossing into one waits for no file. */
final class MapFiles {
    private final Map<Asset, Layout> layouts = new HashMap<>();
    private final Map<Asset, EarlyMap> early = new HashMap<>();
    private @Nullable EarlyMap first;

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
        EarlyMap ahead = early.get(file);
        return ahead == null ? TiledMap.read(file) : ahead.orRead(file);
    }

    void expectFirst(EarlyMap map) {
        first = map;
    }

    /** The map on which a game begins. */
    TiledMap readFirst(Asset file) {
        EarlyMap expected = first;
        first = null;
        return expected == null ? TiledMap.read(file) : expected.orRead(file);
    }

    /** Begins to read these maps, and lets go of all others. Those in jars are in memory, and belong to the game thread. */
    void readAhead(List<Asset> maps) {
        early.keySet().retainAll(maps);
        for (Asset map : maps) {
            if (map instanceof FileAsset onDisk && !early.containsKey(map)) {
                early.put(map, new EarlyMap(onDisk));
            }
        }
    }

    /** A map in a jar is read at once. */
    static CompletableFuture<Level> readLater(Asset map) {
        return CompletableFuture.supplyAsync(
                () -> TiledMap.read(map), map instanceof FileAsset ? EarlyMap.READER : Runnable::run);
    }

    void forget() {
        layouts.clear();
        early.clear();
    }
}
