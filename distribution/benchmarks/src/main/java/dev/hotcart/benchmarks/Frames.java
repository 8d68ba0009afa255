package dev.hotcart.benchmarks;

import dev.hotcart.desktop.Frame;
import dev.hotcart.player.Console;
import dev.hotcart.player.Driver;
import dev.hotcart.player.GameLoop;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The game thread's time for each frame, as a recording plays in real time from a cold start, with Mesa's rasteriser off and OpenAL's silent device. The play has
 * two swaps, and goes on until the map has changed and the game has saved itself.
 */
public final class Frames implements Driver {
    private static final double FRAME_MILLIS = 1_000 / 60.0;
    private static final int FIRST_SECOND = 60;
    private static final Map<Integer, String> SWAPS = Map.of(300, "arcade", 600, "mixer");

    private final Engine engine;
    private final Console console;
    private final Path slot;
    private final List<List<String>> steps;
    private final int leastSteps;
    private final List<Double> millis = new ArrayList<>();
    private final String firstMap;
    private @Nullable Swap swap;
    private int step;
    private int stepsAway;

    private Frames(Engine engine, Console console, List<List<String>> steps, int leastSteps) {
        this.engine = engine;
        this.console = console;
        this.steps = steps;
        this.leastSteps = leastSteps;
        this.slot = Home.profile(engine.game().file()).resolveSibling("slot-1.save");
        this.firstMap = engine.game().simulation().levelName();
    }

    static List<Row> measure(Effort effort) throws Exception {
        List<Row> rows = new ArrayList<>();
        for (Sample sample : Sample.ALL) {
            List<Double> millis = play(sample, effort);
            String name = "frame-" + sample.name();
            rows.add(new Row(name + "-median", Row.median(millis), FRAME_MILLIS, "ms"));
            rows.add(new Row(name + "-p99", Row.quantile(millis, 0.99), FRAME_MILLIS, "ms"));
            rows.add(new Row(name + "-worst", Row.quantile(millis, 1), FRAME_MILLIS, "ms"));
            rows.add(new Row(
                    name + "-missed",
                    (double) millis.stream().filter(each -> each > FRAME_MILLIS).count(),
                    millis.size(),
                    "frames"));
        }
        return rows;
    }

    private static List<Double> play(Sample sample, Effort effort) throws Exception {
        sample.build();
        try (TestGame scratch = TestGame.of()) {
            List<String> options = List.of(
                    System.getenv().getOrDefault("HOTCART_OPTS", "-Xshare:auto").split(" +"));
            ProcessBuilder java = Checkout.java(
                    options,
                    Frames.class,
                    sample.folder().toString(),
                    sample.recording().toString(),
                    String.valueOf(effort.times(1_500)));
            java.environment().put("GALLIUM_NOOP", "1");
            java.environment().put("ALSOFT_DRIVERS", "null");
            java.environment().put("XDG_CONFIG_HOME", scratch.folder().toString());
            return Checkout.finish(java.redirectError(ProcessBuilder.Redirect.INHERIT))
                    .lines()
                    .skip(FIRST_SECOND)
                    .map(Double::valueOf)
                    .toList();
        }
    }

    /** Takes a game, a recording of its first level and the fewest steps to play. It prints each frame's time. */
    public static void main(String[] arguments) throws IOException {
        GameFile file = GameFile.read(Path.of(arguments[0]));
        List<List<String>> steps = Recorded.of(Path.of(arguments[1]));
        GameLoop.play(
                file,
                () -> {
                    Engine engine = Home.start(file);
                    engine.useProfile(Home.profile(file));
                    engine.game()
                            .slots()
                            .startNow(
                                    1, Path.of(arguments[0]), file.firstLevel().orElseThrow());
                    return engine;
                },
                (engine, console) -> new Frames(engine, console, steps, Integer.parseInt(arguments[2])));
    }

    @Override
    public void step(List<String> actions) {
        if (step > steps.size() + leastSteps) {
            throw new IllegalStateException("the recording ended before the map had changed and the game had saved");
        }
        engine.step(step < steps.size() ? steps.get(step) : List.of(), console);
        stepsAway += engine.game().simulation().levelName().equals(firstMap) ? 0 : 1;
        String bundle = SWAPS.get(++step);
        if (bundle != null) {
            Game game = engine.game();
            swap = game.prepare(Lookup.bundle(game.library(), bundle).label().source());
        }
    }

    @Override
    public void afterSteps(Frame frame) {
        millis.add(frame.previousNanos() / 1e6);
        if (swap != null && swap.isReady()) {
            engine.game().commit(swap);
            swap = null;
        }
        if (step >= leastSteps && stepsAway > 3 * FIRST_SECOND && Files.exists(slot)) {
            millis.forEach(System.out::println);
            frame.close();
        }
    }
}
