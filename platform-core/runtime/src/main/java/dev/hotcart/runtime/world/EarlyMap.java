package dev.hotcart.runtime.world;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A map on disk that another thread reads before it is needed. */
public final class EarlyMap {
    static final Executor READER =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "hotcart-maps");
                thread.setDaemon(true);
                thread.setContextClassLoader(EarlyMap.class.getClassLoader());
                return thread;
            });

    private final Asset file;
    private final CompletableFuture<TiledMap> map;

    /** The content that its own file had, once the map is read. */
    private byte @Nullable [] bytes;

    public EarlyMap(FileAsset file) {
        this.file = file;
        this.map = CompletableFuture.supplyAsync(
                () -> {
                    bytes = file.bytes();
                    return TiledMap.read(file);
                },
                READER);
    }

    /** The map in a file. It is read now if this is another, was broken, or has changed. */
    TiledMap orRead(Asset wanted) {
        @Nullable
        TiledMap read = wanted.equals(file) ? map.exceptionally(broken -> null).join() : null;
        return read != null && Arrays.equals(bytes, file.bytes()) ? read : TiledMap.read(wanted);
    }
}
