package dev.hotcart.benchmarks;

import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;

/**
 * Whole ticks of crowded games. The two games of a row run in one JVM and take short turns, since the machine's speed
 * wanders by more than the differences that are being looked for.
 */
final class Ticks {
    /** A turn is a whole number of keyframe intervals. */
    private static final int TURN = 60;

    private Ticks() {}

    static List<Row> scale(Effort effort) {
        return List.of(compare("scale", Crowds.of(10_000), 1, Crowds.of(1_000), 10, effort.times(6)));
    }

    static List<Row> history(Effort effort) {
        TestGame forgetful = Crowds.of(1_000);
        forgetful.engine().game().timeline().stopRecording();
        return List.of(compare("history", Crowds.of(1_000), 2, forgetful, 2, effort.times(25)));
    }

    /** As many rounds again go before those that count, to warm up. */
    private static Row compare(String name, TestGame ours, int ourTurns, TestGame peers, int peerTurns, int rounds) {
        Running first = new Running(ours);
        Running second = new Running(peers);
        List<Double> ourTimes = new ArrayList<>();
        List<Double> peerTimes = new ArrayList<>();
        for (int round = 0; round < 2 * rounds; round++) {
            ourTimes.add(microsecondsPerTick(first, ourTurns * TURN));
            peerTimes.add(microsecondsPerTick(second, peerTurns * TURN));
        }
        first.close();
        second.close();
        return new Row(
                name,
                Row.median(ourTimes.subList(rounds, 2 * rounds)),
                Row.median(peerTimes.subList(rounds, 2 * rounds)),
                "us/tick");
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
