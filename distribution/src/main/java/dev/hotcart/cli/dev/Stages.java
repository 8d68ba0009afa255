package dev.hotcart.cli.dev;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The time of one reload, from the moment that the save was noticed. The stages add up to the whole. */
final class Stages {
    private final Map<String, Long> nanos = new LinkedHashMap<>();
    private final long start;
    private long mark;

    Stages(long noticedNanos) {
        start = noticedNanos;
        mark = noticedNanos;
        end("wait");
    }

    /** Counts the time since the last stage ended. */
    void end(String stage) {
        end(stage, Duration.ZERO);
    }

    /** Ends a stage that was over some time ago. */
    void end(String stage, Duration ago) {
        long then = System.nanoTime() - ago.toNanos();
        nanos.merge(stage, then - mark, Long::sum);
        mark = then;
    }

    @Override
    public String toString() {
        return nanos.entrySet().stream()
                .map(stage -> stage.getKey() + " " + millis(stage.getValue()))
                .collect(Collectors.joining(", ", "in " + millis(mark - start) + " ms (", ")"));
    }

    private static String millis(long nanos) {
        return String.format(Locale.ROOT, "%.1f", nanos / 1e6);
    }
}
