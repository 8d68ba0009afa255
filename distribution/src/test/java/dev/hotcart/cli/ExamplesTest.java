package dev.hotcart.cli;

import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.player.Console;
import dev.hotcart.player.Home;
import dev.hotcart.player.Script;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds each example as {@code hotcart build} does, which shows it the API and the contracts alone. */
class ExamplesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** Copies a project without what has been built of it. */
    static void copy(Path from, Path to) throws IOException {
        if (!Files.isDirectory(from)) {
            Files.copy(from, to);
        } else if (!from.endsWith("target")) {
            Files.createDirectories(to);
            for (Path child : Home.filesIn(from, "")) {
                copy(child, to.resolve(child.getFileName()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"double-jump", "hopper", "wisp", "timid", "stamina", "stamina sprint"})
    void anExamplePassesItsOwnScript(String names) throws IOException {
        List<Path> bundles = new ArrayList<>(TestGame.classPathBundles());
        Path example = null;
        for (String name : names.split(" ")) {
            example = game.folder().resolve(name);
            copy(Path.of("examples", name), example);
            try (Workshop workshop = new Workshop(Project.at(example))) {
                Workshop.Built built = workshop.build(bundles);
                bundles.add(built.writeTo(built.home));
            }
        }

        Script script = Script.of(example.resolve("try.script"));
        while (script.hasNext()) {
            script.runNext(line -> game.engine().run(line, new Console(game.engine(), script.folder())));
        }
    }
}
