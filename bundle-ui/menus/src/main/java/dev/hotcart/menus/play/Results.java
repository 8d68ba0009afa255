package dev.hotcart.menus.play;

import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.UiSound;
import dev.hotcart.basics.api.signal.Tally;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScreenTitle;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The screen {@code tally}: the time and the finds of the level that has just been left, counted up line by line. */
@Named("tallyScreen")
final class Results {
    static final String SCREEN = "tally";

    private static final int WIDTH = 190;
    private static final int ICON_WIDTH = 18;
    private static final int ROW_HEIGHT = 17;
    private static final int STEPS_PER_ROW = 36;

    /** Each line rests for the first steps of its turn. */
    private static final int REST = 12;

    private static final int STEPS_PER_BLIP = 4;

    private String level = "";
    private long ticks;
    private final List<Line> lines = new ArrayList<>();
    private int steps;

    /** The view's cuts when it opened. A load or a rewind leaves it behind. */
    private int cuts;

    private record Line(String name, String sheet, String animation, int count, int total) {}

    static void register(Registry registry) {
        registry.singleton(Results.class, Scope.VIEW);
        registry.watch(
                "noteTally",
                Tally.class,
                (view, tally) -> view.singleton(Results.class).take(view, tally));
        Screen.define(
                registry,
                SCREEN,
                screen -> screen.view().singleton(Results.class).build(screen));
        registry.want(Sheets.tags("time", "idle"));
    }

    /** Minutes and seconds. */
    static String clock(long ticks) {
        long seconds = ticks / World.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** It opens only for a person, so that a script or a recording runs on from level to level. */
    private void take(View view, Tally tally) {
        level = Progress.idOf(tally.level);
        ticks = tally.ticks;
        lines.clear();
        tally.rows()
                .forEach(
                        row -> lines.add(new Line(row.name(), row.sheet(), row.animation(), row.count(), row.total())));
        if (view.singleton(Progress.class).isAttended(view)) {
            view.singleton(Ui.class).open(SCREEN);
        }
    }

    private int lastStep() {
        return lines.size() * STEPS_PER_ROW;
    }

    private void build(Screen screen) {
        // A first press finishes the counting, so that a late jump does not close the screen unread.
        Runnable proceed = () -> {
            if (steps < lastStep()) {
                steps = lastStep();
            } else {
                screen.ui().close();
            }
        };
        screen.whenOpened(() -> {
                    steps = 0;
                    cuts = screen.view().cuts();
                })
                .eachStep(() -> step(screen))
                .onBack(proceed);
        Arrange rows = Arrange.column(row(screen, "time", Picture.of(screen, "time", "idle"), new Label(clock(ticks))))
                .gap(0);
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            int count = countedOf(i);
            Label amount = new Label(line.total > 0 ? count + " / " + line.total : Integer.toString(count))
                    .colour(line.total > 0 && count >= line.total ? Palette.GOOD : Palette.TEXT);
            rows.add(row(screen, line.name, Picture.of(screen, line.sheet, line.animation, 0), amount));
        }
        screen.add(
                new ScreenTitle(Progress.titleOf(screen, level)),
                Board.hint(screen.text("heading.tally")),
                Arrange.column(rows, screen.button("continue", proceed))
                        .gap(5)
                        .panel()
                        .width(Math.min(WIDTH, screen.width() - 8)));
    }

    private static Element row(Screen screen, String name, Element icon, Label amount) {
        String words = screen.view().world().service(Strings.class).name(screen.view(), SCREEN, name);
        return Arrange.row(
                        icon.width(ICON_WIDTH),
                        new Label(words).colour(Palette.QUIET).grow(),
                        amount)
                .gap(5)
                .padding(3, 0)
                .height(ROW_HEIGHT);
    }

    private int countedOf(int index) {
        int counting = STEPS_PER_ROW - REST;
        int done = Math.max(0, Math.min(counting, steps - index * STEPS_PER_ROW - REST));
        return (int) ((long) lines.get(index).count * done / counting);
    }

    private void step(Screen screen) {
        View view = screen.view();
        if (cuts != view.cuts()) {
            screen.ui().close();
        } else if (steps < lastStep()) {
            int index = steps++ / STEPS_PER_ROW;
            if (steps % STEPS_PER_BLIP == 0 && countedOf(index) > 0) {
                view.world().run(new UiSound(view, "dialogue-blip"));
            }
        }
    }
}
