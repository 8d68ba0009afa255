package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.data.Canonical;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A folder that builds into a bundle. Its sources are under {@code src}, its resources under {@code
 * src/main/resources}, and the jars that it uses in {@code lib}.
 */
public record Project(Path folder) {
    public Project {
        folder = folder.toAbsolutePath().normalize();
    }

    /** The project in a folder that a person has named. */
    public static Project at(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new Problem(folder + " is not a folder; name an add-on's folder, as made by \"hotcart new addon\"");
        }
        Project project = new Project(folder);
        if (project.needsMaven()) {
            throw new Problem(folder + " has Kotlin sources, which only Maven builds; run \"mvn package\" in it");
        }
        if (!project.hasContent()) {
            throw new Problem(folder + " is not an add-on: it has no Java files under src/main/java;"
                    + " \"hotcart new addon DIR\" makes one");
        }
        return project;
    }

    /** Whether there is anything for Hotcart to build. */
    public boolean hasContent() {
        return !needsMaven()
                && (!sources().isEmpty()
                        || (Files.exists(bndFile()) && !resources().isEmpty()));
    }

    /** Whether it has sources that the JDK cannot compile. */
    public boolean needsMaven() {
        return filesUnder(folder.resolve("src/main")).stream()
                .anyMatch(file -> file.toString().endsWith(".kt") && !file.startsWith(resourceFolder()));
    }

    /** The jar that Maven has made of it. */
    public Path builtByMaven() {
        Path jar = output(name());
        if (!Files.exists(jar)) {
            throw new Problem(jar + " has not been built; run \"mvn package\" in " + folder + " first");
        }
        return jar;
    }

    List<Path> sources() {
        return filesUnder(folder.resolve("src")).stream()
                .filter(file -> isSource(file) && !file.endsWith("module-info.java"))
                .toList();
    }

    private boolean isSource(Path file) {
        return file.startsWith(folder.resolve("src"))
                && file.toString().endsWith(".java")
                && !file.startsWith(folder.resolve("src/test"))
                && !file.startsWith(resourceFolder());
    }

    List<Path> resources() {
        return filesUnder(resourceFolder());
    }

    Path resourceFolder() {
        return folder.resolve("src/main/resources");
    }

    /** The libraries that it embeds, and the add-ons that it imports from. */
    public List<Path> jars() {
        return filesUnder(folder.resolve("lib")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();
    }

    Path bndFile() {
        return folder.resolve("bnd.bnd");
    }

    Path pomFile() {
        return folder.resolve("pom.xml");
    }

    /** A digest of every file of its own that the bundle is made from. */
    public String digest() {
        return Canonical.digest(Stream.of(sources(), resources(), jars(), List.of(bndFile(), pomFile()))
                .flatMap(List::stream)
                .filter(Files::exists)
                .map(file -> Disk.relative(folder, file) + Canonical.digestOfBytes(new FileAsset(file).bytes()))
                .toList());
    }

    /** The short name that its bundle has. */
    public String name() {
        try (Packer packer = new Packer(this)) {
            return packer.name();
        }
    }

    /** Whether a change to this file or folder may change the bundle. */
    public boolean isAffectedBy(Path path) {
        return path.equals(bndFile())
                || path.equals(pomFile())
                || path.startsWith(folder.resolve("lib"))
                || (path.startsWith(folder.resolve("src")) && !path.startsWith(folder.resolve("src/test")));
    }

    /** Where the bundle of this short name is written. */
    Path output(String name) {
        return folder.resolve("target").resolve(name + ".jar");
    }

    /** Whether it is hidden, or one of the files that editors and file browsers leave beside the real ones. */
    public static boolean isLitter(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".")
                || name.startsWith("#")
                || name.endsWith("~")
                || name.endsWith("___")
                || name.endsWith(".tmp")
                || name.equals("Thumbs.db");
    }

    private static List<Path> filesUnder(Path root) {
        return FileTree.files(root, Integer.MAX_VALUE, path -> !isLitter(path));
    }
}
