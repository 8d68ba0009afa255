package dev.hotcart.inspector;

import dev.hotcart.api.Past.Mark;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One drawing of the timeline: a caption, a line of swaps and faults, a line of events, and the plots. */
final class TimelineArt {
    static final int LANE = 6;
    private static final int CAPTION = 12;
    static final int HEAD = CAPTION + 2 * LANE + 1;

    private static final int BEFORE = Palette.DISABLED.standard();
    private static final int AFTER = Palette.ACCENT.standard();
    private static final int PLAYED = Palette.GOOD.standard();
    private static final int AHEAD = 0x402A72A0;

    private final View view;
    private final Desk desk;
    private final Dock dock;
    private final Timeline.Axis axis;
    private final Pen pen;
    private final Font font;
    private final long now;
    private final long end;

    /** The tick whose values are written out: the one under the mouse, or else the present one. */
    private final long read;

    TimelineArt(View view, Desk desk, Canvas window, int layer) {
        this.view = view;
        this.desk = desk;
        this.dock = Dock.of(view, desk);
        this.axis = desk.timeline.axis(view, dock);
        this.pen = window.screen(layer).clip(0, dock.timelineTop(), dock.gameWidth(), dock.timelineHeight());
        this.font = view.world().service(Fonts.class).font(Fonts.SMALL);
        this.now = view.world().tick();
        this.end = now + view.history().ahead();
        boolean pointed =
                desk.hasDevices() && dock.isOverTimeline(view.devices().window());
        this.read = pointed ? Math.min(end, desk.timeline.pointedAt(view, desk, dock)) : now;
    }

    /** How far below the strip's top a mark's line begins. */
    static int laneOf(Mark mark) {
        return mark.sort() == Mark.Sort.EVENT ? CAPTION + LANE : CAPTION;
    }

    void draw() {
        int top = dock.timelineTop();
        int below = dock.timelineHeight() - CAPTION;
        pen.tint(Sheet.PAPER).rectangle(0, top, dock.gameWidth(), dock.timelineHeight());
        pen.tint(Sheet.EDGE).rectangle(0, top, dock.gameWidth(), 1);
        pen.tint(Sheet.BAR).rectangle(0, top + CAPTION, dock.gameWidth(), 2 * LANE);
        pen.tint(AHEAD).rectangle(axis.x(now), top + CAPTION, axis.x(end) - axis.x(now), below);
        pen.tint(Palette.BUTTON_LIGHT.standard()).rectangle(axis.x(read), top + CAPTION, 1, below);
        pen.tint(Palette.FOCUS.standard()).rectangle(axis.x(now), top + CAPTION, 1, below);
        List<Mark> marks = desk.marks.between(view, axis.first(), end);
        for (Mark mark : marks) {
            int spread = mark.sort() == Mark.Sort.EVENT ? 0 : 1;
            pen.tint(Marks.colourOf(mark))
                    .rectangle(axis.x(mark.tick()) - spread, top + laneOf(mark) + 1, 1 + 2 * spread, LANE - 2);
        }
        caption(marks, top + 1);
        for (int i = 0; i < desk.plots.all.size(); i++) {
            plot(desk.plots.all.get(i), top + HEAD + i * dock.plotHeight());
        }
    }

    private void caption(List<Mark> marks, int y) {
        String here = marks.stream()
                .filter(mark -> mark.tick() == read && (read != now || view.isPaused()))
                .map(Marks::describe)
                .collect(Collectors.joining(", "));
        int x = Timeline.MARGIN;
        x += write("tick " + read + (desk.holding && read == now ? ", held" : ""), x, y, AFTER);
        write(here, x, y, Palette.TEXT.standard());
        if (here.isEmpty()) {
            double seconds = (double) (axis.last() - axis.first()) / World.TICKS_PER_SECOND;
            writeAtRight(String.format(Locale.ROOT, "%.0f s", seconds), y);
        }
    }

    private void plot(Plot plot, int top) {
        DoubleSummaryStatistics range = Stream.of(plot.played, plot.before, plot.after)
                .flatMapToDouble(
                        curve -> LongStream.rangeClosed(axis.first(), end).mapToDouble(curve::at))
                .filter(Double::isFinite)
                .summaryStatistics();
        pen.tint(Sheet.BAR).rectangle(0, top + dock.plotHeight() - 1, dock.gameWidth(), 1);
        curve(plot.played, PLAYED, range, top);
        curve(plot.before, BEFORE, range, top);
        curve(plot.after, AFTER, range, top);
        int x = Timeline.MARGIN;
        x += write(plot.path + " = " + plot.text(plot.played.at(read)), x, top, PLAYED);
        if (!Double.isNaN(plot.before.at(read)) || !Double.isNaN(plot.after.at(read))) {
            x += write("old " + plot.text(plot.before.at(read)), x, top, BEFORE);
            write("new " + plot.text(plot.after.at(read)), x, top, AFTER);
        } else if (plot.parting >= axis.first()) {
            x += write("old", x, top, BEFORE);
            write("new", x, top, AFTER);
        } else if (range.getMin() < range.getMax()) {
            String extremes = plot.text(range.getMin()) + " to " + plot.text(range.getMax());
            if (x + font.width(Markup.escape(extremes)) < dock.gameWidth() - Timeline.MARGIN) {
                writeAtRight(extremes, top);
            }
        }
    }

    /** Each column of pixels spans all the values that fall in it, so that a spike of one tick is never lost. */
    private void curve(Curve curve, int colour, DoubleSummaryStatistics range, int top) {
        int height = Math.max(1, dock.plotHeight() - font.lineHeight() - 4);
        int floor = top + dock.plotHeight() - 3;
        double extent = range.getMax() - range.getMin();
        int lastX = -1;
        int lastY = 0;
        pen.tint(colour);
        for (long tick = axis.first(); tick <= end; tick++) {
            double value = curve.at(tick);
            int x = Double.isNaN(value) ? -1 : axis.x(tick);
            int y = floor - (int) Math.round(height * (extent > 0 ? (value - range.getMin()) / extent : 0.5));
            if (x >= 0 && lastX < 0) {
                pen.rectangle(x, y, 1, 1);
            } else if (x >= 0 && (x != lastX || y != lastY)) {
                if (x > lastX + 1) {
                    pen.rectangle(lastX, lastY, x - lastX, 1);
                }
                pen.rectangle(x, Math.min(y, lastY), 1, Math.abs(y - lastY) + 1);
            }
            lastX = x;
            lastY = y;
        }
    }

    /** Returns how far on the next text may start. */
    private int write(String text, int x, int y, int colour) {
        String markup = Markup.escape(text);
        font.draw(pen, markup, x, y + font.guide(Guide.TOP), TextStyle.PLAIN.filled(colour));
        return font.width(markup) + 2 * Timeline.MARGIN;
    }

    private void writeAtRight(String text, int y) {
        TextStyle style = TextStyle.PLAIN.filled(Palette.DISABLED.standard()).aligned(Align.RIGHT, Guide.TOP);
        font.draw(pen, Markup.escape(text), dock.gameWidth() - Timeline.MARGIN, y + font.guide(Guide.TOP), style);
    }
}
