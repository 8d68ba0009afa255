package dev.hotcart.runtime.script;

import dev.hotcart.api.History;
import dev.hotcart.api.View;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.runtime.world.Simulation;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that tell menus and tools what they cannot read from the world. None of them changes the game. */
final class FactCommands {
    private FactCommands() {}

    static List<Command> all() {
        return List.of(
                new Command("bindings", "Prints each action with its buttons", FactCommands::bindings),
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
        call.game()
                .view()
                .bindings()
                .forEach((action, buttons) -> call.printRow(
                        action,
                        buttons.stream()
                                .map(button -> Literals.spell(button.name()))
                                .collect(Collectors.joining(" "))));
    }

    private static void slots(Invocation call) {
        call.game().library().slots().forEach((slot, providers) -> call.printRow(slot, String.join(" ", providers)));
    }

    private static void orders(Invocation call) {
        Schedule schedule = call.game().simulation().schedule();
        for (Part.Place place : schedule.places().stream()
                .sorted(Comparator.comparing(Part.Place::toString))
                .toList()) {
            List<String> abilities = Stream.of(schedule.parts(place))
                    .flatMap(part -> Stream.ofNullable(schedule.abilities().keyOf(part)))
                    .map(schedule.abilities()::nameOf)
                    .distinct()
                    .toList();
            if (abilities.size() > 1) {
                call.printRow(place, String.join(" ", abilities));
            }
        }
    }

    private static void timings(Invocation call) {
        Simulation simulation = call.game().simulation();
        simulation.stopwatch().wind();
        for (Part system : simulation.schedule().systems()) {
            double micros = simulation.stopwatch().average(system) / 1000;
            call.printRow(system.author().id(), system.place(), String.format(Locale.ROOT, "%.1f", micros));
        }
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
