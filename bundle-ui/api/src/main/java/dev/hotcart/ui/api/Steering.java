package dev.hotcart.ui.api;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.View;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.show.UiSound;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of an open screen: input acts on it, then the focus, the lists and the hand settle on what is there now. */
final class Steering {
    private static final int WHEEL_PIXELS = 24;

    private final View view;
    private final Ui ui;
    private boolean quiet;

    /** Whether a list should scroll to the focus. The mouse can reach only what is in sight already. */
    private boolean revealing;

    Steering(View view, Ui ui) {
        this.view = view;
        this.ui = ui;
    }

    void step() {
        if (ui.isSettled()) {
            takeInput();
        }
        while (ui.isOpen() && !settle()) {
            ui.close();
        }
        if (!ui.isOpen()) {
            ui.hand.follow(null);
        }
    }

    private void takeInput() {
        boolean back = ui.presses.pressed(Actions.BACK) || ui.presses.pressed(Actions.PAUSE);
        String focusBefore = ui.focus;
        Screen screen = new Screen(view, ui, ui.screen);
        screen.stepping = true;
        screen.goingBack = back;
        quiet = screen.built().isPlain();
        revealing = !ui.focus.equals(focusBefore);
        if (screen.goingBack && ui.isSettled()) {
            sound("menu-back");
            ui.close();
        } else if (!back && ui.isSettled()) {
            obeyKeys(screen);
            obeyMouse(screen);
        }
    }

    private void obeyKeys(Screen screen) {
        MenuButton focused = screen.find(ui.focus);
        if (focused == null) {
            return;
        }
        if (ui.presses.pressed(Actions.CONFIRM)) {
            activate(focused);
            return;
        }
        Stream.of(Side.values())
                .filter(side -> ui.presses.repeated(side.action))
                .findFirst()
                .ifPresent(side -> move(screen, focused, side));
    }

    private void move(Screen screen, MenuButton focused, Side side) {
        revealing = true;
        if (side.isSideways() && focused.adjuster != null) {
            act(focused.id, button -> requireNonNull(button.adjuster).accept(side.sign));
            sound("menu-move");
        } else {
            focusOn(Navigation.next(screen.buttons(), focused, side));
        }
    }

    private void obeyMouse(Screen screen) {
        Pointer pointer = ui.pointer;
        if (!ui.isSettled()) {
            return;
        }
        if (pointer.dragged.isEmpty() && (pointer.moved || pointer.clicked)) {
            screen.buttons().stream().filter(pointer::isOver).findFirst().ifPresent(this::pointAt);
        }
        MenuButton dragged = screen.find(pointer.dragged);
        Element track = dragged == null ? null : dragged.track();
        if (track != null && (pointer.moved || pointer.clicked)) {
            double fraction = Math.round(100.0 * (pointer.x - track.x) / (track.width - 1)) / 100.0;
            act(pointer.dragged, button -> button.drag(fraction));
        }
        int pixels = view.isCapturedByAnother() ? 0 : (int) (-view.devices().wheel() * WHEEL_PIXELS);
        if (pixels != 0) {
            screen.root.visit(element -> {
                if (element instanceof ScrollList list && list.contains(pointer.x, pointer.y)) {
                    ui.scrollTo(list, list.scrolledBy(pixels));
                }
            });
        }
    }

    private void pointAt(MenuButton button) {
        focusOn(button);
        Element track = button.track();
        if (ui.pointer.clicked && track != null && ui.pointer.x >= track.x) {
            ui.pointer.dragged = button.id;
        } else if (ui.pointer.clicked) {
            activate(button);
        }
    }

    private void focusOn(MenuButton button) {
        if (!button.id.equals(ui.focus)) {
            ui.focus = button.id;
            sound("menu-move");
        }
    }

    private void activate(MenuButton button) {
        sound("menu-confirm");
        ui.hand.press();
        act(button.id, again -> again.action.run());
        revealing = true;
    }

    private void act(String id, Consumer<MenuButton> task) {
        Screen screen = new Screen(view, ui, ui.screen);
        screen.errand = new Screen.Errand(id, task);
        view.world().run(screen);
    }

    /** Returns false if no running bundle defines the screen. */
    private boolean settle() {
        if (!ui.isSettled()) {
            ui.screen = Survey.of(view, ui).meaning(ui.screen, ui.opener);
        }
        Screen screen = new Screen(view, ui, ui.screen);
        screen.opening = !ui.isSettled();
        ui.settled = ui.screen;
        if (!screen.built().defined) {
            if (screen.opening) {
                ui.mistakeIn(view, ui.screen).ifPresent(ui::warn);
            }
            return false;
        }
        if (screen.opening) {
            ui.presses.spend();
        }
        ui.pausing = screen.pausing;
        MenuButton focused = focused(screen);
        if (focused != null) {
            ScrollList list = focused.list;
            if (list != null && (revealing || screen.opening)) {
                ui.scrollTo(list, list.revealing(focused));
                screen.layOut(0);
            }
            ui.focusIndex = screen.buttons().indexOf(focused);
        }
        ui.focus = focused == null ? Ui.NONE : focused.id;
        ui.hand.follow(focused == null || focused.list == null || focused.list.shows(focused) ? focused : null);
        return true;
    }

    private @Nullable MenuButton focused(Screen screen) {
        List<MenuButton> buttons = screen.buttons();
        MenuButton named = screen.find(ui.focus.equals(Ui.NONE) ? screen.firstFocus : ui.focus);
        return named != null || buttons.isEmpty()
                ? named
                : buttons.get(Math.max(0, Math.min(ui.focusIndex, buttons.size() - 1)));
    }

    private void sound(String name) {
        if (!quiet) {
            view.world().run(new UiSound(view, name));
        }
    }
}
