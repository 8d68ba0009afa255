package dev.hotcart.runtime.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that has happened since the world began, as the script that would make it happen again. Unlike the
 * timeline it keeps rewinds, switches and swaps, in the order they were made.
 */
public final class Recording {
    /** Beyond this many lines, about five hours of play, it starts again from a save, so that memory stays bounded. */
    private static final int MOST_LINES = 100_000;

    /** Digesting is kept out of a swap's pause, until so many are waiting. */
    private static final int MOST_INGREDIENTS = 1_000;

    private final List<Line> lines = new ArrayList<>();
    private final List<String> ingredients = new ArrayList<>();
    private Function<Path, List<Line>> opening = folder -> List.of();
    private List<String> held = List.of();
    private int heldTicks;
    private String provenance = "";
    private String latestIngredient = "";

    /**
     * A command.
     *
     * @param file its last argument, if that is a path, to be written relative to the recording
     */
    public record Line(List<String> words, @Nullable Path file) {
        public static Line of(String... words) {
            return new Line(List.of(words), null);
        }

        /** The same command, allowed to fail, so that the recording still plays under other bundles. */
        public Line tried() {
            return new Line(Stream.concat(Stream.of("try"), words.stream()).toList(), file);
        }
    }

    /**
     * Starts again.
     *
     * @param first the lines that make the world as it is now, for a script in a folder
     */
    public void begin(Function<Path, List<Line>> first) {
        lines.clear();
        ingredients.clear();
        opening = first;
        heldTicks = 0;
        provenance = "";
        latestIngredient = "";
    }

    /** Notes the code and level that are now in use. The hash binds only where all of them were the same. */
    public void useIngredient(String digest) {
        if (!digest.equals(latestIngredient)) {
            latestIngredient = digest;
            ingredients.add(digest);
            if (ingredients.size() == MOST_INGREDIENTS) {
                digestIngredients();
            }
        }
    }

    private void digestIngredients() {
        ingredients.forEach(each -> provenance = Canonical.digest(List.of(provenance, each)));
        ingredients.clear();
    }

    public String provenance() {
        digestIngredients();
        return provenance;
    }

    public void tick(List<String> actions) {
        if (!InputWord.same(held, actions) || heldTicks == Integer.MAX_VALUE) {
            closeHold();
            held = List.copyOf(actions);
        }
        heldTicks++;
    }

    public void add(Line line) {
        closeHold();
        lines.add(line);
    }

    public boolean isFull() {
        return lines.size() > MOST_LINES;
    }

    private void closeHold() {
        if (heldTicks > 0) {
            List<String> words = new ArrayList<>(List.of(held.isEmpty() ? "wait" : "hold"));
            words.addAll(held);
            words.add(String.valueOf(heldTicks));
            lines.add(new Line(words, null));
            heldTicks = 0;
        }
    }

    /** Writes the script, which is all of it: a save that it begins from is one of its lines. */
    public void write(Path file, Line last) {
        closeHold();
        StringBuilder script =
                new StringBuilder("# A Hotcart recording. Play it with: hotcart run [--game GAME] FILE\n");
        // It holds the world's ticks alone, so no menu may stop them or answer their actions.
        List<Line> all = new ArrayList<>(List.of(Line.of("playback", "on")));
        all.addAll(opening.apply(Disk.folderOf(file)));
        all.addAll(lines);
        all.addAll(List.of(Line.of("playback", "off"), last));
        for (Line line : all) {
            List<String> words = new ArrayList<>(line.words());
            Path argument = line.file();
            if (argument != null) {
                words.add(Disk.relative(Disk.folderOf(file), argument));
            }
            script.append(Words.join(words)).append('\n');
        }
        Disk.write(file, script.toString().getBytes(UTF_8));
    }
}
