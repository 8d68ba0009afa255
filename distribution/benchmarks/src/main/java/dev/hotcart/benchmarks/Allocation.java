package dev.hotcart.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.testkit.TestGame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** What a tick allocates: in the core, at the work of {@link Iterate} with history full, and in the second play of each game's recording. */
final class Allocation {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final int TICKS = 7_200;

    private Allocation() {}

    static List<Row> measure(Effort effort) throws Exception {
        List<Row> rows = new ArrayList<>(List.of(core(effort)));
        for (Sample sample : Sample.ALL) {
            rows.addAll(play(sample));
        }
        return rows;
    }

    /** The median tick of a recording is a steady one. The mean takes in those that spawn, strike and change the map. */
    private static List<Row> play(Sample sample) throws Exception {
        sample.build();
        List<List<String>> steps = Recorded.of(sample.recording());
        long[] bytes = new long[steps.size()];
        try (TestGame game = Checkout.sandbox()) {
            game.open(sample.folder());
            Terminal terminal = Terminal.of(game.folder(), line -> {});
            game.run("save start.save");
            for (int round = 0; round < 2; round++) {
                game.run("load start.save");
                for (int i = 0; i < bytes.length; i++) {
                    long before = soFar();
                    game.engine().step(steps.get(i), terminal);
                    bytes[i] = soFar() - before;
                }
            }
        }
        List<Double> each =
                LongStream.of(bytes).mapToObj(count -> (double) count).toList();
        String name = "allocation-" + sample.name();
        return List.of(
                Row.alone(name, Row.median(each), "bytes/tick"),
                Row.alone(name + "-mean", LongStream.of(bytes).average().orElseThrow(), "bytes/tick"));
    }

    private static Row core(Effort effort) {
        Running game = new Iterate.Ours();
        List<Double> bytes = new ArrayList<>();
        for (int round = 0; round < effort.times(5); round++) {
            long before = soFar();
            for (int i = 0; i < TICKS; i++) {
                game.step();
            }
            bytes.add((double) (soFar() - before) / TICKS);
        }
        game.close();
        return Row.alone("allocation-core", Row.median(bytes), "bytes/tick");
    }

    /** The bytes that this thread has ever allocated. */
    private static long soFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
