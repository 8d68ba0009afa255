package dev.hotcart.cli.export;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.BrokenAssets;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
        try (Engine engine = GameBundle.start(file)) {
            List<String> broken = BrokenAssets.of(engine.game());
            if (!broken.isEmpty()) {
                throw new Problem(String.join("\n", broken) + "\nNothing was exported; mend or delete these assets");
            }
        }
        List<BundleJar> bundles = file.jars(Home.shippedBundles()).stream()
                .filter(jar -> !jar.isTool())
                .toList();
        try (Stage stage = new Stage(Home.fileName(file))) {
            stage.addLibraries(Home.filesIn(Home.folder().resolve("lib"), ".jar"));
            stage.addBundles(bundles);
            Content.copy(file, stage.game());
            stage.rehearse();
            if (runtime) {
                Jlink.link(stage.root().resolve("runtime"), bundles);
            }
            stage.addLaunchers();
            stage.zip(zip);
        } catch (IOException e) {
            throw Disk.problem(zip, "made", e);
        }
        System.out.println(zip.toAbsolutePath().normalize());
    }
}
