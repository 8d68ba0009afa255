package dev.hotcart.basics.api.actor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An actor's axes, in the order of their names. An axis keeps its place once it has one, so setting it again allocates nothing. */
final class Tilts {
    private final List<Tilt> axes = new ArrayList<>();

    double get(String axis) {
        Tilt tilt = find(axis);
        return tilt == null ? 0 : tilt.value;
    }

    void set(String axis, double value) {
        Tilt tilt = find(axis);
        if (tilt == null && value != 0) {
            tilt = new Tilt();
            tilt.axis = axis;
            int place = 0;
            while (place < axes.size() && axes.get(place).axis.compareTo(axis) < 0) {
                place++;
            }
            axes.add(place, tilt);
        }
        if (tilt != null) {
            tilt.value = value;
        }
    }

    void rest() {
        for (int i = 0; i < axes.size(); i++) {
            axes.get(i).value = 0;
        }
    }

    void copy(Tilts other) {
        rest();
        for (int i = 0; i < other.axes.size(); i++) {
            set(other.axes.get(i).axis, other.axes.get(i).value);
        }
    }

    private @Nullable Tilt find(String axis) {
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).axis.equals(axis)) {
                return axes.get(i);
            }
        }
        return null;
    }

    private static final class Tilt {
        String axis = "";
        double value;
    }
}
