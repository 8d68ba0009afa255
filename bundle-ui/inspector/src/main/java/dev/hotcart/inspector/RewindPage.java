package dev.hotcart.inspector;

import dev.hotcart.api.History;
import dev.hotcart.api.Past.Mark;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Side;
import dev.hotcart.ui.api.Slider;
import dev.hotcart.ui.api.font.Align;
import java.util.List;
import java.util.Locale;

/** The controls of history, its plots and its marks. Moving in time holds the world still, because a new tick would replace the rewound ones. */
final class RewindPage {
    private static final String TIMELINE = "timeline";
    private static final int MOST_MARKS = 50;
    private static final int SECOND = World.TICKS_PER_SECOND;

    private final Sheet sheet;

    /** How many ticks can be rewound, and replayed. */
    private final long past;

    private final long future;

    private RewindPage(Sheet sheet) {
        History history = sheet.view.history();
        this.sheet = sheet;
        this.past = history.behind();
        this.future = history.ahead();
    }

    static void fill(Sheet sheet) {
        RewindPage page = new RewindPage(sheet);
        page.addReadings();
        page.addTimeline();
        page.addButtons();
        page.addPlots();
        page.addMarks();
    }

    private static String seconds(long ticks) {
        return String.format(Locale.ROOT, "%.1f s", (double) ticks / SECOND);
    }

    private void addReadings() {
        String now = "tick " + sheet.view.world().tick() + (sheet.desk.holding ? ", held" : "");
        sheet.add(Arrange.row(
                        new Label(seconds(past) + " behind")
                                .colour(Palette.QUIET)
                                .width(0)
                                .grow(),
                        new Label(now).colour(Palette.ACCENT),
                        new Label(seconds(future) + " ahead")
                                .colour(Palette.QUIET)
                                .align(Align.RIGHT)
                                .width(0)
                                .grow())
                .padding(3, 0));
    }

    private void addTimeline() {
        long length = past + future;
        double now = length == 0 ? 1 : (double) past / length;
        sheet.add(new Slider(
                        TIMELINE, track -> Arrange.row(track.grow()), now, to -> move(Math.round(to * length) - past))
                .onAdjust(by -> move((long) by * SECOND / 6))
                .onConfirm(() -> sheet.desk.holdOrResume(sheet.view))
                .link(Side.DOWN, "hold")
                .height(13));
        sheet.explain(
                TIMELINE,
                "Drag to go back, or to replay the same inputs under the present code",
                Sheet.sideways("10 ticks") + Sheet.key(Button.ENTER, sheet.desk.holding ? "Resume" : "Hold"));
    }

    private void addButtons() {
        sheet.add(Arrange.row(jump("start", "Oldest", -past), sheet.holdButton(), jump("end", "Latest", future))
                .padding(3, 1));
        sheet.add(Arrange.row(
                        jump("second-back", "-1 s", -SECOND),
                        jump("tick-back", "-1 tick", -1),
                        jump("tick-on", "+1 tick", 1),
                        jump("second-on", "+1 s", SECOND))
                .padding(3, 1));
    }

    private Element jump(String id, String label, long ticks) {
        return sheet.button(
                id,
                label,
                ticks < 0 ? "Goes back in time" : "Replays the rewound inputs under the present code and tunables",
                () -> move(ticks));
    }

    private void addPlots() {
        List<Plot> plots = sheet.desk.plots.all;
        if (plots.isEmpty()) {
            sheet.note("To plot a value, press P on it on the Entity page.");
        }
        for (Plot plot : plots) {
            String id = "plot:" + plot.path;
            Label parting = new Label(plot.parting < 0 ? "plotted" : "differs from tick " + plot.parting)
                    .colour(plot.parting < 0 ? Palette.DISABLED : Palette.ACCENT);
            Element row = Sheet.pair(0, Label.verbatim(plot.path).colour(Palette.GOOD), parting);
            sheet.add(new MenuButton(id, row, () -> Why.request(sheet.view, plot.path)).flat());
            sheet.explain(
                    id,
                    "After a change, grey is what was played and gold is what the same inputs give now",
                    Sheet.key(Button.ENTER, "Why"));
        }
    }

    /** Swaps, faults, edits and slow ticks, newest first. */
    private void addMarks() {
        List<Mark> marks = sheet.view.past().marks();
        for (int i = 1; i <= Math.min(marks.size(), MOST_MARKS); i++) {
            Mark mark = marks.get(marks.size() - i);
            Label text =
                    Label.verbatim(mark.tick() + " " + Marks.describe(mark)).colour(Marks.colourOf(mark));
            Element row = Arrange.row(text.width(0).grow());
            sheet.add(
                    new MenuButton("mark-" + i, row, () -> Timeline.seek(sheet.view, sheet.desk, mark.tick())).flat());
            sheet.explain("mark-" + i, Marks.describe(mark), Sheet.key(Button.ENTER, "Go to tick " + mark.tick()));
        }
    }

    private void move(long ticks) {
        long possible = Math.max(-past, Math.min(future, ticks));
        sheet.desk.holding = true;
        if (possible != 0) {
            sheet.view.request(possible < 0 ? "rewind" : "replay", String.valueOf(Math.abs(possible)));
        }
    }
}
