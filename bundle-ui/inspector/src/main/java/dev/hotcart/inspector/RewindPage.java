package dev.hotcart.inspector;

import dev.hotcart.api.History;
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
import java.util.Locale;

/** The timeline. Moving along it holds the world still, because a new tick would replace the rewound ones. */
final class RewindPage {
    private static final String TIMELINE = "timeline";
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
                .onConfirm(this::holdOrResume)
                .link(Side.DOWN, "hold")
                .height(13));
        sheet.explain(
                TIMELINE,
                "Drag to go back, or to replay the same inputs under the present code",
                Sheet.sideways("10 ticks") + Sheet.key(Button.ENTER, sheet.desk.holding ? "Resume" : "Hold"));
    }

    private void addButtons() {
        Element hold = new MenuButton("hold", sheet.desk.holding ? "Resume" : "Hold", this::holdOrResume);
        sheet.explain("hold", "Resuming plays on from here, and forgets the ticks ahead", "");
        sheet.add(Arrange.row(
                        jump("start", "Oldest", -past), hold.width(0).grow().height(12), jump("end", "Latest", future))
                .padding(3, 1));
        sheet.add(Arrange.row(
                        jump("second-back", "-1 s", -SECOND),
                        jump("tick-back", "-1 tick", -1),
                        jump("tick-on", "+1 tick", 1),
                        jump("second-on", "+1 s", SECOND))
                .padding(3, 1));
    }

    private Element jump(String id, String label, long ticks) {
        sheet.explain(
                id,
                ticks < 0 ? "Goes back in time" : "Replays the rewound inputs under the present code and tunables",
                "");
        return new MenuButton(id, label, () -> move(ticks)).width(0).grow().height(12);
    }

    private void holdOrResume() {
        sheet.desk.holding = !sheet.desk.holding;
    }

    private void move(long ticks) {
        long possible = Math.max(-past, Math.min(future, ticks));
        sheet.desk.holding = true;
        if (possible != 0) {
            sheet.view.request(possible < 0 ? "rewind" : "replay", String.valueOf(Math.abs(possible)));
        }
    }
}
