package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledWorld;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.names.Qualified;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The levels among some files.
 *
 * @param levels the worlds, and the maps that are in none
 * @param joined the maps that are in a world
 */
public record LevelList(List<Path> levels, Set<Path> joined) {
    public static LevelList among(List<Path> files) {
        Set<Path> joined = files.stream()
                .flatMap(file -> mapsOf(new FileAsset(file)))
                .map(map -> ((FileAsset) map).path())
                .collect(Collectors.toSet());
        return new LevelList(
                files.stream()
                        .filter(file -> isLevel(file.toString()))
                        .filter(file -> !joined.contains(new FileAsset(file).path()))
                        .toList(),
                joined);
    }

    /** The worlds in a bundle's assets, and the maps there that are in none, by their qualified paths. */
    public static List<String> in(BundleJar jar, Shelf shelf) {
        List<Asset> files = jar.assets().files().keySet().stream()
                .filter(LevelList::isLevel)
                .sorted()
                .map(path -> shelf.find(Qualified.of(jar.name(), path)))
                .toList();
        Set<Asset> joined = files.stream().flatMap(LevelList::mapsOf).collect(Collectors.toSet());
        return files.stream()
                .filter(file -> !joined.contains(file))
                .map(Asset::name)
                .toList();
    }

    private static boolean isLevel(String path) {
        return path.matches("(?is).*\\.(tm[xj]|world)");
    }

    private static Stream<Asset> mapsOf(Asset file) {
        if (!TiledWorld.isNamedBy(file.name())) {
            return Stream.empty();
        }
        try {
            TiledWorld world = TiledWorld.read(file);
            return world.maps().stream().map(world::fileOf).toList().stream();
        } catch (Problem broken) {
            // Whoever starts the world is told why.
            return Stream.empty();
        }
    }
}
