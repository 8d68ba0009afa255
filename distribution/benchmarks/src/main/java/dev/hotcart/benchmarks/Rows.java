package dev.hotcart.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the rows that are asked for, or all of them, and prints a line for each. */
public final class Rows {
    private Rows() {}

    @FunctionalInterface
    private interface Measurement {
        List<Row> take(Effort effort) throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, Measurement> rows = new LinkedHashMap<>();
        rows.put("start", Start::measure);
        rows.put("start-headless", AgainstRelease::start);
        rows.put("actors", AgainstRelease::actors);
        rows.put("scale", Ticks::scale);
        rows.put("swap-pause", SwapPause::measure);
        rows.put("rollback", Rollback::measure);
        rows.put("why", Why::measure);
        rows.put("history", Ticks::history);
        rows.put("edit-vs-hotswap", EditToLive::againstHotSwap);
        rows.put("edit-to-live", EditToLive::againstMaven);
        rows.put("iterate", effort -> Jmh.compare("iterate", Iterate.class, effort));
        rows.put("churn", effort -> Jmh.compare("churn", Churn.class, effort));
        rows.put("sprites", Sprites::measure);
        rows.put("frames", Frames::measure);
        rows.put("allocation", Allocation::measure);
        rows.put("finale", Finale::measure);
        rows.put("rewind", Ticks::rewind);
        rows.put("map", LargeMap::measure);
        rows.put("world", effort -> LargeWorld.measure());

        List<String> wanted = new ArrayList<>(List.of(arguments));
        Effort effort = wanted.remove("--quick") ? Effort.QUICK : Effort.FULL;
        if (!rows.keySet().containsAll(wanted)) {
            System.err.println(
                    "Usage: run [--quick] [ROW...], where a ROW is one of " + String.join(", ", rows.keySet()));
            System.exit(2);
        }
        for (String name : wanted.isEmpty() ? rows.keySet() : wanted) {
            requireNonNull(rows.get(name)).take(effort).forEach(System.out::println);
        }
    }
}
