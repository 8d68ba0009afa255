package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
                private int announced;

                @Override
                public void register(Registry registry) {
                    var sink = registry.tunable("sink", 0.5, 0, 8, "How fast a gliding player sinks");
                    registry.system("glide", Phase.THINK, Player.class, Body.class, (world, entity, player, body) -> {
                        if (!body.grounded && world.held("up")) {
                            body.vy = Math.min(body.vy, sink.getAsDouble());
                        }
                        if (announced != %1$d) {
                            announced = %1$d;
                            System.out.println("version %1$d");
                        }
                    });
                }
            }
            """;

    /** How long a person takes between starting and the first save, and between saves, in milliseconds. */
    private static final int FIRST_PAUSE = 10_000;

    private static final int PAUSE = 500;

    /** As many as {@code dev} rehearses. */
    private static final int WARM_COMPILES = 30;

    private final Path project;
    private int version;

    private EditToLive(Path project) {
        this.project = project;
    }

    static List<Row> againstMaven(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            EditToLive edits = create(scratch);
            return Row.compare(
                    "edit-to-live", edits.underDev(effort.times(15)), edits.underMaven(effort.times(3)), "ms");
        }
    }

    static List<Row> againstHotSwap(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            EditToLive edits = create(scratch);
            return Row.compare(
                    "edit-vs-hotswap", edits.underDev(effort.times(25)), edits.underDebugger(effort.times(25)), "ms");
        }
    }

    private static EditToLive create(TestGame scratch) throws Exception {
        EditToLive edits = new EditToLive(scratch.folder().resolve("probe"));
        Checkout.newAddOn(Checkout.hotcart("new", "addon", edits.project.toString()), edits.project);
        edits.save();
        return edits;
    }

    /** The same game under {@code dev}, with the add-on as a jar, so that only the debugger changes it. No watcher delays the peer. */
    private List<Double> underDebugger(int saves) throws Exception {
        Checkout.finish(Checkout.hotcart("build", project.toString()));
        ProcessBuilder command = Checkout.hotcart(
                "dev", "--headless", project.resolve("target/probe.jar").toString());
        command.environment().put("HOTCART_OPTS", HotSwap.AGENT);
        Process game = command.start();
        String port = requireNonNull(game.inputReader(UTF_8).readLine()).replaceFirst(".*: ", "");
        awaitVersion(game);
        try (HotSwap debugger = new HotSwap(port, project.resolve("target/debugged"))) {
            for (int i = 0; i < WARM_COMPILES; i++) {
                debugger.compile(save());
            }
            List<Double> millis = new ArrayList<>();
            while (millis.size() < saves) {
                pause();
                long start = System.nanoTime();
                debugger.compile(save());
                debugger.redefine("probe.Probe");
                awaitVersion(game);
                millis.add((System.nanoTime() - start) / 1e6);
            }
            return millis;
        } finally {
            game.destroy();
            game.waitFor();
        }
    }

    /** Saves come at any moment of a frame. */
    private void pause() throws InterruptedException {
        Thread.sleep(PAUSE + 7L * version % 17);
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
                pause();
            }
            return millis;
        } finally {
            dev.destroy();
            dev.waitFor();
        }
    }

    private List<Double> underMaven(int saves) throws Exception {
        // Once with the network, for the plugins.
        Checkout.finish(maven("package"));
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

    private Path save() throws IOException {
        Path folder = Files.createDirectories(project.resolve("src/main/java/probe"));
        return Files.writeString(folder.resolve("Probe.java"), SOURCE.formatted(++version));
    }

    private void awaitVersion(Process game) {
        if (game.inputReader(UTF_8).lines().noneMatch(line -> line.equals("version " + version))) {
            throw new IllegalStateException("the game ended before it ran version " + version);
        }
    }
}
