package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Property;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells Tiled about a game's kinds, so that the editor offers their classes, properties and defaults. */
public final class TiledProject {
    public static final String ENDING = ".tiled-project";
    public static final String DEFAULTS_ENDING = ".class-defaults";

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

    /** The project from which the maps in a folder take their class defaults. It may lie above that folder. */
    public static Optional<Path> around(Path folder) {
        return Optional.ofNullable(
                        ProjectClasses.nearest(folder.toAbsolutePath().normalize()))
                .map(project -> ((FileAsset) project.asset()).path());
    }

    /** All that maps take from a project. In a file with the {@link #DEFAULTS_ENDING} it stands in for the project. */
    public static byte[] defaults(Path projectFile) {
        Source file = Source.root(new FileAsset(projectFile));
        Json.Table project = ProjectClasses.read(file, new Reading());
        return Json.write(new Json.Table(file, 1).with("propertyTypes", project.tables("propertyTypes")));
    }

    private static boolean holds(FileAsset file, byte[] content) {
        return file.exists() && Arrays.equals(file.bytes(), content);
    }
}
