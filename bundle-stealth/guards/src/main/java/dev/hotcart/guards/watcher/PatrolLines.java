package dev.hotcart.guards.watcher;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Shape;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The lines of a level that guards can patrol. */
final class PatrolLines {
    /** How far from a guard's body a line may start and still be its own, in pixels. */
    private static final double SLACK = 8;

    private final Map<Integer, MapObject> byId = new HashMap<>();
    private final NavigableMap<Double, List<MapObject>> byStartX = new TreeMap<>();

    PatrolLines(Level level) {
        for (MapObject object : level.objects()) {
            byId.put(object.id(), object);
            String type = object.type().strip();
            boolean offered =
                    type.equalsIgnoreCase("patrol") || (type.isEmpty() && object.form() == Shape.Form.POLYLINE);
            if (offered && isLine(object)) {
                byStartX.computeIfAbsent(object.x(0), x -> new ArrayList<>()).add(object);
            }
        }
    }

    static boolean isLine(MapObject object) {
        return (object.form() == Shape.Form.POLYLINE || object.form() == Shape.Form.POLYGON) && object.points() > 0;
    }

    /** The line that a guard names, or is, or else the nearest that starts on it. */
    Optional<MapObject> of(MapObject guard, Properties.Reference named, Body body) {
        if (named.id() != 0) {
            MapObject line = byId.get(named.id());
            if (line == null || !isLine(line)) {
                throw new Problem("property \"patrol\" refers to " + named
                        + ", which is not a polyline or a polygon in this map; pick the line again");
            }
            return Optional.of(line);
        }
        if (isLine(guard)) {
            return Optional.of(guard);
        }
        return byStartX.subMap(body.left() - SLACK, true, body.right() + SLACK, true).values().stream()
                .flatMap(List::stream)
                .filter(line -> Math.abs(line.y(0) - body.y) <= body.halfHeight + SLACK)
                .min(Comparator.comparingDouble(line -> Lengths.between(body, line.x(0), line.y(0))));
    }
}
