package dev.hotcart.runtime.script;

import dev.hotcart.api.Inspection;
import dev.hotcart.api.Past;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.LevelList;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.schedule.Actions;
import dev.hotcart.runtime.view.GameFacts;
import dev.hotcart.runtime.view.WindowChoice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers a view's questions about a game. The commands that print the same facts ask the view too. */
public record Facts(Game game) implements GameFacts {
    /** How many folders deep a game is searched for levels. */
    private static final int LEVEL_DEPTH = 5;

    @Override
    public List<String> query(List<String> words) {
        return Interpreter.query(game, words);
    }

    @Override
    public String gameName() {
        return game.file().name();
    }

    @Override
    public List<String> levels() {
        Path folder = game.file().folder();
        if (folder == null) {
            return List.of();
        }
        Optional<Path> first = game.file().firstLevel().map(level -> Disk.resolve(folder, level));
        // Hidden files, and the copies that an add-on's build makes, are not levels.
        Predicate<Path> shown = path -> !path.getFileName().toString().matches("\\..*|target");
        Stream<Path> maps = LevelList.among(FileTree.files(folder, LEVEL_DEPTH, shown)).levels().stream();
        Stream<String> own = Stream.concat(first.stream(), maps)
                .distinct()
                .map(level -> Files.exists(level) ? level.toString() : Disk.relative(folder, level));
        Stream<String> ofMods = game.lifecycle().installed().stream()
                .map(Installed::jar)
                .filter(this::isLevelPack)
                .sorted(Comparator.comparing(BundleJar::name))
                .flatMap(jar -> LevelList.in(jar, game.shelf()).stream());
        return Stream.concat(own, ofMods).toList();
    }

    /** An add-on with code may carry levels for its own ends. */
    private boolean isLevelPack(BundleJar jar) {
        Rank rank = jar.label().rank();
        return (rank == Rank.MOD || (rank == Rank.ADD_ON && !jar.hasCode()))
                && game.simulation().schedule().status(jar.name()).isActive();
    }

    @Override
    public Map<String, List<Button>> bindings(int seat) {
        Actions actions = game.simulation().schedule().actions();
        Map<String, List<Button>> bindings = new TreeMap<>();
        game.actionMap()
                .bindings(seat)
                .forEach((action, buttons) -> bindings.put(
                        actions.nameOf(action, game.simulation().caller().asker()), buttons));
        return bindings;
    }

    @Override
    public boolean isFullScreen() {
        return game.view()
                .singleton(WindowChoice.class)
                .isFullScreen(game.file().fullScreen());
    }

    @Override
    public SaveSlots saves() {
        return game.slots();
    }

    @Override
    public Past past() {
        return new Questions(game, game.simulation().caller().asker());
    }

    @Override
    public Inspection inspection() {
        return new GameInspection(game, game.simulation().caller().asker());
    }
}
