package dev.hotcart.benchmarks;

import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Goes through a world of 1,000 maps in a row, and collects a shell in every tenth. */
final class LargeWorld {
    private static final int MAPS = 1_000;
    private static final int COLUMNS = 40;
    private static final int ROWS = 23;
    private static final int FLOOR = 20 * 16;
    private static final double FRAME_MILLIS = 1_000 / 60.0;

    /** Stands for the time that a player spends in a map, in which its neighbours are read. */
    private static final long STAY_NANOS = 20_000_000;

    private LargeWorld() {}

    static List<Row> measure() {
        try (TestGame game = Checkout.sandbox()) {
            IntStream.range(0, MAPS).forEach(map -> game.write("m" + map + "_0.tmx", xml(map)));
            game.level(game.write("large.world", """
                    {"patterns": [{"regexp": "m(\\\\d+)_(\\\\d+)", "multiplierX": %d, "multiplierY": %d}]}""".formatted(COLUMNS * 16, ROWS * 16)));
            List<Double> millis = new ArrayList<>();
            long early = 0;
            for (int map = 1; map < MAPS; map++) {
                game.run("wait 2", "set player.x " + (COLUMNS * 16 + 1));
                LockSupport.parkNanos(STAY_NANOS);
                long start = System.nanoTime();
                game.run("wait 1");
                millis.add((System.nanoTime() - start) / 1e6);
                game.run("expect level == m" + map + "_0");
                early = map == MAPS / 10 ? settledHeap(game) : early;
            }
            game.run("expect player.shells == " + MAPS / 10);
            return List.of(
                    new Row("world-cross", Row.median(millis), FRAME_MILLIS, "ms"),
                    new Row("world-cross-p99", Row.quantile(millis, 0.99), FRAME_MILLIS, "ms"),
                    new Row("world-cross-first", millis.get(0), FRAME_MILLIS, "ms"),
                    new Row("world-heap", settledHeap(game) / 1e6, early / 1e6, "MB"),
                    Row.alone(
                            "world-state",
                            Snapshot.of(game.engine().game().simulation().state())
                                            .used()
                                    / 1e3,
                            "kB"));
        }
    }

    /** History holds the maps of the last minute, so that minute is spent in one. */
    private static long settledHeap(TestGame game) {
        game.run("wait 4000");
        return LargeMap.liveHeap();
    }

    private static String xml(int map) {
        String cells = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(cell -> cell / COLUMNS * 16 < FLOOR ? "0" : "47")
                .collect(Collectors.joining(","));
        List<String> objects = new ArrayList<>();
        IntStream.range(0, 12).forEach(i -> objects.add(object(objects, "shell", 100 + 30 * i, 100)));
        List.of("walker", "block", "vent", "door", "spikes", "walker")
                .forEach(kind -> objects.add(object(objects, kind, 20 * objects.size(), FLOOR)));
        if (map % 10 == 0) {
            objects.add(object(objects, map == 0 ? "player" : "checkpoint", 8, FLOOR));
            objects.add(object(objects, "shell", 8, FLOOR));
        }
        return """
                <map orientation="orthogonal" width="%1$d" height="%2$d" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" source="%3$s"/>
                 <layer width="%1$d" height="%2$d"><data encoding="csv">%4$s</data></layer>
                 <objectgroup>%5$s</objectgroup>
                </map>
                """.formatted(
                        COLUMNS,
                        ROWS,
                        Checkout.DEMO.resolve("art/highland.tsx").toAbsolutePath(),
                        cells,
                        String.join("", objects));
    }

    private static String object(List<String> earlier, String kind, int x, int y) {
        return "<object id=\"%d\" type=\"%s\" x=\"%d\" y=\"%d\"/>".formatted(earlier.size() + 1, kind, x, y);
    }
}
