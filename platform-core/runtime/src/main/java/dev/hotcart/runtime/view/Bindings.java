package dev.hotcart.runtime.view;

import dev.hotcart.api.host.Button;
import java.util.ArrayList;
import java.util.List;

/** The buttons that the player has chosen for actions, as their profile keeps them. */
final class Bindings {
    List<Binding> actions = new ArrayList<>();

    record Binding(String action, List<Button> buttons) {}
}
