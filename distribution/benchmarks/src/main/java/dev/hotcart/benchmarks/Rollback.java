package dev.hotcart.benchmarks;

import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.testkit.TestGame;
import java.util.Arrays;
import java.util.List;

/**
 * What rollback netcode does in a frame: it restores the world, and runs eight ticks with a snapshot and a checksum after each. The
 * peer runs the same eight ticks bare. Neither runs the view or mixes sound.
 */
final class Rollback {
    private static final int TICKS = 8;

    private final Simulation world;
    private final Snapshot start = new Snapshot();
    private final Snapshot[] snapshots = new Snapshot[TICKS];
    private final long[] checksums = new long[TICKS];

    private Rollback(Simulation world) {
        this.world = world;
        Arrays.setAll(snapshots, tick -> new Snapshot());
    }

    static List<Row> measure(Effort effort) throws Exception {
        try (TestGame crowd = Crowds.of(1_000)) {
            Rollback rollback = new Rollback(crowd.engine().game().simulation());
            rollback.play();
            return new Turns(400, effort.times(401)).compare("rollback", "ms", rollback::rollBack, rollback::play);
        }
    }

    private double play() {
        start.take(world.state());
        return Turns.millis(() -> {
            for (int i = 0; i < TICKS; i++) {
                tick();
            }
        });
    }

    /** It must end where play did. */
    private double rollBack() {
        snapshots[0].take(world.state());
        long played = snapshots[0].checksum();
        double millis = Turns.millis(() -> {
            world.restore(start, world.level(), world.schedule());
            for (int i = 0; i < TICKS; i++) {
                tick();
                snapshots[i].take(world.state());
                checksums[i] = snapshots[i].checksum();
            }
        });
        if (checksums[TICKS - 1] != played) {
            throw new IllegalStateException("the rollback led to another world");
        }
        return millis;
    }

    private void tick() {
        world.tick(List.of());
        world.watched().clear();
    }
}
