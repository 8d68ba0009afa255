package dev.hotcart.inspector;

import dev.hotcart.api.Past.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One value through time: as it was played, and for the same inputs before and after the latest change of code. */
final class Plot {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d+)?");
    private static final int MOST_WORDS = 32;
    static final String NONE = "none";

    final Curve played = new Curve();
    final Curve before = new Curve();
    final Curve after = new Curve();
    String path = "";

    /** The first tick at which before and after differ, or -1. */
    long parting = -1;

    /** A value that is no number, such as a flag or a state, is plotted by its place among these. */
    private final List<String> words = new ArrayList<>();

    static Plot of(String path) {
        Plot plot = new Plot();
        plot.path = path;
        return plot;
    }

    void note(long tick, String value) {
        played.put(tick, height(value));
    }

    /** Lays one column of what the present code would give over what was played. */
    void compare(List<Sample> anew, int column) {
        forgetComparison();
        for (Sample sample : anew) {
            double old = played.at(sample.tick());
            double fresh = height(sample.values().get(column));
            before.put(sample.tick(), old);
            after.put(sample.tick(), fresh);
            if (parting < 0 && !Double.isNaN(old) && Double.compare(old, fresh) != 0) {
                parting = sample.tick();
            }
        }
        if (parting < 0) {
            forgetComparison();
        }
    }

    void forgetComparison() {
        before.clear();
        after.clear();
        parting = -1;
    }

    private double height(String value) {
        if (NUMBER.matcher(value).matches()) {
            return Double.parseDouble(value);
        }
        if (words.isEmpty() && (value.equals("true") || value.equals("false"))) {
            words.addAll(List.of("false", "true"));
        } else if (!value.equals(NONE) && !words.contains(value) && words.size() < MOST_WORDS) {
            words.add(value);
        }
        return words.contains(value) ? words.indexOf(value) : Double.NaN;
    }

    /** The value that a height stands for. */
    String text(double height) {
        if (Double.isNaN(height)) {
            return NONE;
        }
        return height >= 0 && height < words.size()
                ? words.get((int) height).replaceAll("\\R", " ")
                : Numbers.brief(Numbers.exact(height));
    }
}
