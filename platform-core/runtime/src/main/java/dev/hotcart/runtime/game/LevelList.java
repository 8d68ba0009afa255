package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledWorld;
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
                .filter(file -> TiledWorld.isNamedBy(file.toString()))
                .flatMap(LevelList::mapsOf)
                .collect(Collectors.toSet());
        return new LevelList(
                files.stream()
                        .filter(file -> file.toString().matches("(?is).*\\.(tm[xj]|world)"))
                        .filter(file -> !joined.contains(new FileAsset(file).path()))
                        .toList(),
                joined);
    }

    private static Stream<Path> mapsOf(Path file) {
        try {
            TiledWorld world = TiledWorld.read(new FileAsset(file));
            return world.maps().stream().map(map -> ((FileAsset) world.fileOf(map)).path());
        } catch (Problem broken) {
            // Whoever starts the world is told why.
            return Stream.empty();
        }
    }
}
