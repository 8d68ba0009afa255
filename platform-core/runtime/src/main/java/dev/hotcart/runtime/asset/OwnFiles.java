package dev.hotcart.runtime.asset;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.data.Canonical;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files in a game's {@code assets} folder.
 *
 * @param root null for the sandbox, which has none
 */
record OwnFiles(@Nullable Path root) {
    Optional<Asset> find(String path) {
        return Optional.ofNullable(root)
                .map(folder -> new FileAsset(folder.resolve("any")).sibling(path))
                .filter(file -> isInTheGame(file) && file.exists());
    }

    /** Whether it is a file somewhere in the game's folder. No asset's path leads out of that. */
    boolean isInTheGame(Asset file) {
        return root != null && file instanceof FileAsset onDisk && onDisk.path().startsWith(Disk.folderOf(root));
    }

    /** The paths that start like this, in order. No other folder is entered. */
    List<String> startingWith(String prefix) {
        Path folder = root;
        if (folder == null) {
            return List.of();
        }
        Predicate<Path> onTheWay = path -> {
            String name = Disk.relative(folder, path);
            return name.startsWith(prefix) || prefix.startsWith(name + "/");
        };
        return FileTree.files(folder, Integer.MAX_VALUE, onTheWay).stream()
                .map(file -> Disk.relative(folder, file))
                .sorted()
                .toList();
    }

    Optional<String> pathOf(Asset file) {
        return root != null
                        && file instanceof FileAsset onDisk
                        && onDisk.path().startsWith(root.toAbsolutePath().normalize())
                ? Optional.of(Disk.relative(root.toAbsolutePath().normalize(), onDisk.path()))
                : Optional.empty();
    }

    boolean hasStem(String stem) {
        return startingWith(stem + ".").stream().map(AssetPath::stem).anyMatch(stem::equals);
    }

    String digest() {
        return Canonical.digest(startingWith("").stream()
                .map(name ->
                        name + Canonical.digestOfBytes(find(name).orElseThrow().bytes()))
                .toList());
    }
}
