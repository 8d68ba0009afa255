package dev.hotcart.cli.diff;

import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.past.Inquiry;
import dev.hotcart.runtime.script.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One of the two games that play a recording. */
final class Run implements AutoCloseable {
    private final Engine engine;

    /** The bundles that the user has chosen for this run, which the recording's own swaps must leave alone. */
    private final Set<String> chosen = new HashSet<>();

    Run(GameFile game, List<Path> base, List<Path> with, List<String> without) {
        engine = GameBundle.start(game);
        try {
            base.forEach(this::swap);
            with.forEach(jar -> chosen.add(swap(jar)));
            without.forEach(name -> run(List.of("disable", name), Path.of("")));
            engine.startFirstLevel();
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    private String swap(Path jar) {
        return engine.game().commit(engine.game().prepare(jar)).bundle().name();
    }

    /** Runs one command, and prints nothing. */
    void run(List<String> words, Path folder) {
        if (!replacesAChosenBundle(words, folder)) {
            engine.run(words, Terminal.of(folder, line -> {}));
        }
    }

    private boolean replacesAChosenBundle(List<String> words, Path folder) {
        List<String> command = words.stream().dropWhile("try"::equalsIgnoreCase).toList();
        if (chosen.isEmpty() || command.size() != 2 || !command.get(0).equalsIgnoreCase("swap")) {
            return false;
        }
        Path jar = Disk.resolve(folder, command.get(1));
        return Files.exists(jar) && chosen.contains(BundleJar.read(jar).name());
    }

    long tick() {
        return engine.game().simulation().world().tick();
    }

    Inquiry inquiry() {
        return engine.game().time().inquiry();
    }

    @Override
    public void close() {
        engine.close();
    }
}
