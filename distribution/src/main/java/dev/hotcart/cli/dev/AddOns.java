package dev.hotcart.cli.dev;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Namesakes;
import dev.hotcart.runtime.game.LockFile;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Follows {@code game.lock}, so that the projects are built against what {@code add} brings before it is swapped in. */
final class AddOns {
    private final Path folder;
    private List<BundleJar> pinned;

    AddOns(Path game) {
        this.folder = game;
        this.pinned = LockFile.read(game).jars();
    }

    /** Whether the lock file or a jar that it may pin is among these files and folders. */
    boolean areAffectedBy(Collection<Path> paths) {
        return paths.stream()
                .anyMatch(path ->
                        folder.resolve(LockFile.NAME).startsWith(path) || path.startsWith(folder.resolve("addons")));
    }

    /** The jars that have been pinned since the last call, less those that can only come once another has left. */
    List<BundleJar> arrivals() {
        List<BundleJar> before = pinned;
        pinned = LockFile.read(folder).jars();
        return pinned.stream()
                .filter(jar ->
                        before.stream().noneMatch(old -> old.label().equals(jar.label()) || Namesakes.clash(old, jar)))
                .toList();
    }
}
