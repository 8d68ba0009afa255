package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.log.Logging;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A bundle's cache of loaded assets. Only the bundle refers to it, so it goes when the bundle does. */
final class ResourceCache<T> implements Resource<T> {
    private static final Logger LOG = LoggerFactory.getLogger(ResourceCache.class);

    private final Shelf shelf;
    private final BiFunction<Assets, String, T> loader;
    private final Consumer<ResourceCache<T>> loadsAhead;

    /** Another thread reads the first, and fills the second. */
    private final Map<String, T> loaded = new ConcurrentHashMap<>();

    private final Map<String, Early<T>> early = new ConcurrentHashMap<>();
    private final Map<String, Problem> failed = new HashMap<>();
    private final Set<String> reported = new HashSet<>();

    /** What was loaded before an edit. It stands in for a file that no longer loads, so that a typo breaks no bundle. */
    private final Map<String, T> lastGood = new HashMap<>();

    private int revision;
    private int edits;

    /** A value that was loaded ahead, from the assets as they were then. */
    private record Early<T>(T value, int revision, int edits) {
        boolean isOf(Shelf assets) {
            return revision == assets.revision() && edits == assets.edits();
        }
    }

    ResourceCache(Shelf shelf, BiFunction<Assets, String, T> loader, Consumer<ResourceCache<T>> loadsAhead) {
        this.loadsAhead = loadsAhead;
        this.shelf = shelf;
        this.loader = loader;
    }

    @Override
    public T get(String name) {
        T value = load(name);
        if (value == null) {
            throw requireNonNull(failed.get(name));
        }
        return value;
    }

    @Override
    public @Nullable T find(String name) {
        T value = load(name);
        if (value == null && reported.add(name)) {
            warn(requireNonNull(failed.get(name)).getMessage());
        }
        return value;
    }

    @Override
    public Resource<T> loadAhead() {
        loadsAhead.accept(this);
        return this;
    }

    Shelf shelf() {
        return shelf;
    }

    /**
     * Loads a value for when it is asked for. Any thread may do this, with assets of its own.
     *
     * @param finish runs before anybody else can have the value
     */
    void loadEarly(Shelf frozen, String name, Runnable finish) {
        Early<T> known = early.get(name);
        if (!loaded.containsKey(name) && (known == null || !known.isOf(frozen))) {
            T value = requireNonNull(loader.apply(frozen, name));
            finish.run();
            early.put(name, new Early<>(value, frozen.revision(), frozen.edits()));
        }
    }

    Set<String> namesInUse() {
        return loaded.keySet();
    }

    private static void warn(String message) {
        Logging.aloud(() -> LOG.warn("{}", message));
    }

    /** Forgets what the assets no longer give. */
    void refresh() {
        if (revision != shelf.revision() || edits != shelf.edits()) {
            lastGood.putAll(loaded);
            if (revision != shelf.revision()) {
                lastGood.clear();
            }
            revision = shelf.revision();
            edits = shelf.edits();
            loaded.clear();
            failed.clear();
            reported.clear();
            early.values().removeIf(value -> !value.isOf(shelf));
        }
    }

    private @Nullable T load(String name) {
        refresh();
        T value = loaded.get(name);
        if (value == null && !failed.containsKey(name)) {
            try {
                Early<T> ready = early.remove(name);
                value = ready != null && ready.isOf(shelf)
                        ? ready.value
                        : requireNonNull(loader.apply(shelf, name), "a resource's loader returned null");
                loaded.put(name, value);
            } catch (Problem problem) {
                value = lastGood.get(name);
                if (value == null) {
                    failed.put(name, shelf.withOrigin(problem));
                } else {
                    warn(problem.getMessage() + "; the last good version stays");
                    loaded.put(name, value);
                }
            }
            lastGood.remove(name);
        }
        return value;
    }
}
