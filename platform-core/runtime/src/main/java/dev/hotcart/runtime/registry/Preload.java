package dev.hotcart.runtime.registry;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.runtime.asset.Shelf;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A resource whose values may be loaded on another thread. */
public final class Preload {
    private static final Logger LOG = LoggerFactory.getLogger(Preload.class);

    /** How many bytes of pixels and samples one resource may decode ahead. A larger game's other values load when asked for. */
    private static final long MOST_BYTES = 16 << 20;

    private final ResourceCache<?> cache;
    private final Function<Assets, List<String>> names;

    Preload(ResourceCache<?> cache, Function<Assets, List<String>> names) {
        this.cache = cache;
        this.names = names;
    }

    /** Forgets the values that the assets no longer give. Call it on the game's thread. */
    public void refresh() {
        cache.refresh();
    }

    /** The names that have been asked for. */
    public Set<String> namesInUse() {
        return cache.namesInUse();
    }

    /** Work that loads a value each time that it is asked, and returns false when there are none left. */
    public BooleanSupplier job(Shelf frozen, Predicate<String> wanted) {
        return new Job(frozen, wanted);
    }

    private final class Job implements BooleanSupplier, LongConsumer {
        private final Shelf frozen;
        private final Predicate<String> wanted;
        private @Nullable Queue<String> waiting;
        private @Nullable Thread loading;
        private long bytes;

        Job(Shelf frozen, Predicate<String> wanted) {
            this.frozen = frozen;
            this.wanted = wanted;
        }

        @Override
        public boolean getAsBoolean() {
            // A value may keep its assets, and use them on the game's thread.
            Shelf assets = cache.shelf().asIn(frozen, this);
            if (waiting == null) {
                waiting = new ArrayDeque<>(
                        names.apply(assets).stream().filter(wanted).toList());
            }
            String name = waiting.poll();
            if (name != null) {
                load(assets, name);
            }
            return !waiting.isEmpty();
        }

        private void load(Shelf assets, String name) {
            try {
                loading = Thread.currentThread();
                cache.loadEarly(assets, name);
            } catch (Problem problem) {
                LOG.debug("{} is broken, which is reported if it is ever wanted", name, problem);
            } finally {
                loading = null;
            }
        }

        @Override
        public void accept(long decoded) {
            if (Thread.currentThread().equals(loading) && (bytes += decoded) > MOST_BYTES) {
                throw new CancellationException("enough has been loaded ahead");
            }
        }
    }
}
