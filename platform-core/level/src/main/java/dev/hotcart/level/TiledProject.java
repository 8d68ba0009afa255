package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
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
     * <p>Each file is replaced in one step, and only if it changes. If an existing one is malformed, that is a
     * {@link Problem} and none is written.
     */
    public static void write(Path projectFile, List<KindType> kinds) {
        FileAsset project = new FileAsset(projectFile);
        List<KindType> sorted =
                kinds.stream().sorted(Comparator.comparing(KindType::name)).toList();
        byte[] types = CustomTypes.update(project, sorted);
        KindTileset.update(project.path().resolveSibling("kinds"), sorted).forEach(TiledProject::replace);
        replace(project.path(), types);
    }

    private static void replace(Path file, byte[] content) {
        try {
            boolean exists = Files.isRegularFile(file);
            if (exists && Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content)) {
                return;
            }
            Path target = exists ? file.toRealPath() : file;
            Path draft = target.resolveSibling(
                    "." + target.getFileName() + "." + ProcessHandle.current().pid());
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            try {
                Files.write(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Problem(file + ": cannot be written; check that its folder is a folder that you may write to", e);
        }
    }
}
