package dev.hotcart.benchmarks;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A map of 1,000 by 1,000 tiles against one with a tenth of its area: from {@code level} to the end of the first tick. */
final class LargeMap {
    private static final int LARGE = 1_000;
    private static final int SMALL = 316;

    /** The demo's earth tiles, which have collision shapes. */
    private static final int[] EARTH = {47, 58, 59, 61};

    private LargeMap() {}

    private record Cost(double millis, double megabytes) {}

    static List<Row> measure(Effort effort) {
        try (TestGame game = Checkout.sandbox()) {
            Cost small = cost(game, SMALL, effort);
            Cost large = cost(game, LARGE, effort);
            return List.of(
                    new Row("map-load", large.millis(), small.millis(), "ms"),
                    new Row("map-memory", large.megabytes(), small.megabytes(), "MB"));
        }
    }

    private static Cost cost(TestGame game, int side, Effort effort) {
        Path map = game.write(side + ".tmx", xml(side));
        List<Double> millis = new ArrayList<>();
        List<Double> megabytes = new ArrayList<>();
        for (int round = 0; round < effort.times(7); round++) {
            // Twice, since history keeps a spare keyframe, and that its level.
            for (int i = 0; i < 2; i++) {
                game.level(new TestLevel(9, 9).point("player", 0, 0));
                game.run("wait 1");
            }
            long before = liveHeap();
            long start = System.nanoTime();
            game.level(map);
            game.run("wait 1");
            millis.add((System.nanoTime() - start) / 1e6);
            megabytes.add((liveHeap() - before) / 1e6);
        }
        return new Cost(Row.median(millis), Row.median(megabytes));
    }

    static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** Galleries five tiles high between floors three tiles thick, as CSV, which is what Tiled writes unless told. */
    private static String xml(int side) {
        Random random = new Random(1);
        String cells = IntStream.range(0, side * side)
                .map(cell -> cell / side % 8 < 5 ? 0 : EARTH[random.nextInt(EARTH.length)])
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        return """
                <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" source="%2$s"/>
                 <layer width="%1$d" height="%1$d"><data encoding="csv">%3$s</data></layer>
                 <objectgroup><object id="1" type="player" x="40" y="80"/></objectgroup>
                </map>
                """.formatted(side, Checkout.DEMO.resolve("art/highland.tsx").toAbsolutePath(), cells);
    }
}
