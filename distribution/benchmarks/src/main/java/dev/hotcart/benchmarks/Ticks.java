package dev.hotcart.benchmarks;

import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** Whole ticks of crowded games. */
public class Ticks {
    static List<Row> scale(Effort effort) throws RunnerException {
        return List.of(Jmh.compare("scale", Ticks.class, "tenThousand", "thousand", effort));
    }

    static List<Row> history(Effort effort) throws RunnerException {
        return List.of(Jmh.compare("history", Ticks.class, "thousand", "thousandWithoutHistory", effort));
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

    @Benchmark
    public void thousand(Thousand state) {
        state.step();
    }

    @Benchmark
    public void thousandWithoutHistory(Forgetful state) {
        state.step();
    }

    @Benchmark
    public void tenThousand(TenThousand state) {
        state.step();
    }

    @State(Scope.Benchmark)
    public static class Thousand extends Running {
        public Thousand() {
            super(Crowds.of(1_000));
        }
    }

    @State(Scope.Benchmark)
    public static class Forgetful extends Running {
        public Forgetful() {
            super(Crowds.of(1_000));
            game().engine().game().timeline().stopRecording();
        }
    }

    @State(Scope.Benchmark)
    public static class TenThousand extends Running {
        public TenThousand() {
            super(Crowds.of(10_000));
        }
    }
}
