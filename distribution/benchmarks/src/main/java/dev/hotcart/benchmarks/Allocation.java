package dev.hotcart.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** What a steady tick allocates in the core: the work of {@link Iterate}, once history is full. */
final class Allocation {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final int TICKS = 7_200;

    private Allocation() {}

    static List<Row> measure(Effort effort) {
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
        return List.of(Row.alone("allocation-core", Row.median(bytes), "bytes/tick"));
    }

    /** The bytes that this thread has ever allocated. */
    static long soFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
