package dev.hotcart.benchmarks;

import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;

/** Whole ticks of crowded games. */
final class Ticks {
    /** A turn is a whole number of keyframe intervals. */
    private static final int TURN = 60;

    private Ticks() {}

    static List<Row> scale(Effort effort) throws Exception {
        try (Running large = new Running(Crowds.of(10_000));
                Running small = new Running(Crowds.of(1_000))) {
            return new Turns(5, effort.times(11))
                    .compare(
                            "scale",
                            "us/tick",
                            () -> microsecondsPerTick(large, TURN),
                            () -> microsecondsPerTick(small, 10 * TURN));
        }
    }

    /** Both sides are one game, since two differ by more than history costs, through where their objects happen to lie. */
    static List<Row> history(Effort effort) throws Exception {
        TestGame crowd = Crowds.of(1_000);
        Timeline timeline = crowd.engine().game().timeline();
        try (Running game = new Running(crowd)) {
            return new Turns(40, effort.times(301))
                    .compare(
                            "history",
                            "us/tick",
                            () -> {
                                timeline.keepHistory(true);
                                return microsecondsPerTick(game, TURN);
                            },
                            () -> {
                                timeline.keepHistory(false);
                                return microsecondsPerTick(game, TURN);
                            });
        }
    }

    private static double microsecondsPerTick(Running game, int ticks) {
        long start = System.nanoTime();
        for (int i = 0; i < ticks; i++) {
            game.step();
        }
        return (System.nanoTime() - start) / 1e3 / ticks;
    }

    static List<Row> rewind(Effort effort) {
        List<Double> millis = new ArrayList<>();
        try (TestGame crowd = Crowds.of(1_000)) {
            for (int round = 0; round < effort.times(5); round++) {
                crowd.run("wait 700");
                millis.add(Finale.millisToRewind(crowd));
            }
        }
        return List.of(Row.alone("rewind-1000", Row.median(millis), "ms"));
    }
}
