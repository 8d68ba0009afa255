package dev.hotcart.rules.sequence;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects that a polyline's points can lie on. */
final class Targets {
    /** Kinds that lie under or around everything else, and are never what a point means. */
    private static final Set<String> SCENERY = Set.of("", Kinds.SOLID, Kinds.CAMERA_ZONE);
    /** In pixels. A point's position is a sum of decimals, which may just miss the edge that it was snapped to. */
    private static final double ROUNDING = 0.01;

    /** In tiles. The most that a thing is taken to measure, either way, while its bundle is not there to say. */
    private static final int LARGEST_UNKNOWN = 6;

    private final List<Target> targets = new ArrayList<>();
    private final List<Target> unknown = new ArrayList<>();
    private final double reach;

    Targets(Level level) {
        reach = Math.max(level.tileWidth(), level.tileHeight()) / 2.0;
    }

    /** All that a sequence can refer to, objects that still wait for their bundle included. */
    static Targets in(World world) {
        Targets targets = new Targets(world.level());
        for (MapObject object : world.level().objects()) {
            if (Routes.isSequence(object) && Routes.isLine(object)) {
                if (object.points() > 0) {
                    targets.add(object, new Box(object.x(0), object.y(0), 0, 0));
                }
            } else if (object.form() != Shape.Form.POLYLINE
                    && !SCENERY.contains(object.type().strip().toLowerCase(Locale.ROOT))) {
                Entity entity = world.entityOf(object);
                Box box = extent(object, world.find(entity, Body.class));
                targets.add(object, box);
                if (box.width() == 0 && box.height() == 0 && !world.has(entity, Signal.class)) {
                    targets.addUnknown(object, box.left(), box.top());
                }
            }
        }
        return targets;
    }

    private static Box extent(MapObject object, @Nullable Body body) {
        Box drawn = object.bounds();
        return body == null || drawn.width() > 0 || drawn.height() > 0
                ? drawn
                : new Box(body.left(), body.top(), 2 * body.halfWidth, 2 * body.halfHeight);
    }

    void add(MapObject object, Box box) {
        targets.add(new Target(object, box));
    }

    private void addUnknown(MapObject object, double x, double y) {
        double size = 2 * reach * LARGEST_UNKNOWN;
        unknown.add(new Target(object, new Box(x - size / 2, y - size, size, size)));
    }

    /**
     * The smallest object under a point, or else the nearest within half a tile. Between equals, such as neighbours that
     * share an edge, it is the one that was placed nearest to the point. Failing those, it is a thing of unknown size
     * that could well reach the point.
     */
    Optional<MapObject> at(double x, double y, MapObject except) {
        return best(targets, x, y, except).or(() -> best(unknown, x, y, except));
    }

    private Optional<MapObject> best(List<Target> among, double x, double y, MapObject except) {
        return among.stream()
                .filter(target -> target.distance(x, y) <= reach && target.object.index() != except.index())
                .min(Comparator.<Target>comparingDouble(target -> target.distance(x, y))
                        .thenComparingDouble(Target::area)
                        .thenComparingDouble(target -> target.offCentre(x, y)))
                .map(Target::object);
    }

    private record Target(MapObject object, Box box) {
        double area() {
            return box.width() * box.height();
        }

        /** How far the point is from the box: 0 if it is on it. */
        double distance(double x, double y) {
            double dx = Math.max(0, Math.max(box.left() - x, x - box.right()) - ROUNDING);
            double dy = Math.max(0, Math.max(box.top() - y, y - box.bottom()) - ROUNDING);
            return Math.sqrt(dx * dx + dy * dy);
        }

        double offCentre(double x, double y) {
            return StrictMath.hypot(
                    object.bounds().centreX() - x, object.bounds().centreY() - y);
        }
    }
}
