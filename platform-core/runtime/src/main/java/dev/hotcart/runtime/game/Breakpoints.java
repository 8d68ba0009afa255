package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The conditions that pause the game in the tick that makes them true. Each does so once. */
public final class Breakpoints {
    private static final Logger LOG = LoggerFactory.getLogger(Breakpoints.class);

    private final List<Breakpoint> waiting = new ArrayList<>();

    private static final class Breakpoint {
        final String text;
        final BooleanSupplier condition;
        boolean held;

        Breakpoint(String text, BooleanSupplier condition) {
            this.text = text;
            this.condition = condition;
            this.held = condition.getAsBoolean();
        }
    }

    public void add(String text, BooleanSupplier condition) {
        Breakpoint breakpoint = new Breakpoint(text, condition);
        waiting.add(breakpoint);
        if (breakpoint.held) {
            LOG.info("{} holds already, so the game pauses when it next becomes true", text);
        }
    }

    public List<String> list() {
        return waiting.stream().map(breakpoint -> breakpoint.text).toList();
    }

    /** Cancels one, by its place in the list from 1. */
    public void cancel(int number) {
        if (number < 1 || number > waiting.size()) {
            throw new Problem("there is no condition " + number + "; until, with nothing after it, lists them");
        }
        waiting.remove(number - 1);
    }

    public void clear() {
        waiting.clear();
    }

    /** Whether the tick that has just run has made one true. */
    boolean areHit(long tick) {
        boolean hit = false;
        for (int i = waiting.size() - 1; i >= 0; i--) {
            Breakpoint breakpoint = waiting.get(i);
            boolean holds = breakpoint.condition.getAsBoolean();
            if (holds && !breakpoint.held) {
                LOG.info("Paused at tick {}, as {}; resume goes on", tick, breakpoint.text);
                waiting.remove(i);
                hit = true;
            }
            breakpoint.held = holds;
        }
        return hit;
    }
}
