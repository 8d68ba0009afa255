package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Packed;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.names.Qualified;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a game's levels, and names them so that a save can find them again wherever the game is put. */
record Levels(@Nullable Path game, Shelf shelf) {
    private static final String IN_GAME = "game:";
    private static final String IN_BUNDLE = "asset:";
    private static final String BESIDE_SAVE = "file:";

    /** The level at a path that was typed: relative to a folder, else to the game's, else among the assets. */
    Asset find(Path base, String typed) {
        if (isInABundle(typed)) {
            return shelf.find(typed);
        }
        Asset direct = new FileAsset(Disk.resolve(base, typed));
        Stream<Asset> inGame = Stream.ofNullable(game).map(folder -> new FileAsset(Disk.resolve(folder, typed)));
        return Stream.of(Stream.of(direct), inGame, Stream.of(shelf.find(typed)))
                .flatMap(candidates -> candidates)
                .filter(Asset::exists)
                .findFirst()
                .orElse(direct);
    }

    /** Such a path has a colon, and so is none at all to Windows. */
    private boolean isInABundle(String path) {
        return Qualified.isQualified(path)
                && shelf.find(path) instanceof Packed packed
                && packed.name().equals(path)
                && packed.exists();
    }

    /** The names to put in a save that is written to a folder, best first. */
    List<String> names(Asset level, Path saveFolder) {
        if (!(level instanceof FileAsset file)) {
            return level instanceof Packed ? List.of(IN_BUNDLE + level.name()) : List.of();
        }
        Stream<String> inGame = Stream.ofNullable(game)
                .filter(file.path()::startsWith)
                .map(folder -> IN_GAME + Disk.relative(folder, file.path()));
        return Stream.concat(
                        inGame,
                        Stream.of(BESIDE_SAVE + Disk.relative(saveFolder, file.path()), BESIDE_SAVE + file.path()))
                .toList();
    }

    /** The best of the {@link #names} of the level whose file has this {@link Asset#name}. */
    Optional<String> nameFor(String file, Path folder) {
        Asset packed = shelf.find(file);
        if (isInABundle(file)) {
            return names(packed, folder).stream().findFirst();
        }
        FileAsset onDisk = new FileAsset(Disk.resolve(folder, file));
        return names(onDisk.name().equals(file) ? onDisk : packed, folder).stream()
                .findFirst();
    }

    /** The {@link Asset#name} of the level that one of the {@link #names} stands for. */
    String fileOf(String name, Path folder) {
        return locate(name, folder).map(Asset::name).findFirst().orElse("");
    }

    /** Whether a save is in a level of its game's folder that this game's folder does not have. */
    boolean lacks(List<String> names) {
        return game != null
                && names.stream()
                        .filter(name -> name.startsWith(IN_GAME))
                        .flatMap(name -> locate(name, game))
                        .anyMatch(level -> !level.exists());
    }

    /** The level that a save names. */
    TiledMap open(List<String> names, Path saveFolder) {
        if (names.isEmpty()) {
            return TiledMap.empty();
        }
        return TiledMap.read(names.stream()
                .flatMap(name -> locate(name, saveFolder))
                .filter(Asset::exists)
                .findFirst()
                .orElseThrow(() -> new Problem("its level " + path(names.get(0))
                        + " is gone; put the level back, or open the save with its own game")));
    }

    private Stream<Asset> locate(String name, Path saveFolder) {
        if (name.startsWith(IN_BUNDLE)) {
            return Stream.of(shelf.find(path(name)));
        }
        return Stream.ofNullable(name.startsWith(IN_GAME) ? game : saveFolder)
                .map(folder -> new FileAsset(Disk.resolve(folder, path(name))));
    }

    private static String path(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
