package dev.hotcart.cli.play;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.Console;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Plays a script one step at a time. Beside the ordinary commands it has {@code say TEXT} for a caption, {@code reswap
 * BUNDLE} and {@code break BUNDLE} to swap in a bundle's own jar, whole or cut short, and {@code compare} to replay the
 * last seconds. Play goes on while a swap is prepared, for as long as the next {@code hold} or {@code wait} lasts.
 */
public final class ScriptedTour implements Tour {
    private static final int HINT_STEPS = 6 * World.TICKS_PER_SECOND;

    private final Script script;
    private final Engine engine;
    private final Console console;
    private final Comparison comparison;
    private final Switches switches;
    private final boolean waitsForSwaps;

    private List<String> actions = List.of();
    private int stepsLeft;
    private String caption = "";
    private String result = "";
    private int resultColour;
    private @Nullable Swap swap;
    private boolean finished;
    private boolean takenOver;
    private int hint;

    /** Reads a tour. One that does not run in real time waits for each swap, and so always tells the same story. */
    public ScriptedTour(Path file, Engine engine, boolean waitsForSwaps) {
        this.script = Script.of(file);
        this.engine = engine;
        this.console = new Console(engine, script.folder());
        this.comparison = new Comparison(engine);
        this.switches = engine.game().lifecycle().switches();
        this.waitsForSwaps = waitsForSwaps;
    }

    @Override
    public boolean isRunning() {
        return !finished && !takenOver;
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }

    @Override
    public void step() {
        while (stepsLeft == 0 && !comparison.isReplaying() && script.hasNext()) {
            script.runNext(line -> obey(Words.split(line)));
        }
        if (swap != null && (waitsForSwaps || swap.isReady() || stepsLeft <= 1)) {
            commit(swap);
        }
        if (comparison.isReplaying()) {
            comparison.step();
        } else if (stepsLeft > 0) {
            stepsLeft--;
            engine.step(actions, console);
            comparison.follow();
        } else {
            finished = true;
        }
    }

    private void obey(List<String> words) {
        switch (words.isEmpty() ? "" : words.get(0)) {
            case "hold", "wait" -> {
                actions = words.subList(1, words.size() - 1).stream()
                        .map(word -> InputWord.parse(word).toString())
                        .sorted()
                        .toList();
                stepsLeft = (int) Literals.whole(words.get(words.size() - 1));
            }
            case "say" -> say(words.get(1));
            case "swap" -> swap = engine.game().prepare(script.folder().resolve(words.get(1)));
            case "reswap" -> swap = engine.game().prepare(jarOf(words.get(1)));
            case "break" -> swap = engine.game().prepare(cutShort(jarOf(words.get(1))));
            case "compare" -> comparison.begin();
            case "use", "enable", "disable" -> {
                long start = System.nanoTime();
                engine.run(words, console);
                double millis = (System.nanoTime() - start) / 1e6;
                report(String.format(Locale.ROOT, "%s: %.1f ms", String.join(" ", words), millis), Panel.NEWS);
            }
            case "why" ->
                engine.run(words, Terminal.of(script.folder(), line -> report(line.replace("\t", "   "), Panel.NEWS)));
            default -> engine.run(words, console);
        }
    }

    private void commit(Swap prepared) {
        swap = null;
        Game game = engine.game();
        String before = game.hash();
        String outcome;
        int colour = Panel.NEWS;
        try {
            outcome = game.commit(prepared).toString();
        } catch (Problem refusal) {
            outcome = refusal.getMessage().replace(Disk.folderOf(prepared.jar()) + File.separator, "");
            colour = Panel.WARNING;
        }
        report(outcome + (game.hash().equals(before) ? ". The world's hash is unchanged." : "."), colour);
    }

    private Path jarOf(String bundle) {
        return Lookup.bundle(engine.game().library(), bundle).label().source();
    }

    private Path cutShort(Path jar) {
        byte[] bytes = new FileAsset(jar).bytes();
        Path broken = engine.game().container().scratch().resolve("broken.jar");
        Disk.write(broken, Arrays.copyOf(bytes, bytes.length / 2));
        return broken;
    }

    private void say(String text) {
        caption = text;
        result = "";
        console.print(text);
    }

    private void report(String text, int colour) {
        result = text;
        resultColour = colour;
        console.print("    " + text);
    }

    /** Hands the player the game as it is, with the settings that it began with. */
    @Override
    public void takeOver() {
        if (isRunning()) {
            takenOver = true;
            hint = HINT_STEPS;
            if (swap != null) {
                commit(swap);
            }
            comparison.clear();
            engine.game().lifecycle().switchTo(switches);
            engine.game().recorder().beginHere();
            caption = "Arrows move, Space jumps, X whips, Esc is the menu. F1 shows the time keys.";
            result = "";
        }
    }

    @Override
    public void draw(Canvas canvas) {
        comparison.draw(canvas);
        if (!caption.isEmpty() && (isRunning() || hint-- > 0)) {
            int below = result.isEmpty() ? 0 : Panel.bottom(canvas, List.of(result), 0, resultColour);
            Panel.bottom(canvas, List.of(caption), below, Panel.WHITE);
        }
    }
}
