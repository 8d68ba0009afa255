package dev.hotcart.inspector;

import dev.hotcart.api.Past.Sample;
import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The values that are plotted. They are read as the world ticks, even while the inspector is closed, since no replay could give
 * them once their code has been swapped. Only the ticks that the view did not see are asked of the past.
 */
final class Plots {
    static final int MOST = 4;

    /** A dragged tunable changes in every step, so a comparison waits for this many quiet ones. */
    private static final int SETTLING_STEPS = 10;

    /** A seek under new code may play this many ticks again, from the keyframe before its target. */
    private static final int REPLAYED_TICKS = World.TICKS_PER_SECOND;

    final List<Plot> all = new ArrayList<>();
    private long tick;
    private int cuts;
    private int revision;

    /** The steps until the old and new code are compared, or 0 if they have been. */
    private int settling;

    boolean has(String path) {
        return all.stream().anyMatch(plot -> plot.path.equals(path));
    }

    /** Starts or stops plotting a path. One too many takes the place of the oldest. A path with no history is a {@link Problem}. */
    void toggle(View view, String path) {
        if (all.removeIf(plot -> plot.path.equals(path))) {
            return;
        }
        Plot plot = Plot.of(path);
        fill(view, plot, Curve.TICKS);
        if (all.isEmpty()) {
            tick = view.world().tick();
            cuts = view.cuts();
            revision = view.revision();
            settling = 0;
        } else if (all.size() == MOST) {
            all.remove(0);
        }
        all.add(plot);
    }

    void step(View view, Desk desk) {
        if (all.isEmpty()) {
            return;
        }
        long now = view.world().tick();
        if (cuts != view.cuts() || now < tick || now > tick + 1) {
            catchUp(view, (int) Math.min(Curve.TICKS, Math.max(REPLAYED_TICKS, now - tick)));
        }
        all.forEach(plot -> plot.note(now, valueOf(view, plot.path)));
        tick = now;
        cuts = view.cuts();
        if (revision != view.revision()) {
            revision = view.revision();
            settling = SETTLING_STEPS;
        } else if (settling > 0 && desk.isOpen() && --settling == 0) {
            compare(view, view.history().ahead() > 0 ? 0 : desk.timeline.span);
        }
    }

    static String valueOf(View view, String path) {
        try {
            return view.inspection().value(path);
        } catch (Problem gone) {
            return Plot.NONE;
        }
    }

    private void catchUp(View view, int ticks) {
        for (Plot plot : all) {
            if (Timeline.hasJustBegun(view)) {
                plot.played.clear();
                plot.forgetComparison();
            }
            try {
                fill(view, plot, ticks);
            } catch (Problem nowhere) {
                for (int i = 0; i < ticks; i++) {
                    plot.note(view.world().tick() - i, Plot.NONE);
                }
            }
        }
    }

    private static void fill(View view, Plot plot, int ticks) {
        for (Sample sample : view.past().trace(List.of(plot.path), ticks)) {
            plot.note(sample.tick(), sample.values().get(0));
        }
    }

    private void compare(View view, int ticks) {
        List<Sample> anew =
                view.past().retrace(all.stream().map(plot -> plot.path).toList(), ticks);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).compare(anew, i);
        }
    }
}
