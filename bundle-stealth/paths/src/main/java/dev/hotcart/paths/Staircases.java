package dev.hotcart.paths;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Kinds;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The level's {@code stairs}, as flights that can be taken either way, in the order of their starts' x. */
record Staircases(List<Flight> flights) {
    /** The side of a flight that was placed as a point, in pixels. */
    private static final double USUAL_SIZE = 48;

    record Flight(int x, int y, int toX, int toY) {
        static Flight between(double x, double y, double toX, double toY) {
            return new Flight((int) Math.rint(x), (int) Math.rint(y), (int) Math.rint(toX), (int) Math.rint(toY));
        }

        Flight reversed() {
            return new Flight(toX, toY, x, y);
        }
    }

    static Staircases of(Level level) {
        return new Staircases(level.objects().stream()
                .filter(object -> object.type().strip().equalsIgnoreCase(Kinds.STAIRS))
                .map(Staircases::flight)
                .filter(flight -> flight.x() != flight.toX() && flight.y() != flight.toY())
                .flatMap(flight -> Stream.of(flight, flight.reversed()))
                .sorted(Comparator.comparingInt(Flight::x))
                .toList());
    }

    /** The line that the player climbs: from end to end of a polyline, or up across a box the way that it faces. */
    private static Flight flight(MapObject stairs) {
        int last = stairs.points() - 1;
        if (stairs.form() == Shape.Form.POLYLINE && last > 0) {
            return Flight.between(stairs.x(0), stairs.y(0), stairs.x(last), stairs.y(last));
        }
        Box box = stairs.bounds();
        boolean point = box.width() == 0 && box.height() == 0;
        double run = Facing.PROPERTY.from(stairs.properties()).sign() * (point ? USUAL_SIZE : box.width());
        double foot = point ? box.centreX() : box.centreX() - run / 2;
        return Flight.between(foot, box.bottom(), foot + run, box.bottom() - (point ? USUAL_SIZE : box.height()));
    }

    /** The position of the first flight that starts at this x or further right. */
    int firstFrom(int x) {
        int low = 0;
        int high = flights.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (flights.get(middle).x() < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
