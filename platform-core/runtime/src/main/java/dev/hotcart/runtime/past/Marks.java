package dev.hotcart.runtime.past;

import dev.hotcart.api.Past;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The moments of history that a timeline marks. */
public final class Marks {
    private static final int MOST = 500;

    private final Deque<Past.Mark> marks = new ArrayDeque<>();
    private long latest;

    public void add(long tick, Past.Mark.Sort sort, String text) {
        marks.add(new Past.Mark(tick, sort, text));
        latest = Math.max(latest, tick);
        if (marks.size() > MOST) {
            marks.remove();
        }
    }

    /** Forgets a future that will not come again. */
    public void dropAfter(long tick) {
        if (latest > tick) {
            marks.removeIf(mark -> mark.tick() > tick);
            latest = tick;
        }
    }

    public List<Past.Mark> since(long tick) {
        return marks.stream()
                .filter(mark -> mark.tick() >= tick)
                .sorted(Comparator.comparingLong(Past.Mark::tick))
                .toList();
    }
}
