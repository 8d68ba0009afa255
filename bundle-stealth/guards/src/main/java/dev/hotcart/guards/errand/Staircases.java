package dev.hotcart.guards.errand;

import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The level's {@code stairs} polylines, as flights that can be taken either way, in the order of their starts' x. */
record Staircases(List<Flight> flights) {
    record Flight(int x, int y, int toX, int toY) {}

    static Staircases of(Level level) {
        List<Flight> flights = new ArrayList<>();
        for (MapObject object : level.objects()) {
            if (object.form() == Shape.Form.POLYLINE && object.type().strip().equalsIgnoreCase("stairs")) {
                for (int point = 1; point < object.points(); point++) {
                    flights.add(flight(object, point - 1, point));
                    flights.add(flight(object, point, point - 1));
                }
            }
        }
        flights.sort(Comparator.comparingInt(Flight::x));
        return new Staircases(List.copyOf(flights));
    }

    private static Flight flight(Shape line, int from, int to) {
        return new Flight(
                (int) Math.round(line.x(from)), (int) Math.round(line.y(from)), (int) Math.round(line.x(to)), (int)
                        Math.round(line.y(to)));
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
