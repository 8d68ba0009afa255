package dev.hotcart.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH benchmarks in turn, so that a change in the machine's load falls on both sides. */
final class Jmh {
    private Jmh() {}

    /** Compares a class's methods {@code ours} and {@code peers}. */
    static List<Row> compare(String name, Class<?> benchmark, Effort effort) throws RunnerException {
        List<Double> ourTimes = new ArrayList<>();
        List<Double> peerTimes = new ArrayList<>();
        for (int round = 0; round < effort.times(3); round++) {
            ourTimes.addAll(microseconds(benchmark, "ours"));
            peerTimes.addAll(microseconds(benchmark, "peers"));
        }
        return Row.compare(name, ourTimes, peerTimes, "us/tick");
    }

    private static List<Double> microseconds(Class<?> benchmark, String method) throws RunnerException {
        var options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .warmupIterations(12)
                .warmupTime(TimeValue.milliseconds(300))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(300))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                .runSingle().getAggregatedResult().getIterationResults().stream()
                        .map(iteration -> iteration.getPrimaryResult().getScore())
                        .toList();
    }
}
