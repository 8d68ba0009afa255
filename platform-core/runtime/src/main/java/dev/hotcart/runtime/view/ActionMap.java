package dev.hotcart.runtime.view;

import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.world.Simulation;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns buttons into actions. The player's bindings come first, then the game's, then each action's own. */
public final class ActionMap {
    private final GameView view;
    private final Simulation simulation;
    private Map<String, List<Button>> ofGame;

    /** The buttons that were down while a bundle had the devices, and have not come up since. */
    private final Set<Button> spent = EnumSet.noneOf(Button.class);

    private List<String> down = List.of();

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

    /** Every action, by its stored name, with its buttons. */
    public Map<String, List<Button>> bindings() {
        Map<String, List<Button>> bindings = simulation.schedule().actions().buttons();
        ofGame.forEach(bindings::replace);
        view.singleton(Bindings.class)
                .actions
                .forEach(binding -> meanings(binding).forEach(action -> bindings.replace(action, binding.buttons())));
        return bindings;
    }

    /** A profile may hold an add-on's action by its bare name. */
    private Stream<String> meanings(Bindings.Binding binding) {
        return simulation.schedule().actions().directory().meanings(binding.action(), Owner.NOBODY).stream()
                .map(Owned::value);
    }

    /** Gives an action the player's own buttons or, if there are none, its usual ones again. */
    public void bind(String action, List<Button> buttons) {
        List<Bindings.Binding> bindings = view.singleton(Bindings.class).actions;
        bindings.removeIf(binding -> meanings(binding).anyMatch(action::equals));
        if (!buttons.isEmpty()) {
            bindings.add(new Bindings.Binding(action, buttons));
        }
    }

    /** Moves the devices on by one step, and returns the actions that are down in it, by name. */
    public List<String> poll() {
        DeviceState devices = view.devices();
        boolean changed = devices.advance();
        if (view.isCaptured()) {
            Stream.of(Button.values()).filter(devices::held).forEach(spent::add);
            down = List.of();
        }
        if (changed) {
            spent.removeIf(button -> !devices.held(button));
            down = bindings().entrySet().stream()
                    .filter(binding -> binding.getValue().stream()
                            .anyMatch(button -> devices.held(button) && !spent.contains(button)))
                    .map(Map.Entry::getKey)
                    .toList();
        }
        return down;
    }
}
