package dev.hotcart.runtime.registry;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.runtime.asset.Shelf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A resource whose values may be loaded on another thread. */
public final class Preload {
    private static final Logger LOG = LoggerFactory.getLogger(Preload.class);

    /** How much one resource may decode ahead. A larger game's other values load when they are asked for. */
    private static final long MOST_PIXELS = 16_000_000;

    private static final long MOST_SAMPLES = 8_000_000;

    private final ResourceCache<?> cache;
    private final Function<Assets, List<String>> names;

    private @Nullable Spent spent;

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
        if (spent == null || spent.revision != frozen.revision() || spent.edits != frozen.edits()) {
            spent = new Spent(frozen.revision(), frozen.edits());
        }
        return new Job(frozen, wanted, spent);
    }

    /** What all jobs have decoded from one version of the assets. */
    private static final class Spent {
        final int revision;
        final int edits;
        long pixels;
        long samples;

        Spent(int revision, int edits) {
            this.revision = revision;
            this.edits = edits;
        }

        boolean isTooMuch() {
            return pixels > MOST_PIXELS || samples > MOST_SAMPLES;
        }
    }

    private final class Job implements BooleanSupplier {
        private final Shelf frozen;
        private final Predicate<String> wanted;
        private @Nullable Queue<String> waiting;
        private final Spent spent;

        Job(Shelf frozen, Predicate<String> wanted, Spent spent) {
            this.spent = spent;
            this.frozen = frozen;
            this.wanted = wanted;
        }

        @Override
        public boolean getAsBoolean() {
            if (spent.isTooMuch()) {
                return false;
            }
            Load load = new Load();
            // Each has assets of its own, since a value may keep them and use them on the game's thread.
            Shelf assets = cache.shelf().asIn(frozen, load);
            if (waiting == null) {
                waiting = new ArrayDeque<>(
                        names.apply(assets).stream().filter(wanted).toList());
            }
            String name = waiting.poll();
            try {
                if (name != null) {
                    cache.loadEarly(assets, name, load::finish);
                }
            } catch (Problem problem) {
                LOG.debug("{} is broken, which is reported if it is ever wanted", name, problem);
            }
            return !waiting.isEmpty();
        }

        private final class Load implements Shelf.Meter {
            private final List<Image> images = new ArrayList<>();
            private boolean finished;

            @Override
            public void decoded(Image image) {
                if (!finished) {
                    images.add(image);
                    spent.pixels += (long) image.width() * image.height();
                    check();
                }
            }

            @Override
            public void opened(Recording recording) {
                if (!finished) {
                    spent.samples += (long) recording.frames() * recording.channels();
                    check();
                }
            }

            private void check() {
                if (spent.isTooMuch()) {
                    throw new CancellationException("enough has been loaded ahead");
                }
            }

            /** Most of a game's pictures are not needed in any one level. */
            void finish() {
                images.forEach(Image::compress);
                images.clear();
                finished = true;
            }
        }
    }
}
