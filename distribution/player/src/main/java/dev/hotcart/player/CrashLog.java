package dev.hotcart.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.log.LogLine;
import dev.hotcart.runtime.log.Logging;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.event.Level;

/** Writes what a player can send to a game's makers, whenever something fails: the latest log, with stack traces. */
final class CrashLog implements AutoCloseable {
    private static final int LINES = 200;

    private final Deque<String> latest = new ArrayDeque<>();
    private final Path file;
    private final Logging.Subscription subscription = Logging.listen(this::add);
    private String bundles = "not started";

    CrashLog(Path file) {
        this.file = file;
    }

    synchronized void describe(Engine engine) {
        bundles = engine.game().library().bundles().stream()
                .map(bundle -> bundle.label().toString())
                .collect(Collectors.joining(", "));
    }

    private synchronized void add(LogLine line) {
        latest.add(line + "\n" + line.trace());
        if (latest.size() > LINES) {
            latest.remove();
        }
        if (line.level() == Level.ERROR) {
            write();
        }
    }

    private void write() {
        String system = Stream.of("java.vendor", "java.version", "os.name", "os.version", "os.arch")
                .map(System::getProperty)
                .collect(Collectors.joining(" "));
        try {
            Disk.write(
                    file,
                    ("Time: " + Instant.now() + "\nSystem: " + system + "\nBundles: " + bundles + "\n\n"
                                    + String.join("", latest))
                            .getBytes(UTF_8));
            System.err.println("The details are in " + file);
        } catch (Problem problem) {
            System.err.println(problem.getMessage());
        }
    }

    @Override
    public void close() {
        subscription.close();
    }
}
