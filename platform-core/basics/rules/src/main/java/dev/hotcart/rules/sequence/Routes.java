package dev.hotcart.rules.sequence;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs each of a level's {@code sequence} objects with its polyline. */
final class Routes {
    /** The plain polylines that start on a sequence, by the sequence's index. */
    private final Map<Integer, List<MapObject>> lines = new HashMap<>();

    Routes(Level level) {
        Targets owners = new Targets(level);
        for (MapObject object : level.objects()) {
            if (isSequence(object) && !isLine(object)) {
                owners.add(object, object.bounds());
            }
        }
        for (MapObject line : level.objects()) {
            if (line.form() == Shape.Form.POLYLINE && line.type().isBlank() && line.points() > 0) {
                owners.at(line.x(0), line.y(0), line).ifPresent(owner -> {
                    lines.computeIfAbsent(owner.index(), index -> new ArrayList<>())
                            .add(line);
                });
            }
        }
    }

    static boolean isSequence(MapObject object) {
        return object.type().strip().equalsIgnoreCase(Sequences.KIND);
    }

    /** Polygons count, because Tiled makes one of a polyline that is finished on its own first point. */
    static boolean isLine(MapObject object) {
        return object.form() == Shape.Form.POLYLINE || object.form() == Shape.Form.POLYGON;
    }

    /** The route of a {@code sequence} object, or null if it has no polyline. */
    @Nullable
    Route of(MapObject owner) {
        if (isLine(owner)) {
            return new Route(owner, owner);
        }
        List<MapObject> own = lines.getOrDefault(owner.index(), List.of());
        if (own.size() > 1) {
            throw new Problem("both " + own.get(0).describe() + " and "
                    + own.get(1).describe() + " start on this sequence; give each polyline a sequence of its own");
        }
        return own.isEmpty() ? null : new Route(owner, own.get(0));
    }
}
