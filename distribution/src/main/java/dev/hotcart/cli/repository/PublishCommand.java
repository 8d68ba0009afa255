package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.NewFiles;
import dev.hotcart.player.repository.Location;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.names.Rank;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "publish", description = "Add a bundle to a repository: a folder that any static web server can host.")
public final class PublishCommand implements Runnable {
    @Parameters(paramLabel = "JAR", description = "A jar, or the zip or folder of a mod with no code.")
    private Path file;

    @Option(
            names = "--repo",
            required = true,
            paramLabel = "DIR",
            description = "The repository, which is made if it is new.")
    private String repository;

    @Override
    public void run() {
        Location location = Location.of(repository, Path.of(""));
        if (!location.isFolder()) {
            throw new Problem(location + " is on a web server; publish to a folder, then upload that folder");
        }
        if (!location.indexName().equals(Location.INDEX)) {
            throw new Problem(
                    "publish writes " + Location.INDEX + "; name its folder, and compress the index afterwards");
        }
        Path folder = Path.of(location.root());
        BundleJar jar = BundleJar.read(file);
        if (jar.label().rank() == Rank.GAME) {
            throw new Problem(file + " is a game's own bundle; to share its code, move that to an add-on");
        }
        IndexFile.Existing index = IndexFile.existing(location);
        List<BundleJar> published = new ArrayList<>(jarsIn(folder, index));
        boolean there = published.stream().anyMatch(other -> isSame(jar, other));
        try (NewFiles files = new NewFiles()) {
            if (!there) {
                Path place = folder.resolve(jar.name())
                        .resolve(jar.name() + "-" + jar.label().version() + ".jar");
                if (Files.exists(place)) {
                    throw new Problem(place + " holds another bundle than " + jar.label() + "; move it elsewhere");
                }
                files.write(place, jar.bytes());
                published.add(BundleJar.of(place, jar.bytes()));
            }
            published.sort(Comparator.comparing(each -> each.label().source()));
            IndexFile.write(folder, index.name(), published);
            files.keep();
        }
        System.out.println(
                there ? jar.label() + " is in " + folder + " already" : "Published " + jar.label() + " to " + folder);
    }

    /** Whether the jar is this published one. It refuses one that would take its place or its name. */
    private boolean isSame(BundleJar jar, BundleJar published) {
        if (!jar.name().equalsIgnoreCase(published.name())) {
            return false;
        }
        if (!jar.symbolicName().equals(published.symbolicName())) {
            throw new Problem(file + ": the name " + jar.name() + " belongs to " + published.symbolicName()
                    + " in this repository; give yours another Hotcart-Name");
        }
        boolean sameVersion = jar.label().version().equals(published.label().version());
        Optional<String> difference = sameVersion ? JarContent.difference(jar, published) : Optional.empty();
        if (difference.isPresent()) {
            throw new Problem(file + ": " + jar.label()
                    + " is already published with other content, and a published version never changes; raise the version, and build it again ("
                    + difference.get() + " differs)");
        }
        return sameVersion;
    }

    /** The index is made from the jars each time, so deleting a jar withdraws it and an interrupted run heals. */
    private static List<BundleJar> jarsIn(Path folder, IndexFile.Existing index) {
        Stream<Path> found = FileTree.files(
                        folder, 2, path -> !path.getFileName().toString().startsWith("."))
                .stream()
                .filter(file -> file.toString().endsWith(".jar"));
        return Stream.concat(found, index.jars().stream().filter(Files::exists))
                .distinct()
                .map(BundleJar::read)
                .toList();
    }
}
