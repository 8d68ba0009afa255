package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Property;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells Tiled about a game's kinds, so that the editor offers their classes, properties and defaults. */
public final class TiledProject {
    private TiledProject() {}

    /**
     * A kind as the editor sees it.
     *
     * @param icon its picture in the tileset of kinds, or null for a badge with its initials
     */
    public record KindType(
            String name,
            List<Property<?>> properties,
            @Nullable Image icon) {
        public KindType {
            properties = List.copyOf(properties);
        }
    }

    /**
     * Adds these kinds to a project, or brings them up to date, and creates the project if there is none. Beside it
     * goes {@code kinds/kinds.tsx}, with a tile for each. Nothing is ever removed from either, since levels may use it.
     *
     * <p>If an existing file is malformed, that is a {@link Problem}.
     *
     * @param kept is told of each default and icon that stays because it is not the one that was exported
     * @return the files that change, with their new content, in the order in which to write them
     */
    public static Map<Path, byte[]> update(Path projectFile, List<KindType> kinds, Consumer<String> kept) {
        FileAsset project = new FileAsset(projectFile);
        List<KindType> sorted =
                kinds.stream().sorted(Comparator.comparing(KindType::name)).toList();
        Exported exported = new Exported(Source.root(project), new Reading());
        byte[] types = CustomTypes.update(project, sorted, exported, kept);
        Map<Path, byte[]> files = KindTileset.update(project.path().resolveSibling("kinds"), sorted, exported, kept);
        files.put(project.path(), types);
        files.put(project.path().resolveSibling(Exported.PATH), exported.bytes());
        files.entrySet().removeIf(file -> holds(new FileAsset(file.getKey()), file.getValue()));
        return files;
    }

    /** The files that give the maps in a folder their class defaults, by their paths from the project's own folder. */
    public static Map<String, Asset> around(Path folder) {
        Source project = ProjectClasses.nearest(folder.toAbsolutePath().normalize());
        Map<String, Asset> files = new TreeMap<>();
        if (project != null) {
            files.put(project.path().replace("../", ""), project.asset());
            files.put(Exported.PATH, project.asset().sibling(Exported.PATH));
            files.values().removeIf(file -> !file.exists());
        }
        return files;
    }

    private static boolean holds(FileAsset file, byte[] content) {
        return file.exists() && Arrays.equals(file.bytes(), content);
    }
}
