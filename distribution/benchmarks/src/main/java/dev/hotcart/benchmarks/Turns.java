package dev.hotcart.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Has two sides take short turns, since a machine's speed wanders by more than the differences that are being looked for. */
record Turns(int warmUp, int rounds) {
    /** Each side does some work and returns its figure. They go first in turn. */
    List<Row> compare(String name, String unit, Callable<Double> ours, Callable<Double> peers) throws Exception {
        List<Double> ourFigures = new ArrayList<>();
        List<Double> peerFigures = new ArrayList<>();
        for (int round = 0; round < warmUp + rounds; round++) {
            if (round % 2 == 0) {
                ourFigures.add(ours.call());
            }
            peerFigures.add(peers.call());
            if (round % 2 == 1) {
                ourFigures.add(ours.call());
            }
        }
        return Row.compare(
                name, ourFigures.subList(warmUp, warmUp + rounds), peerFigures.subList(warmUp, warmUp + rounds), unit);
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
