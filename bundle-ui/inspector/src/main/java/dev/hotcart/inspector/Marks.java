package dev.hotcart.inspector;

import dev.hotcart.api.Past.Mark;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.ui.api.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The marks of the timeline. Events are found by replay, so they are looked for when the world stands still, and otherwise only
 * once a second on the Rewind page.
 */
final class Marks {
    private static final int STILL_STEPS = 3;

    private final List<Mark> events = new ArrayList<>();

    /** The ticks whose events are known: after the first, up to the last. */
    private long first;

    private long last;
    private long tick;
    private int cuts;
    private int still;

    static int colourOf(Mark mark) {
        return switch (mark.sort()) {
            case EVENT -> Palette.QUIET.standard();
            case EDIT -> Palette.TEXT.standard();
            case SWAP -> Palette.FOCUS_LIGHT.standard();
            case FAULT -> Palette.WARNING.standard();
            case SLOW -> Palette.ACCENT.standard();
        };
    }

    /** Slow ticks come in crowds, so they give way to the other marks. */
    static boolean isSlow(Mark mark) {
        return mark.sort() == Mark.Sort.SLOW;
    }

    static String describe(Mark mark) {
        String text = mark.text().lines().findFirst().orElse("");
        return mark.sort() == Mark.Sort.EVENT ? text : mark.sort().name().toLowerCase(Locale.ROOT) + ": " + text;
    }

    void step(View view, Desk desk) {
        long now = view.world().tick();
        if (cuts != view.cuts() && Timeline.hasJustBegun(view)) {
            forgetAfter(-1);
        } else if (now > tick && !desk.holding) {
            // Play has taken the place of any rewound ticks.
            forgetAfter(tick);
        }
        still = now == tick ? Math.min(still + 1, STILL_STEPS) : 0;
        tick = now;
        cuts = view.cuts();
        boolean due = still == STILL_STEPS || (desk.page == Page.REWIND && now - last >= World.TICKS_PER_SECOND);
        if (desk.isOpen() && due) {
            lookBack(view, desk.timeline.firstTick(view));
        }
    }

    private void lookBack(View view, long wanted) {
        if (wanted < first || wanted > last) {
            first = wanted;
            forgetAfter(-1);
        }
        if (tick > last) {
            events.removeIf(event -> event.tick() < tick - Curve.TICKS);
            events.addAll(view.past().events((int) (tick - last)));
            last = tick;
        }
    }

    private void forgetAfter(long kept) {
        if (last > kept) {
            events.removeIf(event -> event.tick() > kept);
        }
        last = Math.max(first, Math.min(last, kept));
    }

    /** Those of some ticks: slow ticks, then swaps, faults and edits, then events. */
    List<Mark> between(View view, long from, long to) {
        return Stream.concat(view.past().marks().stream(), events.stream())
                .filter(mark -> mark.tick() >= from && mark.tick() <= to)
                .sorted(Comparator.comparing(Marks::isSlow).reversed())
                .toList();
    }
}
