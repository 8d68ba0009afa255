package dev.hotcart.cli.export;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.asset.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Notes which files a game's levels and assets refer to, and so knows the editors' files that play has no use for. */
final class EditorFiles implements AutoCloseable {
    /** By the path in the game's folder. In {@code assets} an Aseprite file is a sheet. */
    private static final Pattern EDITORS = Pattern.compile("(?is)(.*/)?kinds/exported\\.json|kinds/.*\\.(tsx|png)"
            + "|(?!assets/).*\\.(aseprite|ase)|.*\\.(ldtk|ldtkl|psd|xcf|kra|ora|pxo|pyxel|tps|bak)|.*~");

    private final Set<Path> used = ConcurrentHashMap.newKeySet();
    private final Runnable stop = FileAsset.observeReferences((from, to) -> used.add(to.path()));

    /** Reads the maps among a folder's files, and returns the test for those to leave out. */
    Predicate<Path> among(Path folder, List<Path> files) {
        for (Path file : files) {
            if (file.toString().matches("(?is).*\\.tm[xj]")) {
                try {
                    TiledMap.read(new FileAsset(file));
                } catch (Problem broken) {
                    // The rehearsal reports it.
                }
            }
        }
        return file -> EDITORS.matcher(Disk.relative(folder, file)).matches()
                && (file.endsWith("exported.json") || !used.contains(new FileAsset(file).path()));
    }

    @Override
    public void close() {
        stop.run();
    }
}
