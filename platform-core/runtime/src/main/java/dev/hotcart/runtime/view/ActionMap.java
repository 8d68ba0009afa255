package dev.hotcart.runtime.view;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Seating;
import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.AxisDefinition;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns devices into each seat's input. The player's bindings come first, then the game's, then each action's own. */
public final class ActionMap {
    /** Few sticks reach the very end of their travel. */
    private static final double FULL_TILT = 0.95;

    private static final Set<Button> STICK = Set.copyOf(EnumSet.range(Button.STICK_LEFT, Button.STICK_DOWN));

    private final GameView view;
    private final Simulation simulation;
    private Map<String, List<Button>> ofGame;

    /** For each seat, the buttons that were down while a bundle had the devices, and have not come up since. */
    private final List<Set<Button>> spent = Stream.<Set<Button>>generate(() -> EnumSet.noneOf(Button.class))
            .limit(Seating.MOST_SEATS)
            .toList();

    private List<String> down = List.of();
    private List<String> input = List.of();

    /** The axes, and each one's latest value in each seat. */
    private Map<String, AxisDefinition> declared = Map.of();

    private final List<Tilt> tilts = new ArrayList<>();

    private static final class Tilt {
        final int seat;
        final String name;
        final AxisDefinition axis;
        double value;

        Tilt(int seat, String name, AxisDefinition axis) {
            this.seat = seat;
            this.name = name;
            this.axis = axis;
        }
    }

    public ActionMap(GameView view, Simulation simulation, Map<String, List<Button>> ofGame) {
        this.view = view;
        this.simulation = simulation;
        this.ofGame = ofGame;
    }

    /** The button that a person has named, such as {@code space}, {@code Left Shift}, {@code 1} or {@code pad-a}. */
    public static Button button(String name) {
        String spelt = name.strip().matches("\\d") ? "digit-" + name.strip() : name;
        return Button.valueOf(Literals.constant(
                spelt, Stream.of(Button.values()).map(Button::name).toList()));
    }

    /** Replaces the bindings that the game gives. */
    public void useControls(Map<String, List<Button>> controls) {
        ofGame = controls;
    }

    /** Every action, by its stored name, with its buttons in a seat. */
    public Map<String, List<Button>> bindings(int seat) {
        return seatButtons().of(seat);
    }

    private SeatButtons seatButtons() {
        Map<String, List<Button>> ofPlayers = new TreeMap<>();
        chosen().actions.forEach(binding -> meanings(binding).forEach(word -> ofPlayers.put(word, binding.buttons())));
        return new SeatButtons(seats(), simulation.schedule().actions(), ofGame, ofPlayers);
    }

    private Bindings chosen() {
        return view.singleton(Bindings.class);
    }

    private int seats() {
        return simulation.world().seating().seats();
    }

    /** A profile may hold an add-on's action by its bare name. */
    private Stream<String> meanings(Bindings.Binding binding) {
        String word = binding.action();
        String seat = InputWord.isOfLaterSeat(word) ? word.substring(0, 2) : "";
        return simulation
                .schedule()
                .actions()
                .directory()
                .meanings(word.substring(seat.length()), Owner.NOBODY)
                .stream()
                .map(action -> seat + action.value());
    }

    /** Gives an action the player's own buttons or, if there are none, its usual ones again. */
    public void bind(InputWord action, List<Button> buttons) {
        List<Bindings.Binding> bindings = chosen().actions;
        bindings.removeIf(binding -> meanings(binding).anyMatch(action.control()::equals));
        if (!buttons.isEmpty()) {
            bindings.add(new Bindings.Binding(action.control(), buttons));
        }
    }

    public void givePad(int seat, int pad) {
        if (pad < 0 || pad > Seating.MOST_SEATS) {
            throw new Problem("there is no pad " + pad + "; use 1 to " + Seating.MOST_SEATS + ", or 0 for none");
        }
        chosen().givePad(seat, pad);
    }

    public void setDeadZone(int seat, double share) {
        if (share < 0 || share > Bindings.MOST_DEAD_ZONE) {
            throw new Problem(share + " is out of range; use 0 to " + Bindings.MOST_DEAD_ZONE);
        }
        chosen().setDeadZone(seat, share);
    }

    /** Moves the devices on by one step, and returns the input of all seats in it, as words in order. */
    public List<String> poll() {
        boolean changed = view.devices().advance();
        if (changed || view.isCaptured()) {
            down = actionsDown();
        }
        if (readAxes() || changed || view.isCaptured()) {
            Stream<String> tilted = tilts.stream()
                    .filter(tilt -> tilt.value != 0 && isBound(tilt))
                    .map(tilt -> new InputWord(tilt.seat, tilt.name, tilt.value).toString());
            input = Stream.concat(down.stream(), tilted).sorted().toList();
        }
        return input;
    }

    private List<String> actionsDown() {
        SeatButtons buttons = seatButtons();
        return IntStream.rangeClosed(1, seats())
                .boxed()
                .flatMap(seat -> actionsDown(seat, buttons))
                .toList();
    }

    private Stream<String> actionsDown(int seat, SeatButtons buttons) {
        Set<Button> held = EnumSet.allOf(Button.class);
        held.removeIf(button -> !(button.isOfPad() ? padOf(seat) : view.devices()).held(button));
        Set<Button> ignored = spent.get(seat - 1);
        ignored.retainAll(held);
        if (view.isCaptured()) {
            ignored.addAll(held);
        }
        held.removeAll(ignored);
        return buttons.of(seat).entrySet().stream()
                .filter(binding -> binding.getValue().stream().anyMatch(held::contains))
                .map(binding -> InputWord.action(seat, binding.getKey()).control());
    }

    private DeviceState padOf(int seat) {
        return seats() == 1 ? view.devices() : view.devices().pad(chosen().pad(seat));
    }

    /** Returns whether any has moved. */
    private boolean readAxes() {
        Map<String, AxisDefinition> axes = simulation.schedule().actions().axes();
        boolean moved = axes != declared;
        if (moved) {
            declared = axes;
            tilts.clear();
            IntStream.rangeClosed(1, seats())
                    .forEach(seat -> axes.forEach((name, axis) -> tilts.add(new Tilt(seat, name, axis))));
        }
        for (int i = 0; i < tilts.size(); i++) {
            Tilt tilt = tilts.get(i);
            Axis source = tilt.axis.source();
            double value = view.isCaptured() ? 0 : InputWord.quantise(source, read(tilt.seat, source));
            moved |= value != tilt.value;
            tilt.value = value;
        }
        return moved;
    }

    private double read(int seat, Axis source) {
        if (source.isPointer()) {
            return seat == 1 ? view.devices().axis(source) : 0;
        }
        double value = padOf(seat).axis(source);
        double dead = chosen().deadZone(seat);
        return Math.copySign(Math.max(0, Math.min(1, (Math.abs(value) - dead) / (FULL_TILT - dead))), value);
    }

    /** Whoever has taken an action off the left stick does not want the stick to press it as an axis either. */
    private boolean isBound(Tilt tilt) {
        String action = tilt.axis.actionAt(tilt.value);
        Axis source = tilt.axis.source();
        if (action.isEmpty() || (source != Axis.LEFT_X && source != Axis.LEFT_Y)) {
            return true;
        }
        List<Button> usual = simulation.schedule().actions().buttons().getOrDefault(action, List.of());
        return bindings(tilt.seat)
                .getOrDefault(action, List.of())
                .containsAll(usual.stream().filter(STICK::contains).toList());
    }
}
