package dev.hotcart.runtime.world;

import dev.hotcart.api.Input;
import dev.hotcart.api.Seating;
import dev.hotcart.runtime.registry.AxisDefinition;
import dev.hotcart.runtime.text.InputWord;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts a tick's words into each seat's {@link Input}. While the words stay the same, nothing is allocated. */
final class Seats {
    private static final double HALF_TILT = 0.5;

    private final GameWorld world;
    private final Seat[] seats = new Seat[Seating.MOST_SEATS];

    /** The words that the seats hold, if they had to be taken apart, and the axes that they were read by. */
    private List<String> sorted = List.of();

    private Map<String, AxisDefinition> declared = Map.of();

    Seats(GameWorld world) {
        this.world = world;
        Arrays.setAll(seats, index -> new Seat());
    }

    Input of(int seat) {
        if (seat < 1 || seat > seats.length) {
            throw new IllegalArgumentException("there is no seat " + seat + "; seats go from 1 to " + seats.length);
        }
        return seats[seat - 1];
    }

    void take(List<String> words) {
        Map<String, AxisDefinition> axes = world.schedule().actions().axes();
        if (arePlain(words)) {
            sorted = List.of();
            for (int i = 0; i < seats.length; i++) {
                seats[i].hold(i == 0 ? words : List.of(), List.of(), List.of());
            }
        } else if (axes != declared || !InputWord.same(sorted, words)) {
            sorted = List.copyOf(words);
            declared = axes;
            List<InputWord> all = words.stream().map(InputWord::parse).toList();
            IntStream.rangeClosed(1, seats.length)
                    .forEach(seat -> sort(
                            all.stream().filter(word -> word.seat() == seat).toList(), seats[seat - 1]));
        }
    }

    /** Makes what is down now no new press any more. */
    void age() {
        for (Seat seat : seats) {
            seat.earlier = seat.actions;
        }
    }

    private static boolean arePlain(List<String> words) {
        boolean plain = true;
        for (int i = 0; plain && i < words.size(); i++) {
            plain = !InputWord.isAxis(words.get(i)) && !InputWord.isOfLaterSeat(words.get(i));
        }
        return plain;
    }

    private void sort(List<InputWord> words, Seat seat) {
        List<InputWord> tilts = words.stream().filter(InputWord::isAxis).toList();
        List<InputWord> pressing =
                tilts.stream().filter(tilt -> !actionOf(tilt).isEmpty()).toList();
        double furthest = pressing.stream()
                .mapToDouble(tilt -> Math.abs(tilt.value()))
                .max()
                .orElse(0);
        Stream<String> pressed = pressing.stream()
                .filter(tilt -> Math.abs(tilt.value()) >= Math.min(HALF_TILT, furthest))
                .map(this::actionOf);
        Stream<String> held = words.stream().filter(word -> !word.isAxis()).map(InputWord::name);
        seat.hold(
                Stream.concat(held, pressed).distinct().sorted().toList(),
                tilts.stream().map(InputWord::name).toList(),
                tilts);
    }

    private String actionOf(InputWord tilt) {
        AxisDefinition axis = declared.get(tilt.name());
        return axis == null || tilt.value() == 0 ? "" : axis.actionAt(tilt.value());
    }

    private final class Seat implements Input {
        private final ShownActions shownActions = new ShownActions();
        private final ShownActions shownAxes = new ShownActions();
        private List<String> earlier = List.of();
        private List<String> actions = List.of();
        private List<String> axes = List.of();
        private List<InputWord> tilts = List.of();

        void hold(List<String> down, List<String> tilted, List<InputWord> values) {
            actions = down;
            axes = tilted;
            tilts = values;
        }

        @Override
        public boolean held(String action) {
            return actions.contains(world.caller().action(action));
        }

        @Override
        public boolean pressed(String action) {
            return held(action) && !earlier.contains(world.caller().action(action));
        }

        @Override
        public double axis(String axis) {
            int index = axes.indexOf(world.caller().action(axis));
            return index < 0 ? 0 : tilts.get(index).value();
        }

        @Override
        public List<String> actions() {
            return shownActions.of(
                    actions, world.schedule().actions(), world.caller().asker());
        }

        @Override
        public List<String> axes() {
            return shownAxes.of(axes, world.schedule().actions(), world.caller().asker());
        }
    }
}
