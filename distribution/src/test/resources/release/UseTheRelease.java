import dev.hotcart.cli.Home;
import dev.hotcart.cli.PlayCommand;
import dev.hotcart.cli.project.BuildCommand;
import dev.hotcart.cli.project.NewCommand;
import dev.hotcart.cli.repository.AddCommand;
import dev.hotcart.cli.repository.PublishCommand;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import picocli.CommandLine;

/**
 * Does in the current folder what the release's users did. It is compiled against the release's jars, and never against
 * today's. A file that ends in {@code .values} lists paths with what the release printed for each, after a tab.
 */
final class UseTheRelease {
    private static final Path HERE = Path.of("").toAbsolutePath();

    public static void main(String[] levels) throws IOException {
        for (String example : List.of("double-jump", "wisp", "timid", "stamina")) {
            command(new BuildCommand(), "examples/" + example);
        }
        command(new BuildCommand(), "examples/sprint", "--with", "examples/stamina/target/stamina.jar");
        makeAGame();
        for (String level : levels) {
            saveHalfWayThrough(level);
        }
        record();
    }

    private static void makeAGame() throws IOException {
        command(new NewCommand(), "game", "skyway");
        command(new PublishCommand(), "examples/stamina/target/stamina.jar", "--repo", "repository");
        command(new PublishCommand(), "examples/sprint/target/sprint.jar", "--repo", "repository");
        command(new AddCommand(), "sprint", "--game", "skyway", "--repo", "repository");
        try (Engine engine = PlayCommand.start(GameFile.read(Path.of("skyway")))) {
            run(engine, "set volumes.music 0.25", "set volumes.effects 0.5", "set language.code pt");
            run(engine, "bind jump k pad-y", "bind sprint tab", "hold right sprint 20", "save skyway.save");
            Files.write(Path.of("skyway.values"), values(engine));
        }
    }

    private static void saveHalfWayThrough(String level) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("game/recordings", level + ".script")).stream()
                .filter(line -> !line.startsWith("level "))
                .toList();
        try (Engine engine = Home.start(GameFile.read(Path.of("game")))) {
            run(engine, "level game/levels/" + level + ".tmx");
            lines.subList(0, lines.size() / 2).forEach(line -> run(engine, line));
            run(engine, "save " + level + ".save");
            Files.write(Path.of(level + ".values"), values(engine));
            Files.write(Path.of(level + "-rest.script"), lines.subList(lines.size() / 2, lines.size()));
        }
    }

    /** The second recording begins from a save, which lies beside it. */
    private static void record() throws IOException {
        try (Engine engine = Home.start(GameFile.read(Path.of("game")))) {
            engine.startFirstLevel();
            run(engine, "set arcade.coyoteTicks 9", "hold right 7", "hold right jump 18", "hold right 90", "rewind 30");
            run(engine, "swap examples/double-jump/target/double-jump.jar", "set player.health 2", "hold jump 10");
            run(engine, "wait 5", "hold jump left 10", "record from-a-level.script");
            Files.write(Path.of("from-a-level.values"), outcome(engine));
            run(engine, "load castle.save", "hold left 20", "hold attack 1", "wait 10", "record from-a-save.script");
            Files.write(Path.of("from-a-save.values"), outcome(engine));
        }
    }

    private static List<String> outcome(Engine engine) {
        return List.of("tick", "player.x", "player.y", "player.health", "player.hearts").stream()
                .map(path -> value(engine, path))
                .toList();
    }

    /** The player's aliases, and each field of the named entities and the singletons, less the core's own tables. */
    private static List<String> values(Engine engine) {
        var simulation = engine.game().simulation();
        List<String> values = new ArrayList<>(List.of(value(engine, "tick")));
        for (String name : new TreeSet<>(simulation.names())) {
            if (simulation.named(name).size() == 1) {
                run(engine, Words.join(List.of("fields", name))).stream()
                        .filter(field -> !field.startsWith("origin."))
                        .filter(field -> name.equals("player") || field.split("\t")[0].contains("."))
                        .forEach(field -> values.add(name + "." + field));
            }
        }
        for (Table table : simulation.state().tables()) {
            if (table.type().schema().role() != Schema.Role.COMPONENT
                    && !table.type().isOfCore()
                    && table.value(0) != null) {
                addLeaves(engine, table.type().name(), table.type().plain(table.value(0)), values);
            }
        }
        return values;
    }

    private static void addLeaves(Engine engine, String path, Object value, List<String> values) {
        if (value instanceof Map<?, ?> fields) {
            fields.forEach((name, field) -> addLeaves(engine, path + "." + name, field, values));
        } else if (value instanceof List<?> items && !items.isEmpty()) {
            for (int i = 0; i < items.size(); i++) {
                addLeaves(engine, path + "." + i, items.get(i), values);
            }
        } else {
            values.add(value(engine, path));
        }
    }

    private static String value(Engine engine, String path) {
        return path + "\t" + String.join("", run(engine, "get " + path));
    }

    private static List<String> run(Engine engine, String... lines) {
        List<String> printed = new ArrayList<>();
        for (String line : lines) {
            engine.run(line, Terminal.of(HERE, printed::add));
        }
        return printed;
    }

    private static void command(Object command, String... arguments) {
        if (new CommandLine(command).execute(arguments) != 0) {
            throw new IllegalStateException("the release has refused " + List.of(arguments));
        }
    }
}
