package dev.hotcart.level;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.Json.Table;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The classes that the Tiled project around a map defines. */
final class ProjectClasses {
    private static final int FOLDERS_ABOVE = 4;

    private final Map<String, List<Node>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Finds the nearest project. A map inside a jar has none. */
    ProjectClasses(Asset map, Reading reading) {
        Source project = map instanceof FileAsset file ? nearest(file.path().getParent()) : null;
        if (project != null) {
            Node root = JsonNodes.project(read(project, reading));
            for (Node type : root.children()) {
                byName.computeIfAbsent(type.label("name"), name -> new ArrayList<>())
                        .add(type);
            }
        }
    }

    /** A kind knows its own defaults. Their copies would hide a later default, or a value that a layer gives. */
    static Table read(Source file, Reading reading) {
        Table project = Json.read(file, reading.bytes(file), reading.budget());
        Exported exported = new Exported(file, reading);
        for (Table type : project.tables("propertyTypes")) {
            type.with(
                    "members",
                    type.tables("members").stream()
                            .filter(member -> !exported.has(type, member))
                            .toList());
        }
        return project;
    }

    /** The class of a name that may be used on an "object", a "tile" and so on. The exact spelling comes first. */
    @Nullable
    Node find(String name, String use) {
        Node found = null;
        for (Node type : byName.getOrDefault(name, List.of())) {
            List<Node> uses = type.children("use");
            boolean fits = uses.isEmpty()
                    || uses.stream().anyMatch(each -> each.text("as").equals(use));
            if (fits && (found == null || type.label("name").equals(name))) {
                found = type;
            }
        }
        return found;
    }

    static @Nullable Source nearest(@Nullable Path mapsFolder) {
        Path folder = mapsFolder;
        for (int above = 0; folder != null && above <= FOLDERS_ABOVE; above++, folder = folder.getParent()) {
            Path project = firstIn(folder);
            if (project != null) {
                return new Source(new FileAsset(project), "../".repeat(above) + project.getFileName());
            }
        }
        return null;
    }

    private static @Nullable Path firstIn(Path folder) {
        // Names that begin with a dot are the companions that macOS leaves in archives, or editors' backups.
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                folder, "[!.]*{" + TiledProject.ENDING + "," + TiledProject.DEFAULTS_ENDING + "}")) {
            Path first = null;
            for (Path file : files) {
                if (Files.isRegularFile(file) && (first == null || file.compareTo(first) < 0)) {
                    first = file;
                }
            }
            return first;
        } catch (IOException | DirectoryIteratorException e) {
            return null; // A folder that cannot be listed is not part of the designer's project.
        }
    }
}
