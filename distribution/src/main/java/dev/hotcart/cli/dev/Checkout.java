package dev.hotcart.cli.dev;

import dev.hotcart.cli.project.Project;
import dev.hotcart.player.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the shipped bundles' sources. */
final class Checkout {
    private Checkout() {}

    /** The modules that bnd builds, if Hotcart runs from a checkout. */
    static List<Project> modules() {
        return Home.checkout().stream()
                .flatMap(Checkout::foldersIn)
                .filter(folder -> String.valueOf(folder.getFileName()).matches("platform-core|bundle-.*"))
                .flatMap(Checkout::modulesIn)
                .toList();
    }

    private static Stream<Project> modulesIn(Path folder) {
        if (Files.exists(folder.resolve("bnd.bnd"))) {
            return Stream.of(new Project(folder));
        }
        return Files.exists(folder.resolve("pom.xml"))
                ? Stream.empty()
                : foldersIn(folder).flatMap(Checkout::modulesIn);
    }

    private static Stream<Path> foldersIn(Path folder) {
        return Home.filesIn(folder, "").stream().filter(Files::isDirectory);
    }
}
