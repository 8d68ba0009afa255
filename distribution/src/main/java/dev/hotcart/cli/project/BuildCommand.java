package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "build", description = "Build an add-on, or a game's own bundle, and print the jar's path.")
public final class BuildCommand implements Runnable {
    @Option(names = "--game", paramLabel = "GAME", description = "Also compile against this game's add-ons.")
    private @Nullable Path game;

    @Option(names = "--with", paramLabel = "JAR", description = "Also compile against this add-on or OSGi library.")
    private List<Path> others = new ArrayList<>();

    @Parameters(paramLabel = "DIR", description = "The project's folder.")
    private Path folder;

    @Override
    public void run() {
        others.stream().filter(Files::isDirectory).findFirst().ifPresent(other -> {
            throw new Problem(other + " is a folder; build it, and name the jar that the build prints");
        });
        others.stream()
                .filter(other -> !Dependency.of(other).isBundle())
                .findFirst()
                .ifPresent(other -> {
                    throw new Problem(other
                            + " is a plain jar and no bundle, so nothing can import from it; to embed it, put it in "
                            + folder.resolve("lib") + " or declare it in the pom");
                });
        try (Workshop workshop = new Workshop(Project.at(folder))) {
            List<Path> bundles = Stream.concat(GameBundle.bundlesOf(game()).stream(), others.stream())
                    .toList();
            String inputs = workshop.project().digest();
            Workshop.Built built = workshop.build(bundles);
            Cartridges.check(built.jar()).ifPresent(warning -> System.err.println("warning: " + warning));
            Path jar = built.writeTo(built.home);
            if (Files.exists(folder.resolve(GameFile.NAME))) {
                GameBundle.markFresh(GameFile.read(folder), workshop.project(), inputs);
            }
            Impurities.in(BundleJar.read(jar)).forEach(warning -> System.err.println("warning: " + warning));
            System.out.println(jar);
        }
    }

    private GameFile game() {
        if (game != null) {
            return GameFile.read(game);
        }
        return Files.exists(folder.resolve(GameFile.NAME)) ? GameFile.read(folder) : GameFile.sandbox();
    }
}
