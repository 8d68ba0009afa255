package dev.hotcart.menus.play;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.life.GameOver;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScreenTitle;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import java.util.List;

/** The two ways that a game stops: the game-over screen, and the ending with its credits. */
final class Endings {
    static final String GAME_OVER = "game-over";

    private static final int GAME_OVER_WIDTH = 160;
    private static final int CREDITS_WIDTH = 250;
    private static final int CREDITS_HEIGHT = 126;

    /** What the heading, the time and the buttons need, in pixels. */
    private static final int ROOM_AROUND_CREDITS = 90;

    private static final int ROOM_FOR_THE_HAND = 16;
    private static final int STEPS_PER_PIXEL = 4;
    private static final int BLOOD = 0xC035102B;
    private static final int NEARLY_OPAQUE = 0xD0FFFFFF;

    /** How far the credits have rolled. */
    static final class CreditRoll {
        int steps;

        /** The view's cuts when they began. A new level, a load or a rewind leaves the ending behind. */
        int cuts;
    }

    private Endings() {}

    static void register(Registry registry) {
        registry.singleton(CreditRoll.class, Scope.VIEW);
        registry.watch(
                "gameOver",
                GameOver.class,
                (view, over) -> view.singleton(Ui.class).open(GAME_OVER));
        Screen.define(registry, GAME_OVER, Endings::gameOver);
        Screen.define(registry, "ending", Endings::ending);
        Finish.register(registry);
    }

    private static void gameOver(Screen screen) {
        View view = screen.view();
        Progress progress = view.singleton(Progress.class);
        screen.whenOpened(() -> progress.survey(view)).onBack(() -> {}).backdrop(BLOOD);
        if (!progress.isAttended(view)) {
            // Nobody is there to choose, so the level starts again by itself, as it does with no menus.
            screen.unpaused();
        }
        Arrange main = Arrange.column();
        int slot = view.saves().current();
        if (progress.slots.stream().anyMatch(each -> each.number() == slot && !each.isEmpty())) {
            main.add(screen.button("last-save", () -> {
                progress.load(view, slot);
                Progress.giveSecondChance(view);
            }));
        }
        main.add(screen.button("restart", () -> {
            progress.restart(view);
            Progress.giveSecondChance(view);
        }));
        screen.add(
                new ScreenTitle(screen.text("heading.game-over")).colour(Palette.WARNING),
                Board.entries(main, Playing.leave(screen)).width(GAME_OVER_WIDTH));
    }

    private static void ending(Screen screen) {
        View view = screen.view();
        CreditRoll roll = view.singleton(CreditRoll.class);
        screen.whenOpened(() -> {
            view.singleton(Progress.class).survey(view);
            roll.steps = 0;
            roll.cuts = view.cuts();
        });
        screen.onBack(() -> {})
                .backdrop(screen.colour(Palette.INK) & NEARLY_OPAQUE)
                .eachStep(() -> {
                    roll.steps++;
                    if (roll.cuts != view.cuts()) {
                        screen.ui().close();
                    }
                });
        String time = Results.clock(view.world().tick());
        screen.add(
                new ScreenTitle(screen.text("heading.ending")),
                credits(screen, roll.steps / STEPS_PER_PIXEL),
                Board.hint(screen.text("ending.time", time)),
                Arrange.row(screen.button("play-on", screen.ui()::close), Playing.leave(screen))
                        .gap(ROOM_FOR_THE_HAND));
        screen.highlight("to-title");
    }

    /** The lines roll up their window, and rest once they are all in it or the last one is. */
    private static Element credits(Screen screen, int rolled) {
        Font font = screen.font(Fonts.MEDIUM);
        int width = Math.min(CREDITS_WIDTH, screen.view().width());
        String name = Markup.coloured(screen.colour(Palette.ACCENT), Title.name(screen));
        List<String> lines = font.wrap(screen.text("ending.credits", name), width - 2);
        int height = Math.max(
                font.lineHeight(), Math.min(CREDITS_HEIGHT, screen.view().height() - ROOM_AROUND_CREDITS));
        int spare = height - lines.size() * font.lineHeight();
        int offset = Math.max(Math.min(spare / 2, spare), height / 3 - rolled);
        TextStyle style =
                new TextStyle(screen.colour(Palette.TEXT), screen.colour(Palette.INK), Align.CENTRE, Guide.TOP);
        return new Picture(width, height, (pen, left, top) -> {
            pen.clip(left, top, width, height);
            font.draw(pen, String.join("\n", lines), left + width / 2.0, top + offset + font.guide(Guide.TOP), style);
        });
    }
}
