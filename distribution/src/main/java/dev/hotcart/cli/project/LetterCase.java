package dev.hotcart.cli.project;

import static java.util.Objects.requireNonNull;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * While it is open, notes each name that a game looks up, to compare it with the one on disk. Windows and macOS open
 * {@code sky.png} for {@code Sky.PNG}, and Linux does not.
 */
public final class LetterCase implements AutoCloseable {
    /** Recordings and typefaces are looked for with their endings in small letters and in capitals. */
    private static final Pattern EITHER_CASE = Pattern.compile("(?i)\\.(wav|ogg|mp3|ttf|otf|ttc)$");

    /** Each path as it was written, with the files that named it. */
    private final Map<String, Set<Path>> referrers = new LinkedHashMap<>();

    private final Runnable stop = FileAsset.observeReferences((from, to) -> note(from.path(), to.path()));

    /** Notes the names that {@code game.toml} gives or implies. */
    public void note(GameFile game) {
        Path folder = requireNonNull(game.folder());
        Stream.concat(game.firstLevel().stream(), Stream.of("assets"))
                .forEach(name -> note(folder.resolve(GameFile.NAME), Disk.resolve(folder, name)));
    }

    private synchronized void note(Path referrer, Path named) {
        referrers
                .computeIfAbsent(named.toString(), name -> new LinkedHashSet<>())
                .add(referrer);
    }

    /** A sentence for each name that differs from its file's in letter case alone. */
    public synchronized List<String> slips() {
        return referrers.entrySet().stream()
                .flatMap(each -> each.getValue().stream()
                        .filter(referrer -> !isSpareGuess(referrer, each.getKey()))
                        .limit(1)
                        .flatMap(referrer -> slip(referrer, Path.of(each.getKey())).stream()))
                .distinct()
                .toList();
    }

    /** Whether the same reader also tried the ending in its other case, and that is how the disk has it. */
    private boolean isSpareGuess(Path referrer, String named) {
        String other = EITHER_CASE.matcher(named).replaceFirst(ending -> inOtherCase(ending.group()));
        return !other.equals(named)
                && referrers.getOrDefault(other, Set.of()).contains(referrer)
                && slip(referrer, Path.of(other)).isEmpty();
    }

    private static String inOtherCase(String ending) {
        String small = ending.toLowerCase(Locale.ROOT);
        return ending.equals(small) ? ending.toUpperCase(Locale.ROOT) : small;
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
