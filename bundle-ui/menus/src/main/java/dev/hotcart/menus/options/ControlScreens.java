package dev.hotcart.menus.options;

import dev.hotcart.api.Names;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Seating;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.menus.map.WorldMap;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.SeatChoice;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.Slider;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list of actions with their buttons, and the screen that waits for a new button. */
final class ControlScreens {
    private static final String REBIND = "rebind";
    private static final int WIDTH = 290;
    private static final int PROMPT_WIDTH = 220;
    private static final int KEYS_WIDTH = 96;
    private static final int PAD_WIDTH = 48;
    private static final double MOST_DEAD_ZONE = 0.4;
    private static final int PATIENCE = 5 * World.TICKS_PER_SECOND;

    /** The keys of the time machine, the inspector and the window. */
    private static final Set<Button> RESERVED = Set.copyOf(EnumSet.range(Button.F1, Button.F12));

    /** The action that waits for a button. */
    static final class Rebinding {
        String action = "";
        int stepsLeft;
    }

    private ControlScreens() {}

    static void register(Registry registry) {
        registry.singleton(Rebinding.class, Scope.VIEW);
        Screen.define(registry, "controls", ControlScreens::list);
        Screen.define(registry, REBIND, ControlScreens::prompt);
        registry.view(
                        "captureButton",
                        view -> view.capture(view.singleton(Ui.class).screen().equals(REBIND)))
                .last()
                .after("drive");
    }

    /** Where two bundles have an action of one name, each is shown with its bundle's. */
    private static String nameOf(Screen screen, String action) {
        Strings strings = screen.view().world().service(Strings.class);
        String bare = Names.bare(action);
        if (bare.equals(action) || strings.find(screen.view(), "action." + action) != null) {
            return strings.name(screen.view(), "action", action);
        }
        String bundle = action.substring(0, action.indexOf(':'));
        return strings.name(screen.view(), "action", bare) + " (" + Markup.escape(bundle) + ")";
    }

    private static void list(Screen screen) {
        View view = screen.view();
        Layout layout = Layout.of(view, SeatChoice.of(view));
        ScrollList rows = new ScrollList("actions");
        layout.actions().stream()
                .filter(action -> !action.equals(WorldMap.NAME) || WorldMap.isInAWorld(view))
                .forEach(action -> rows.add(row(screen, layout, action)));
        rows.add(deadZone(screen));
        // The rows go by their actions' names, and one of those is back.
        MenuButton back = new MenuButton("controls:back", screen.label("back"), screen.ui()::close);
        MenuButton reset = new MenuButton(
                "controls:reset",
                screen.label("reset"),
                () -> layout.actions().forEach(action -> view.request("bind", seated(view, action))));
        Element note = Stream.concat(Stream.of(screen.ui().focus()), layout.actions().stream())
                .flatMap(action -> conflict(screen, layout, action).stream())
                .findFirst()
                .map(warning -> Board.hint(warning).colour(Palette.WARNING))
                .orElseGet(() -> Board.hint(screen.text("controls.note")));
        Element leaving = Arrange.row(back.width(0).grow(), reset.width(0).grow());
        if (view.world().seating().isShared()) {
            Element whose = Arrange.row(
                    SeatChoice.button(screen, seat -> true).width(0).grow(),
                    pad(screen).width(0).grow());
            Board.show(screen, WIDTH, whose, rows, note.height(14), leaving);
        } else {
            Board.show(screen, WIDTH, rows, note.height(14), leaving);
        }
    }

    private static String seated(View view, String action) {
        return SeatChoice.of(view) + ":" + action;
    }

    private static MenuButton pad(Screen screen) {
        View view = screen.view();
        int seat = SeatChoice.of(view);
        int pad = view.pad(seat);
        return new MenuButton(
                "controls:pad",
                pad == 0 ? screen.text("seat.no-pad") : screen.text("seat.pad", pad),
                () -> view.request("pad", String.valueOf(seat), String.valueOf((pad + 1) % (Seating.MOST_SEATS + 1))));
    }

    private static Slider deadZone(Screen screen) {
        View view = screen.view();
        int seat = SeatChoice.of(view);
        return new Slider(
                "controls:dead-zone",
                screen.text("seat.dead-zone"),
                view.deadZone(seat) / MOST_DEAD_ZONE,
                share -> view.request("dead-zone", String.valueOf(seat), String.valueOf(share * MOST_DEAD_ZONE)));
    }

    private static Optional<String> conflict(Screen screen, Layout layout, String action) {
        return layout.of(action).stream()
                .flatMap(button -> layout.rivals(action, button).stream()
                        .map(rival -> screen.text(
                                "controls.conflict",
                                Markup.glyph(screen.view().devices(), button),
                                nameOf(screen, action),
                                nameOf(screen, rival))))
                .findFirst();
    }

    private static MenuButton row(Screen screen, Layout layout, String action) {
        boolean clashes = conflict(screen, layout, action).isPresent();
        Label name = new Label(nameOf(screen, action) + (clashes ? " !" : ""));
        Element content = Arrange.row(
                name.colour(clashes ? Palette.WARNING : Palette.TEXT).grow(),
                glyphs(screen, layout.of(action), false).width(KEYS_WIDTH),
                glyphs(screen, layout.of(action), true).width(PAD_WIDTH));
        return new MenuButton(action, content, () -> {
                    Rebinding rebinding = screen.view().singleton(Rebinding.class);
                    rebinding.action = action;
                    rebinding.stepsLeft = PATIENCE;
                    screen.ui().open(REBIND);
                })
                .flat();
    }

    private static Label glyphs(Screen screen, List<Button> buttons, boolean ofPad) {
        return new Label(buttons.stream()
                .filter(button -> button.isOfPad() == ofPad)
                .map(button -> Markup.glyph(screen.view().devices(), button))
                .collect(Collectors.joining(" ")));
    }

    private static void prompt(Screen screen) {
        Rebinding rebinding = screen.view().singleton(Rebinding.class);
        screen.eachStep(() -> listen(screen, rebinding));
        int seconds = (rebinding.stepsLeft + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND;
        screen.add(Arrange.column(
                        new Label(screen.text("controls.press")).align(Align.CENTRE),
                        new Label(nameOf(screen, rebinding.action))
                                .font(Fonts.LARGE)
                                .colour(Palette.ACCENT)
                                .align(Align.CENTRE),
                        Board.hint(screen.text("controls.wait", seconds)))
                .gap(6)
                .panel()
                .width(PROMPT_WIDTH));
    }

    private static void listen(Screen screen, Rebinding rebinding) {
        View view = screen.view();
        Optional<Button> pressed = view.devices().pressed().stream()
                .filter(button -> !RESERVED.contains(button))
                .findFirst();
        pressed.filter(button -> !cancels(button, rebinding.action)).ifPresent(button -> {
            Stream<String> buttons = Layout.of(view, SeatChoice.of(view)).with(rebinding.action, button).stream()
                    .map(Button::name);
            view.request(
                    "bind",
                    Stream.concat(Stream.of(seated(view, rebinding.action)), buttons)
                            .toArray(String[]::new));
        });
        if (pressed.isPresent() || --rebinding.stepsLeft <= 0) {
            screen.ui().close();
        }
    }

    private static boolean cancels(Button button, String action) {
        boolean isWayOut = action.equals(Actions.PAUSE) || action.equals(Actions.BACK);
        return button == Button.MOUSE_LEFT || (button == Button.ESCAPE && !isWayOut);
    }
}
