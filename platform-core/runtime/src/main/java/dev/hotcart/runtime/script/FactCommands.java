package dev.hotcart.runtime.script;

import dev.hotcart.api.History;
import dev.hotcart.api.Inspection.Stage;
import dev.hotcart.api.View;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The commands that tell menus and tools what they cannot read from the world. None of them changes the game. */
final class FactCommands {
    private FactCommands() {}

    static List<Command> all() {
        return List.of(
                new Command("bindings [SEAT]", "Prints each action with its buttons", FactCommands::bindings),
                new Command("slots", "Prints each slot with its providers", FactCommands::slots),
                new Command(
                        "orders",
                        "Prints each phase, chain and event with its abilities in order",
                        FactCommands::orders),
                new Command(
                        "timings",
                        "Prints each system: name, phase, microseconds; measures for two seconds from now",
                        FactCommands::timings),
                new Command("history", "Prints how many ticks can be rewound, and replayed", FactCommands::history),
                new Command(
                        "game",
                        "Prints the game's name",
                        call -> call.print(call.game().view().gameName())),
                new Command("levels", "Prints each of the game's levels, the first one first", FactCommands::levels),
                new Command(
                        "words LINE",
                        "Prints each word of a line of script",
                        call -> Words.split(call.text(0)).forEach(call::print)),
                new Command("saved FILE", "Prints the level that a save is in", FactCommands::saved),
                new Command(
                        "window", "Prints the picture's width and height, and full or windowed", FactCommands::window));
    }

    private static void bindings(Invocation call) {
        int seat = call.arguments().isEmpty()
                ? 1
                : InputWord.checkSeat(call.integer(0), call.game().file().seating());
        call.game()
                .view()
                .bindings(seat)
                .forEach((action, buttons) -> call.printRow(
                        action,
                        buttons.stream()
                                .map(button -> Literals.spell(button.name()))
                                .collect(Collectors.joining(" "))));
    }

    private static void slots(Invocation call) {
        call.inspection().providers().forEach((slot, providers) -> call.printRow(slot, String.join(" ", providers)));
    }

    private static void orders(Invocation call) {
        call.inspection().schedule().stream()
                .filter(stage -> stage.abilities().size() > 1)
                .sorted(Comparator.comparing(Stage::title))
                .forEach(stage -> call.printRow(stage.title(), String.join(" ", stage.abilities())));
    }

    private static void timings(Invocation call) {
        call.inspection()
                .timings()
                .forEach(timing -> call.printRow(
                        timing.system(), timing.stage(), String.format(Locale.ROOT, "%.1f", timing.microseconds())));
    }

    private static void history(Invocation call) {
        History history = call.game().view().history();
        call.printRow(history.behind(), history.ahead());
    }

    private static void levels(Invocation call) {
        call.game().view().levels().forEach(call::print);
    }

    private static void saved(Invocation call) {
        call.print(SaveFile.read(call.path(0)).level());
    }

    private static void window(Invocation call) {
        View view = call.game().view();
        call.printRow(view.width(), view.height(), view.isFullScreen() ? "full" : "windowed");
    }
}
