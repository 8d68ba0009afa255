package dev.hotcart.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** How far a row's three numbers can be trusted: half the width of the range that holds 95% of their bootstrap resamples. */
final class Spread {
    private static final int RESAMPLES = 1_000;

    private Spread() {}

    /** Sides with as many samples took turns, so each pair is drawn together. */
    static Row of(String name, List<Double> ours, List<Double> peers) {
        Random seeds = new Random(1);
        List<Double> ourMedians = new ArrayList<>();
        List<Double> peerMedians = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        for (int i = 0; i < RESAMPLES; i++) {
            long seed = seeds.nextLong();
            ourMedians.add(resample(ours, seed));
            peerMedians.add(resample(peers, ours.size() == peers.size() ? seed : seeds.nextLong()));
            ratios.add(ourMedians.get(i) / peerMedians.get(i));
        }
        return new Row(name + "-spread", halfWidth(ourMedians), halfWidth(peerMedians), "+/-", halfWidth(ratios));
    }

    private static double resample(List<Double> samples, long seed) {
        return Row.median(new Random(seed)
                .ints(samples.size(), 0, samples.size())
                .mapToObj(samples::get)
                .toList());
    }

    private static double halfWidth(List<Double> values) {
        return (Row.quantile(values, 0.975) - Row.quantile(values, 0.025)) / 2;
    }
}
