package dev.hotcart.cli.export;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.BrokenAssets;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.ModPolicy;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Pack a game for players, with launchers for Linux, macOS and Windows.")
public final class ExportCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "GAME", description = "A game's folder.")
    private Path game;

    @Parameters(index = "1", paramLabel = "ZIP", description = "The file to write.")
    private Path zip;

    @Option(
            names = {"--runtime", "--jlink"},
            description = "Carry a Java runtime for this system, made by jlink, so that players need none.")
    private boolean runtime;

    @Override
    public void run() {
        GameFile file = GameFile.read(game);
        if (file.firstLevel().isEmpty()) {
            throw file.data().problem("it names no level to play; add a line such as level = \"levels/first.tmx\"");
        }
        if (!zip.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new Problem(zip + " is not a name for a zip; end it with .zip");
        }
        try (EditorFiles editors = new EditorFiles()) {
            pack(file, editors, check(file));
        }
        System.out.println(zip.toAbsolutePath().normalize());
    }

    /** Loads every asset, and returns the names of the bundles that the game has switched off. */
    private static Set<String> check(GameFile file) {
        try (Engine engine = GameBundle.start(file)) {
            List<String> broken = BrokenAssets.of(engine.game());
            if (!broken.isEmpty()) {
                throw new Problem(String.join("\n", broken) + "\nNothing was exported; mend or delete these assets");
            }
            Schedule schedule = engine.game().simulation().schedule();
            return schedule.library().bundles().stream()
                    .map(Contribution::name)
                    .filter(name -> schedule.status(name).standing() == Status.Standing.DISABLED)
                    .collect(Collectors.toSet());
        }
    }

    private void pack(GameFile file, EditorFiles editors, Set<String> off) {
        List<BundleJar> bundles = file.jars(Home.shippedBundles()).stream()
                .filter(jar -> !jar.isTool())
                .toList();
        try (Stage stage = new Stage(Home.fileName(file))) {
            stage.addLibraries(Home.filesIn(Home.folder().resolve("lib"), ".jar"));
            Content.copy(
                    file,
                    stage.game(),
                    editors,
                    bundles.stream().map(BundleJar::name).collect(Collectors.toSet()));
            stage.addBundles(bundles, new Art(stage.game(), bundles, off));
            stage.rehearse();
            if (runtime) {
                Jlink.link(stage.root().resolve("runtime"), bundles);
            }
            if (file.mods().allow() != ModPolicy.Allow.NONE) {
                stage.addRoomForMods();
            }
            stage.addLaunchers();
            stage.zip(zip);
        } catch (IOException e) {
            throw Disk.problem(zip, "made", e);
        }
    }
}
