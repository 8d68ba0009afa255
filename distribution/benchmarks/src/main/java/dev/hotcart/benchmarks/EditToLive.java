package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * From saving one Java file of an add-on to the first tick that runs it, in the demo game. The add-on prints a line in
 * that tick, so both sides are timed from outside. Neither opens a window, and Maven skips the add-on's test.
 */
final class EditToLive {
    private static final String SOURCE = """
            package probe;

            import dev.hotcart.api.Cartridge;
            import dev.hotcart.api.Phase;
            import dev.hotcart.api.Registry;
            import dev.hotcart.basics.api.actor.Body;
            import dev.hotcart.basics.api.actor.Player;
            import org.osgi.service.component.annotations.Component;

            @Component
            public final class Probe implements Cartridge {
                private boolean announced;

                @Override
                public void register(Registry registry) {
                    var sink = registry.tunable("sink", 0.5, 0, 8, "How fast a gliding player sinks");
                    registry.system("glide", Phase.THINK, Player.class, Body.class, (world, entity, player, body) -> {
                        if (!body.grounded && world.held("up")) {
                            body.vy = Math.min(body.vy, sink.getAsDouble());
                        }
                        if (!announced) {
                            announced = true;
                            System.out.println("version %d");
                        }
                    });
                }
            }
            """;

    /** How long a person takes between starting and the first save, and between saves, in milliseconds. */
    private static final int FIRST_PAUSE = 10_000;

    private static final int PAUSE = 700;

    private final Path project;
    private int version;

    private EditToLive(Path project) {
        this.project = project;
    }

    static List<Row> measure(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            EditToLive edits = new EditToLive(scratch.folder().resolve("probe"));
            edits.create();
            double ours = Row.median(edits.underDev(effort.times(11)));
            return List.of(new Row("edit-to-live", ours, Row.median(edits.underMaven(effort.times(3))), "ms"));
        }
    }

    private void create() throws Exception {
        Checkout.finish(Checkout.hotcart("new", "addon", project.toString()));
        try (Stream<Path> files = Files.walk(project.resolve("src"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                Files.delete(file);
            }
        }
        save();
        // Once with the network, for the plugins.
        Checkout.finish(maven("package"));
    }

    private List<Double> underDev(int saves) throws Exception {
        Process dev = Checkout.hotcart("dev", "--headless", project.toString()).start();
        try {
            List<Double> millis = new ArrayList<>();
            awaitVersion(dev);
            Thread.sleep(FIRST_PAUSE);
            while (millis.size() < saves) {
                long start = System.nanoTime();
                save();
                awaitVersion(dev);
                millis.add((System.nanoTime() - start) / 1e6);
                Thread.sleep(PAUSE);
            }
            return millis;
        } finally {
            dev.destroy();
            dev.waitFor();
        }
    }

    private List<Double> underMaven(int saves) throws Exception {
        Path script = Files.writeString(project.resolve("restart.script"), "swap target/probe.jar\nwait 1\n");
        List<Double> millis = new ArrayList<>();
        while (millis.size() < saves) {
            long start = System.nanoTime();
            save();
            Checkout.finish(maven("-o", "package"));
            Process game = Checkout.hotcart("run", "--game", Checkout.DEMO.toString(), script.toString())
                    .start();
            awaitVersion(game);
            millis.add((System.nanoTime() - start) / 1e6);
            game.waitFor();
        }
        return millis;
    }

    private ProcessBuilder maven(String... arguments) {
        List<String> command = new ArrayList<>(List.of("mvn", "-B", "-q", "-Dmaven.test.skip=true"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(project.toFile()).redirectErrorStream(true);
    }

    private void save() throws IOException {
        Path folder = Files.createDirectories(project.resolve("src/main/java/probe"));
        Files.writeString(folder.resolve("Probe.java"), SOURCE.formatted(++version));
    }

    private void awaitVersion(Process game) {
        if (game.inputReader(UTF_8).lines().noneMatch(line -> line.equals("version " + version))) {
            throw new IllegalStateException("the game ended before it ran version " + version);
        }
    }
}
