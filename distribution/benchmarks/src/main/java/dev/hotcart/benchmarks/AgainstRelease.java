package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The rows whose peer is the last release. Each side is started by the launcher of its zip, and timed from outside. */
final class AgainstRelease {
    private static final int TURN = 300;

    private static final String BLADES = """
            package blades;

            import dev.hotcart.api.Cartridge;
            import dev.hotcart.api.Registry;
            import dev.hotcart.basics.api.actor.Body;
            import dev.hotcart.combat.api.Hitbox;
            import org.osgi.service.component.annotations.Component;

            @Component
            public final class Blades implements Cartridge {
                @Override
                public void register(Registry registry) {
                    %s
                }
            }
            """;

    private AgainstRelease() {}

    /** Each side has a cache of its own, in which its first run leaves whatever its launcher keeps. */
    static List<Row> start(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            String script = scratch.write("one.script", "wait 1\n").toString();
            ProcessBuilder ours = launcher(Checkout.ROOT, scratch, "run", script);
            ProcessBuilder peers = launcher(Checkout.release(), scratch, "run", script);
            return new Turns(2, effort.times(9))
                    .compare("start-headless", "ms", () -> millis(ours), () -> millis(peers));
        }
    }

    private static double millis(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Checkout.finish(command);
        return (System.nanoTime() - start) / 1e6;
    }

    static List<Row> actors(Effort effort) throws Exception {
        try (TestGame scratch = TestGame.of()) {
            String opening = "swap \"" + blades(scratch) + "\"\nlevel \""
                    + scratch.write("crowd.tmx", Crowds.level(1_000).xml()) + "\"\n";
            Process ours = launcher(Checkout.ROOT, scratch, "run", "-").start();
            Process peers = launcher(Checkout.release(), scratch, "run", "-").start();
            try {
                ask(ours, opening);
                ask(peers, opening);
                return new Turns(12, effort.times(21))
                        .compare("actors", "us/tick", () -> turn(ours), () -> turn(peers));
            } finally {
                ours.destroy();
                peers.destroy();
            }
        }
    }

    /** The release builds it, so that both can run it. */
    private static Path blades(TestGame scratch) throws IOException, InterruptedException {
        Path project = scratch.folder().resolve("blades");
        Checkout.newAddOn(launcher(Checkout.release(), scratch, "new", "addon", project.toString()), project);
        Files.writeString(
                Files.createDirectories(project.resolve("src/main/java/blades")).resolve("Blades.java"),
                BLADES.formatted(Crowds.BLADE));
        Checkout.finish(launcher(Checkout.release(), scratch, "build", project.toString()));
        return project.resolve("target/blades.jar");
    }

    private static double turn(Process game) throws IOException {
        long start = System.nanoTime();
        ask(game, "wait " + TURN + "\n");
        return (System.nanoTime() - start) / 1e3 / TURN;
    }

    /** A script ends at its first fault, so an answer means that all the work was done. */
    private static void ask(Process game, String commands) throws IOException {
        game.outputWriter(UTF_8).append(commands).append("get tick\n").flush();
        if (game.inputReader(UTF_8).lines().noneMatch(line -> line.matches("\\d+"))) {
            throw new IllegalStateException("the game ended at: " + commands);
        }
    }

    private static ProcessBuilder launcher(Path checkout, TestGame scratch, String... arguments) {
        ProcessBuilder command = Checkout.command(Checkout.home(checkout).resolve("bin/hotcart"), arguments);
        command.environment()
                .put("XDG_CACHE_HOME", scratch.folder().resolve("cache").toString());
        return command;
    }
}
