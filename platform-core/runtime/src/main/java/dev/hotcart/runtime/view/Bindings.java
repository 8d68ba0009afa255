package dev.hotcart.runtime.view;

import dev.hotcart.api.Seating;
import dev.hotcart.api.host.Button;
import java.util.ArrayList;
import java.util.List;

/** What the players have chosen for their seats, as the profile keeps it. */
final class Bindings {
    /** Any more, and a stick would press its direction before it had any tilt. */
    static final double MOST_DEAD_ZONE = 0.4;

    List<Binding> actions = new ArrayList<>();

    /** Each seat's pad and dead zone, from the first seat on. Seats beyond the end have the usual ones. */
    List<Integer> pads = new ArrayList<>();

    List<Double> deadZones = new ArrayList<>();

    /** @param action with its seat in front, unless that is the first */
    record Binding(String action, List<Button> buttons) {}

    int pad(int seat) {
        return seat <= pads.size() ? pads.get(seat - 1) : seat;
    }

    /** Whoever had that pad gets this seat's old one. */
    void givePad(int seat, int pad) {
        while (pads.size() < Seating.MOST_SEATS) {
            pads.add(pads.size() + 1);
        }
        int old = pad(seat);
        pads.replaceAll(each -> pad != 0 && each == pad ? old : each);
        pads.set(seat - 1, pad);
    }

    double deadZone(int seat) {
        return seat <= deadZones.size() ? Math.max(0, Math.min(MOST_DEAD_ZONE, deadZones.get(seat - 1))) : 0;
    }

    void setDeadZone(int seat, double share) {
        while (deadZones.size() < seat) {
            deadZones.add(0.0);
        }
        deadZones.set(seat - 1, share);
    }
}
