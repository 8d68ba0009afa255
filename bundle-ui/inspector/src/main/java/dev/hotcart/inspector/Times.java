package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.font.Align;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The time that each system takes, dearest first. It is sampled twice a second, so that it holds still to be read. */
final class Times {
    private static final int SAMPLE_STEPS = World.TICKS_PER_SECOND / 2;
    private static final double TICK_MICROS = 1e6 / World.TICKS_PER_SECOND;
    private static final int BAR_WIDTH = 40;
    private static final int BAR_HEIGHT = 5;
    private static final int NUMBER_WIDTH = 32;
    private static final int TROUGH = 0xFF4D3D5C;

    private List<Sample> samples = new ArrayList<>();
    private int stepsLeft;

    private record Sample(String system, String phase, double micros) {}

    /** Systems are timed only while somebody asks, so the other pages cost the world nothing. */
    void step(View view, boolean shown) {
        if (!shown) {
            stepsLeft = 0;
        } else if (stepsLeft-- <= 0) {
            stepsLeft = SAMPLE_STEPS;
            samples = view.inspection().timings().stream()
                    .map(timing -> new Sample(timing.system(), timing.stage(), timing.microseconds()))
                    .sorted(Comparator.comparingDouble(Sample::micros).reversed())
                    .collect(Collectors.toCollection(ArrayList::new));
        }
    }

    void fill(Sheet sheet) {
        double total = samples.stream().mapToDouble(Sample::micros).sum();
        Label share =
                new Label(String.format(Locale.ROOT, "%.0f us, %.1f%% of a tick", total, 100 * total / TICK_MICROS));
        Element all = Sheet.pair(
                0, new Label(samples.size() + " systems").colour(Palette.ACCENT), share.colour(Palette.ACCENT));
        sheet.fact("total", all, "Running averages in microseconds, with the events that each system emits");
        if (total == 0) {
            sheet.note("Systems are timed while the world runs and this page is open.");
            return;
        }
        double most = samples.get(0).micros();
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            Label number = new Label(String.format(Locale.ROOT, "%.1f", sample.micros()))
                    .colour(Palette.GOOD)
                    .align(Align.RIGHT);
            Element row = Arrange.row(
                            Label.verbatim(sample.system()).width(0).grow(),
                            number.width(NUMBER_WIDTH),
                            bar(sample.micros() / most))
                    .gap(4);
            String about = String.format(
                    Locale.ROOT,
                    "%s, in %s: %.1f%% of the time",
                    sample.system(),
                    sample.phase(),
                    100 * sample.micros() / total);
            sheet.fact("system-" + (i + 1), row, about);
        }
    }

    private static Element bar(double share) {
        Element filled = Arrange.row().background(Palette.ACCENT.standard()).width((int) Math.ceil(share * BAR_WIDTH));
        return Arrange.row(filled.height(BAR_HEIGHT)).background(TROUGH).width(BAR_WIDTH);
    }
}
