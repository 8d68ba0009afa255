package dev.hotcart.benchmarks;

import java.util.List;
import java.util.Locale;

/**
 * One line of results.
 *
 * @param peers NaN for a figure that has no peer
 */
record Row(String name, double ours, double peers, String unit, double ratio) {
    Row(String name, double ours, double peers, String unit) {
        this(name, ours, peers, unit, ours / peers);
    }

    static Row alone(String name, double ours, String unit) {
        return new Row(name, ours, Double.NaN, unit);
    }

    /** The medians of two sides, and a second row with their {@link Spread}. */
    static List<Row> compare(String name, List<Double> ours, List<Double> peers, String unit) {
        return List.of(new Row(name, median(ours), median(peers), unit), Spread.of(name, ours, peers));
    }

    /** The value below which a share of the samples lie. */
    static double quantile(List<Double> samples, double share) {
        return samples.stream()
                .sorted()
                .skip((long) (share * (samples.size() - 1)))
                .findFirst()
                .orElseThrow();
    }

    static double median(List<Double> samples) {
        return quantile(samples, 0.5);
    }

    @Override
    public String toString() {
        return String.join("\t", name, show(ours), show(peers), unit, show(ratio));
    }

    private static String show(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.3f", value);
    }
}
