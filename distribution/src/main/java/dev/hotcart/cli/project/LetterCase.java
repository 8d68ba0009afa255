package dev.hotcart.cli.project;

import static java.util.Objects.requireNonNull;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * While it is open, notes each name that a game looks up, to compare it with the one on disk. Windows and macOS open
 * {@code sky.png} for {@code Sky.PNG}, and Linux does not.
 */
public final class LetterCase implements AutoCloseable {
    /** Each path as it was written, with the first file that named it. */
    private final Map<String, Path> referrers = new LinkedHashMap<>();

    private final Runnable stop = FileAsset.observeReferences((from, to) -> note(from.path(), to.path()));

    /** Notes the names that {@code game.toml} gives or implies. */
    public void note(GameFile game) {
        Path folder = requireNonNull(game.folder());
        Stream.concat(game.firstLevel().stream(), Stream.of("assets"))
                .forEach(name -> note(folder.resolve(GameFile.NAME), Disk.resolve(folder, name)));
    }

    private synchronized void note(Path referrer, Path named) {
        referrers.putIfAbsent(named.toString(), referrer);
    }

    /** A sentence for each name that differs from its file's in letter case alone. */
    public synchronized List<String> slips() {
        return referrers.entrySet().stream()
                .flatMap(each -> slip(each.getValue(), Path.of(each.getKey())).stream())
                .distinct()
                .toList();
    }

    private static Optional<String> slip(Path referrer, Path named) {
        for (Path path = named; path != null && !referrer.startsWith(path); path = path.getParent()) {
            String written = composed(String.valueOf(path.getFileName()));
            String[] names = Disk.folderOf(path).toFile().list();
            List<String> alike = Stream.ofNullable(names)
                    .flatMap(Stream::of)
                    .map(LetterCase::composed)
                    .filter(written::equalsIgnoreCase)
                    .toList();
            if (!alike.isEmpty() && !alike.contains(written)) {
                FileAsset file = new FileAsset(referrer);
                return Optional.of((file.exists() ? file.name() + " names" : "the game asks for") + " \"" + written
                        + "\", but " + Disk.folderOf(path) + " has \"" + alike.get(0)
                        + "\", which is another name on Linux; write both in the same letter case");
            }
        }
        return Optional.empty();
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    @Override
    public void close() {
        stop.run();
    }
}
