package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Property;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
     * @return the files that change, with their new content, in the order in which to write them
     */
    public static Map<Path, byte[]> update(Path projectFile, List<KindType> kinds) {
        FileAsset project = new FileAsset(projectFile);
        List<KindType> sorted =
                kinds.stream().sorted(Comparator.comparing(KindType::name)).toList();
        byte[] types = CustomTypes.update(project, sorted);
        Map<Path, byte[]> files = KindTileset.update(project.path().resolveSibling("kinds"), sorted);
        files.put(project.path(), types);
        files.entrySet().removeIf(file -> holds(new FileAsset(file.getKey()), file.getValue()));
        return files;
    }

    private static boolean holds(FileAsset file, byte[] content) {
        return file.exists() && Arrays.equals(file.bytes(), content);
    }
}
