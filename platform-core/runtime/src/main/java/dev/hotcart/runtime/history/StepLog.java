package dev.hotcart.runtime.history;

import java.util.ArrayList;
import java.util.List;

/** The steps since the oldest keyframe. After a rewind, those beyond the cursor are a future that can be replayed. */
final class StepLog {
    private final ArrayList<Step> steps = new ArrayList<>();

    /** The position of the first step that is kept. */
    private long start;

    private long cursor;

    long cursor() {
        return cursor;
    }

    void seek(long position) {
        cursor = position;
    }

    Step at(long position) {
        return steps.get((int) (position - start));
    }

    long start() {
        return start;
    }

    List<Step> between(long from, long to) {
        return List.copyOf(steps.subList((int) (from - start), (int) (to - start)));
    }

    boolean hasFuture() {
        return cursor < start + steps.size();
    }

    List<Step> future() {
        return between(cursor, start + steps.size());
    }

    long ticksAhead() {
        return steps.stream()
                .skip(cursor - start)
                .filter(Step.Tick.class::isInstance)
                .count();
    }

    /** Adds a step at the cursor, and keeps the future after it. */
    void insert(Step step) {
        steps.add((int) (cursor++ - start), step);
    }

    /** Drops the step at the cursor. */
    void skip() {
        steps.remove((int) (cursor - start));
    }

    void dropFuture() {
        while (hasFuture()) {
            steps.remove(steps.size() - 1);
        }
    }

    void dropBefore(long position) {
        // Shifting by hand, where subList would allocate in a steady tick.
        int dropped = (int) (position - start);
        for (int i = dropped; dropped > 0 && i < steps.size(); i++) {
            steps.set(i - dropped, steps.get(i));
        }
        for (int i = 0; i < dropped; i++) {
            steps.remove(steps.size() - 1);
        }
        start = position;
    }

    void clear() {
        steps.clear();
        start = 0;
        cursor = 0;
    }

    /** The position just before the tick that lies this many back, and so after the edits that preceded it. */
    long ticksBack(long ticks) {
        long position = cursor;
        for (long left = ticks; left > 0; ) {
            position--;
            if (at(position) instanceof Step.Tick) {
                left--;
            }
        }
        return position;
    }

    /** The position that lies this many ticks ahead, after the edits that followed the last of them. */
    long ticksOn(long ticks) {
        long position = cursor;
        for (long left = ticks;
                position < start + steps.size() && (left > 0 || at(position) instanceof Step.Edit);
                position++) {
            if (at(position) instanceof Step.Tick) {
                left--;
            }
        }
        return position;
    }
}
