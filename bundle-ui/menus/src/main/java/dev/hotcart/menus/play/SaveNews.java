package dev.hotcart.menus.play;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Markup;

/** Tells the player that the game is being saved, or could not be saved or opened. An exported game shows no log. */
final class SaveNews {
    private static final int SAVING_STEPS = 90;
    private static final int UNSAVED_STEPS = 6 * World.TICKS_PER_SECOND;
    private static final int WIDTH = 280;
    private static final int MARGIN = 32;

    private int stepsLeft;
    private boolean unsaved;

    /** The slot that the save was meant for. */
    private int wanted;

    /** The key of the text that says what could not be done. */
    private String failure = "slots.unopened";

    private String reason = "";

    static void register(Registry registry) {
        registry.singleton(SaveNews.class, Scope.VIEW);
        registry.view("ageSaveNews", view -> of(view).stepsLeft = Math.max(0, of(view).stepsLeft - 1));
        Screen.extend(registry, Screen.HUD, screen -> of(screen.view()).showInCorner(screen));
        Screen.define(registry, "unopened", screen -> of(screen.view()).explain(screen));
    }

    static SaveNews of(View view) {
        return view.singleton(SaveNews.class);
    }

    void save(View view) {
        wanted = view.saves().current();
        unsaved = false;
        stepsLeft = SAVING_STEPS;
    }

    void failToSave() {
        unsaved = true;
        stepsLeft = UNSAVED_STEPS;
    }

    void failToOpen(View view, String why) {
        apologise(view, "slots.unopened", why);
    }

    void failToErase(View view, String why) {
        apologise(view, "slots.unerased", why);
    }

    private void apologise(View view, String what, String why) {
        failure = what;
        reason = why;
        view.singleton(Ui.class).open("unopened");
    }

    private void showInCorner(Screen screen) {
        if (stepsLeft > 0) {
            int slot = screen.view().saves().current();
            String saving =
                    slot == wanted || slot == 0 ? screen.text("slots.saving") : screen.text("slots.moved", slot);
            Label news = unsaved ? new Label(screen.text("slots.unsaved")).colour(Palette.WARNING) : Board.hint(saving);
            screen.into("bottom-right").add(news);
        }
    }

    private void explain(Screen screen) {
        int room = Math.min(WIDTH, screen.view().width()) - MARGIN;
        Board.show(
                screen,
                WIDTH,
                new Label(screen.text(failure)).wrap(room).align(Align.CENTRE),
                Arrange.column(Board.hint(Markup.escape(reason)).wrap(room)).padding(0, 4),
                Board.back(screen));
    }
}
