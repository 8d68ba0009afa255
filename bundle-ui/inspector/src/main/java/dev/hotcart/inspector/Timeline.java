package dev.hotcart.inspector;

import dev.hotcart.api.History;
import dev.hotcart.api.Past.Mark;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.api.host.WindowArea;
import java.util.Comparator;

/** The strip under the game: which ticks it shows, and what the mouse does on it. {@link TimelineArt} draws it. */
final class Timeline {
    static final int MARGIN = 4;
    private static final int SHORTEST_SPAN = World.TICKS_PER_SECOND;
    private static final int LONGEST_SPAN = 61 * World.TICKS_PER_SECOND;

    /** How many pixels from a mark the mouse may be, and still mean it. */
    private static final int SLACK = 2;

    /** How many ticks are shown. */
    int span = 10 * World.TICKS_PER_SECOND;

    private boolean dragging;
    private int draggedX;

    /** Whether history is new, as after a load, so that what is remembered of any tick is of another game. */
    static boolean hasJustBegun(View view) {
        History history = view.history();
        return history.behind() + history.ahead() <= 1;
    }

    /** Goes to a tick, or as near as history allows, and holds the world there. */
    static void seek(View view, Desk desk, long tick) {
        History history = view.history();
        long now = view.world().tick();
        long possible = Math.max(now - history.behind(), Math.min(now + history.ahead(), tick));
        desk.holding = true;
        if (possible != now) {
            view.request("seek", String.valueOf(possible));
        }
    }

    /** Ticks laid along the strip. */
    record Axis(long first, long last, int width) {
        int x(long tick) {
            return MARGIN + (int) Math.round((double) (tick - first) * width / (last - first));
        }

        long tick(int x) {
            return Math.max(first, Math.min(last, first + Math.round((double) (x - MARGIN) * (last - first) / width)));
        }
    }

    /** It ends at the latest tick, and reaches back far enough to show the present one. */
    Axis axis(View view, Dock dock) {
        long first = firstTick(view);
        long last = view.world().tick() + view.history().ahead();
        return new Axis(first, Math.max(first + span, last), Math.max(1, dock.gameWidth() - 2 * MARGIN - 1));
    }

    long firstTick(View view) {
        History history = view.history();
        long now = view.world().tick();
        return Math.max(now - history.behind(), Math.min(now, now + history.ahead() - span));
    }

    /** The tick that the mouse means: that of a mark on the line that it is on, if one is near. */
    long pointedAt(View view, Desk desk, Dock dock) {
        WindowArea mouse = view.devices().window();
        Axis axis = axis(view, dock);
        long tick = axis.tick(mouse.mouseX());
        int down = mouse.mouseY() - dock.timelineTop();
        return desk.marks.between(view, axis.tick(mouse.mouseX() - SLACK), axis.tick(mouse.mouseX() + SLACK)).stream()
                .filter(mark -> down >= TimelineArt.laneOf(mark) && down < TimelineArt.laneOf(mark) + TimelineArt.LANE)
                .min(Comparator.comparing(Marks::isSlow).thenComparingLong(near -> Math.abs(near.tick() - tick)))
                .map(Mark::tick)
                .orElse(tick);
    }

    void obey(View view, Desk desk) {
        Devices devices = view.devices();
        Dock dock = Dock.of(view, desk);
        boolean over = dock.isOverTimeline(devices.window());
        int x = devices.window().mouseX();
        dragging &= devices.held(Button.MOUSE_LEFT);
        if (over && devices.pressed().contains(Button.MOUSE_LEFT)) {
            dragging = true;
            seek(view, desk, pointedAt(view, desk, dock));
        } else if (dragging && x != draggedX) {
            seek(view, desk, axis(view, dock).tick(x));
        } else if (over && devices.wheel() != 0) {
            span = (int) Math.max(SHORTEST_SPAN, Math.min(LONGEST_SPAN, span * Math.pow(2, -devices.wheel() / 2)));
        }
        draggedX = x;
    }
}
