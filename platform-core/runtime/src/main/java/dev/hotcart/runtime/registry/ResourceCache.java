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
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A bundle's cache of loaded assets. Only the bundle refers to it, so it goes when the bundle does. */
final class ResourceCache<T> implements Resource<T> {
    private static final Logger LOG = LoggerFactory.getLogger(ResourceCache.class);

    private final Shelf shelf;
    private final BiFunction<Assets, String, T> loader;
    private final Map<String, T> loaded = new HashMap<>();
    private final Map<String, Problem> failed = new HashMap<>();
    private final Set<String> reported = new HashSet<>();

    /** What was loaded before an edit. It stands in for a file that no longer loads, so that a typo breaks no bundle. */
    private final Map<String, T> lastGood = new HashMap<>();

    private int revision;
    private int edits;

    ResourceCache(Shelf shelf, BiFunction<Assets, String, T> loader) {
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

    private static void warn(String message) {
        Logging.aloud(() -> LOG.warn("{}", message));
    }

    private @Nullable T load(String name) {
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
        }
        T value = loaded.get(name);
        if (value == null && !failed.containsKey(name)) {
            try {
                value = requireNonNull(loader.apply(shelf, name), "a resource's loader returned null");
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
