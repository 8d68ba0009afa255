package dev.hotcart.menus.text;

import dev.hotcart.api.View;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Screen;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Whose belongings or controls a screen shows. */
public final class SeatChoice {
    private int seat = 1;

    public static int of(View view) {
        return Math.min(
                view.singleton(SeatChoice.class).seat, view.world().seating().seats());
    }

    public static void choose(View view, int seat) {
        view.singleton(SeatChoice.class).seat = seat;
    }

    /** A button that names the player, and goes on to the next of some seats. */
    public static MenuButton button(Screen screen, IntPredicate offered) {
        View view = screen.view();
        int seats = view.world().seating().seats();
        int now = of(view);
        return new MenuButton(
                "seat",
                screen.text("seat.player", now),
                () -> IntStream.range(now, now + seats)
                        .map(before -> before % seats + 1)
                        .filter(offered)
                        .findFirst()
                        .ifPresent(next -> choose(view, next)));
    }
}
