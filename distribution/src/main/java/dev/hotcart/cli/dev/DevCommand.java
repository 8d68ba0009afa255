package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.play.Playtest;
import dev.hotcart.cli.play.Tour;
import dev.hotcart.cli.project.Project;
import dev.hotcart.desktop.Window;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "dev", description = "Play a game, and reload its code, levels, assets and settings as they are saved.")
public final class DevCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65535;

    @Spec
    private CommandSpec spec;

    @Option(names = "--headless", description = "Run in real time with no window.")
    private boolean headless;

    @Option(names = "--debug", description = "Let a debugger on this machine attach.")
    private boolean debug;

    @Option(names = "--debug-port", paramLabel = "PORT", description = "Where --debug listens. The default is 5005.")
    private int port = 5005;

    @Parameters(
            paramLabel = "PATH",
            description = "A game's folder, and add-ons' folders or jars. With no game, it plays the demo game.")
    private List<Path> paths = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new ParameterException(spec.commandLine(), "--debug-port takes 0 to " + LAST_PORT + ", not " + port);
        }
        if (!headless && !Window.isAvailable()) {
            throw new Problem("there is no display to open a window on; use dev --headless");
        }
        if (debug && !Debugged.isThisJvm()) {
            return Debugged.run(
                    port,
                    spec.root().userObject().getClass(),
                    spec.root().commandLine().getParseResult().originalArgs());
        }
        GameFile file = GameFile.read(game());
        List<Path> addons = paths.stream()
                .filter(path -> !isGame(path))
                .map(path -> !isJar(path) && new Project(path).needsMaven() ? new Project(path).builtByMaven() : path)
                .toList();
        try (LiveGame live = new LiveGame(
                file,
                addons.stream().filter(path -> !isJar(path)).map(Project::at).toList(),
                addons.stream().filter(DevCommand::isJar).map(BundleJar::read).toList())) {
            if (headless) {
                live.playHeadless();
            } else {
                Playtest.play(
                        file,
                        live::start,
                        engine -> {
                            engine.useProfile(Home.profile(file));
                            return Tour.NONE;
                        },
                        live);
            }
            return live.hasScriptFailed() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
    }

    private Path game() {
        List<Path> games = paths.stream().filter(DevCommand::isGame).toList();
        if (games.size() > 1) {
            throw new ParameterException(
                    spec.commandLine(), games.get(0) + " and " + games.get(1) + " are both games; name one");
        }
        return games.isEmpty() ? Home.demo() : games.get(0);
    }

    private static boolean isGame(Path path) {
        return path.endsWith(GameFile.NAME) || Files.exists(path.resolve(GameFile.NAME));
    }

    private static boolean isJar(Path path) {
        return path.toString().endsWith(".jar");
    }
}
