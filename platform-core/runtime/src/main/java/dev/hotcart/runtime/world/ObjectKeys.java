package dev.hotcart.runtime.world;

import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Knows a level's objects by their Tiled ids. One with no id, or a repeated one, goes by its place, counted down from -1. */
public final class ObjectKeys {
    private final Level level;
    private final int[] keys;
    private final Map<Integer, MapObject> objects = new HashMap<>();

    public ObjectKeys(Level level) {
        this.level = level;
        this.keys = new int[level.objects().size()];
        for (MapObject object : level.objects()) {
            int key = object.id() > 0 && !objects.containsKey(object.id()) ? object.id() : -1 - object.index();
            keys[object.index()] = key;
            objects.put(key, object);
        }
    }

    boolean isOf(Level other) {
        return level == other;
    }

    public int of(MapObject object) {
        return keys[object.index()];
    }

    @Nullable
    MapObject object(int key) {
        return objects.get(key);
    }
}
