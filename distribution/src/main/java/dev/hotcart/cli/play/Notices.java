package dev.hotcart.cli.play;

import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.log.LogLine;
import dev.hotcart.runtime.log.Logging;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.event.Level;

/** Shows swaps, refusals, rollbacks and other warnings along the foot of the window for a few seconds. It needs no bundle, since the
 * one that has just failed may be the UI. */
final class Notices implements AutoCloseable {
    private static final int STEPS_SHOWN = 7 * World.TICKS_PER_SECOND;
    private static final int MOST = 3;
    private static final int LONGEST = 300;

    private final Deque<Notice> shown = new ArrayDeque<>();
    private final Logging.Subscription subscription = Logging.listen(this::add);
    private long steps;

    private record Notice(String text, int colour, long until) {}

    private synchronized void add(LogLine line) {
        boolean news = line.level() == Level.INFO && line.source().equals("hotcart");
        if (news || line.level() == Level.WARN || line.level() == Level.ERROR) {
            int grave = line.level() == Level.ERROR ? Panel.ERROR : Panel.WARNING;
            String text = line.message().lines().findFirst().orElse("");
            shown.addFirst(new Notice(
                    text.substring(0, Math.min(text.length(), LONGEST)),
                    news ? Panel.NEWS : grave,
                    steps + (news ? STEPS_SHOWN / 2 : STEPS_SHOWN)));
            if (shown.size() > MOST) {
                shown.removeLast();
            }
        }
    }

    synchronized void step() {
        steps++;
        if (!shown.isEmpty()) {
            shown.removeIf(notice -> notice.until() <= steps);
        }
    }

    /** @param clearance the height to leave free below them */
    synchronized void draw(Canvas canvas, int clearance) {
        int above = clearance;
        for (Notice notice : shown) {
            above += Panel.bottom(canvas, List.of(notice.text()), above, notice.colour());
        }
    }

    @Override
    public void close() {
        subscription.close();
    }
}
