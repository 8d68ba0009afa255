package dev.hotcart.inspector;

import dev.hotcart.api.Past.Change;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import java.util.ArrayList;
import java.util.List;

/** The page that says who changed a value. Its answers stay as they are while the world is moved from one to another. */
final class Why {
    /** The command that asks, which is also the one that opens a page. A failure then shows as a notice. */
    private static final String ASK = "inspector";

    private static final int MOST_CHANGES = 20;

    private String path = "";
    private long asked;
    private long tick;

    /** Whether the ticks that the answers tell of have been replaced, by a load or by playing on from an earlier one. */
    private boolean stale;

    private final List<Answer> answers = new ArrayList<>();

    private record Answer(long tick, String part, String change, String trail) {
        static Answer of(Change change) {
            return new Answer(
                    change.tick(),
                    change.part(),
                    (Numbers.brief(change.before()) + " to " + Numbers.brief(change.after())).replaceAll("\\R", " "),
                    String.join(" < ", change.trail()));
        }
    }

    static void request(View view, String path) {
        view.request(ASK, Page.WHY.id(), path);
    }

    void ask(View view, String wanted) {
        List<Change> changes = view.past().why(wanted, MOST_CHANGES);
        path = wanted;
        asked = view.world().tick();
        tick = asked;
        stale = false;
        answers.clear();
        changes.forEach(change -> answers.add(Answer.of(change)));
    }

    void step(View view, Desk desk) {
        long now = view.world().tick();
        if (now != tick && !answers.isEmpty() && !stale) {
            long latest = answers.get(0).tick();
            stale = Timeline.hasJustBegun(view)
                    || (tick < latest
                            && now > tick
                            && !desk.holding
                            && view.history().ahead() == 0);
        }
        tick = now;
    }

    void fill(Sheet sheet) {
        if (path.isEmpty()) {
            sheet.note("Click a value on the Entity page to learn who changed it.");
            return;
        }
        View view = sheet.view;
        String value = Plots.valueOf(view, path).replaceAll("\\R", " ");
        Element title = Sheet.pair(
                0,
                Label.verbatim(path).colour(Palette.ACCENT),
                Label.verbatim(Numbers.brief(value)).colour(Palette.GOOD));
        sheet.add(Arrange.row(title.grow()).padding(3, 0));
        sheet.add(Arrange.row(
                        sheet.button(
                                "plot",
                                sheet.desk.plots.has(path) ? "No plot" : "Plot",
                                "Shows this value on the timeline, or takes it off",
                                () -> view.request(Inspector.PLOT, path)),
                        sheet.button("set", "Set", "Types a new value", () -> sheet.desk.edit.open(path, path, value)),
                        sheet.button("again", "Ask again", "It was asked at tick " + asked, () -> request(view, path)),
                        sheet.holdButton())
                .padding(3, 1));
        if (answers.isEmpty()) {
            sheet.note("It had not changed in the history before tick " + asked + ".");
        } else if (stale) {
            sheet.note("The game has since gone another way. Ask again.");
        }
        for (int i = 0; i < answers.size(); i++) {
            row(sheet, "answer-" + (i + 1), answers.get(i));
        }
    }

    private void row(Sheet sheet, String id, Answer answer) {
        long now = sheet.view.world().tick();
        boolean kept = !stale && answer.tick() >= now - sheet.view.history().behind();
        Element upper = Sheet.pair(
                0,
                Label.verbatim(answer.tick() + " " + answer.part())
                        .colour(answer.tick() == now ? Palette.ACCENT : Palette.TEXT),
                Label.verbatim(answer.change()).colour(Palette.GOOD));
        Element trail = Label.verbatim(answer.trail())
                .wrap(Math.max(1, sheet.width() - 12 - Sheet.INDENT))
                .colour(Palette.QUIET);
        Element both = Arrange.column(
                        upper, Arrange.row(Sheet.indent(Sheet.INDENT), trail).gap(0))
                .gap(0)
                .padding(0, 1);
        sheet.add(new MenuButton(id, both, () -> Timeline.seek(sheet.view, sheet.desk, answer.tick()))
                .enabled(kept)
                .flat());
        sheet.explain(
                id,
                answer.part() + " changed it from " + answer.change(),
                Sheet.key(Button.ENTER, "Go to tick " + answer.tick()));
    }
}
