package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.testkit.TestGame;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Figures of the demo's last level, as its recording plays it. A step includes the view and the mixing of sound, and no drawing. */
final class Finale {
    static final Path RECORDING = Checkout.DEMO.resolve("recordings/finale.script");
    static final String LEVEL = "level levels/finale.tmx";

    /** Enough to fill history, after which it reuses its keyframes. */
    private static final String FILL_HISTORY = "wait 3800";

    private Finale() {}

    static List<Row> measure(Effort effort) throws Exception {
        List<List<String>> steps = Recorded.of(RECORDING);
        List<Double> rates = new ArrayList<>();
        List<Double> rewinds = new ArrayList<>();
        try (TestGame game = Checkout.sandbox()) {
            game.open(Checkout.DEMO);
            Terminal terminal = Terminal.of(game.folder(), line -> {});
            for (int round = 0; round < effort.times(3); round++) {
                game.run(LEVEL, FILL_HISTORY);
                long start = System.nanoTime();
                steps.forEach(actions -> game.engine().step(actions, terminal));
                rates.add(steps.size() / ((System.nanoTime() - start) / 1e9));
                game.run("expect clock.complete == true");
                rewinds.add(millisToRewind(game));
            }
        }
        return List.of(
                Row.alone("ticks-finale", Row.median(rates), "ticks/s"),
                Row.alone("rewind-finale", Row.median(rewinds), "ms"),
                Row.alone("heap-demo", liveHeapMegabytes(), "MB"));
    }

    /** Ten seconds, and then on to just before a keyframe, which is the most that a rewind has to replay. */
    static double millisToRewind(TestGame game) {
        long ticks = 600 + (long) game.number("tick") % 60 + 1;
        long start = System.nanoTime();
        game.run("rewind " + ticks);
        return (System.nanoTime() - start) / 1e6;
    }

    /** Of the real program in a window, as jcmd counts it after a full collection. */
    private static double liveHeapMegabytes() throws Exception {
        Process game = Checkout.hotcart("run", "--window", "--game", Checkout.DEMO.toString(), "-")
                .start();
        try (Writer script = game.outputWriter(UTF_8)) {
            script.write(
                    String.join("\n", LEVEL, FILL_HISTORY, String.join("\n", Recorded.lines(RECORDING)), "get tick\n"));
            script.flush();
            requireNonNull(game.inputReader(UTF_8).readLine(), "the game has ended");
            String jcmd =
                    Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
            String histogram =
                    Checkout.finish(new ProcessBuilder(jcmd, String.valueOf(game.pid()), "GC.class_histogram"));
            return Long.parseLong(histogram
                            .substring(histogram.strip().lastIndexOf(' '))
                            .strip())
                    / 1e6;
        } finally {
            game.waitFor();
        }
    }
}
