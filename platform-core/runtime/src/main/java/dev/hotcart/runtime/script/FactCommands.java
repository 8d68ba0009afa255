package dev.hotcart.runtime.script;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.runtime.view.WindowChoice;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that tell menus and tools what they cannot read from the world. None of them changes the game. */
final class FactCommands {
    /** How many folders deep a game is searched for levels. */
    private static final int LEVEL_DEPTH = 5;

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
                        call -> call.print(call.game().file().name())),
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
                .actionMap()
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
                    .flatMap(part -> Stream.ofNullable(part.ability()))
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
        call.printRow(call.game().timeline().reach(), call.game().timeline().ticksAhead());
    }

    private static void levels(Invocation call) {
        GameFile file = call.game().file();
        Path folder = file.folder();
        if (folder == null) {
            return;
        }
        Optional<Path> first = file.firstLevel().map(level -> Disk.resolve(folder, level));
        // Hidden files, and the copies that an add-on's build makes, are not levels.
        Predicate<Path> shown = path -> !path.getFileName().toString().matches("\\..*|target");
        Stream<Path> maps = FileTree.files(folder, LEVEL_DEPTH, shown).stream()
                .filter(each -> each.toString().matches("(?is).*\\.tm[xj]"));
        Stream.concat(first.stream(), maps)
                .distinct()
                .forEach(level -> call.print(Files.exists(level) ? level.toString() : Disk.relative(folder, level)));
    }

    private static void saved(Invocation call) {
        FileAsset file = new FileAsset(call.path(0));
        byte[] bytes = file.bytes();
        try {
            call.print(SaveFile.of(bytes).levelNames().stream()
                    .map(name -> name.substring(name.indexOf(':') + 1))
                    .findFirst()
                    .orElse(""));
        } catch (Problem problem) {
            throw problem.at(file.name());
        }
    }

    private static void window(Invocation call) {
        GameFile file = call.game().file();
        boolean full = call.game().view().singleton(WindowChoice.class).isFullScreen(file.fullScreen());
        call.printRow(file.width(), file.height(), full ? "full" : "windowed");
    }
}
