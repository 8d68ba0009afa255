package dev.hotcart.inspector;

import dev.hotcart.api.Call;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Devices;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** F2 opens and closes the inspector, and F3 lends the devices to the game while it stays in sight. */
@Component
public final class Inspector implements Cartridge {
    static final String SCREEN = "inspector";
    static final String PLOT = "inspector-plot";
    private static final int LAYER = Layers.HUD + 2000;

    private final Picker picker = new Picker();

    @Override
    public void register(Registry registry) {
        registry.singleton(Desk.class, Scope.VIEW);
        Screen.define(registry, SCREEN, screen -> new Sheet(screen).build());
        registry.command("inspector PAGE [ENTITY]", Inspector::openByCommand);
        registry.command(PLOT + " PATH", Inspector::plot);
        registry.view("drive", this::drive).first();
        registry.draw("show", this::draw).last();
    }

    private void drive(View view) {
        Desk desk = view.singleton(Desk.class);
        List<Button> pressed = view.devices().pressed();
        if (pressed.contains(Button.F2) && desk.isOpen() && !desk.watching) {
            desk.ui.closeAll();
        } else if (pressed.contains(Button.F2)) {
            desk.open(view, desk.page);
        } else if (pressed.contains(Button.F3) && desk.isOpen()) {
            desk.watching = !desk.watching;
        } else if (desk.hasDevices()) {
            obey(view, desk);
        }
        if (desk.isOpen()) {
            desk.notices.step(view, desk.page != Page.CONSOLE);
            desk.census.step(view, desk);
            desk.times.step(view, desk.page == Page.TIME);
        }
        desk.why.step(view, desk);
        desk.plots.step(view, desk);
        desk.marks.step(view, desk);
        desk.holding &= desk.hasDevices();
        view.capture(desk.hasDevices());
        view.pause(desk.holding);
    }

    private void obey(View view, Desk desk) {
        Devices devices = view.devices();
        boolean editing = desk.edit.isOpen();
        boolean typing = desk.page == Page.CONSOLE;
        int turn = Keys.turn(devices);
        if (editing) {
            desk.edit.step(view);
        } else if (turn != 0 && !(typing && desk.console.wantsTab())) {
            desk.show(desk.page.after(turn));
        } else if (typing) {
            desk.console.step(view);
        } else if (desk.page.isSearched()) {
            desk.search.step(view, desk);
        } else if (desk.page == Page.ENTITY) {
            EntityPage.obeyKeys(view, desk);
        }
        desk.timeline.obey(view, desk);
        if (devices.pressed().contains(Button.MOUSE_LEFT) && Dock.isMouseOverGame(view)) {
            picker.pick(view, desk);
        }
        desk.ui.step(view, (same, action) -> !editing && Keys.isDown(devices, action, desk.page));
    }

    private void draw(View view, Canvas canvas) {
        Desk desk = view.singleton(Desk.class);
        picker.note(canvas);
        if (desk.isOpen()) {
            picker.draw(view, desk, canvas);
            Dock.of(view, desk).placeGame(canvas);
            new TimelineArt(view, desk, canvas.window(), LAYER).draw();
            desk.ui.draw(view, canvas.window(), LAYER);
        }
    }

    private static void plot(View view, Call call) {
        Desk desk = view.singleton(Desk.class);
        desk.plots.toggle(view, call.text(0));
        desk.open(view, desk.page);
    }

    private static void openByCommand(View view, Call call) {
        Desk desk = view.singleton(Desk.class);
        if (call.text(0).equalsIgnoreCase(Ui.NONE)) {
            desk.ui.closeAll();
            return;
        }
        Page page = Page.named(call.text(0));
        if (call.arguments().size() > 1 && page == Page.WHY) {
            desk.why.ask(view, call.text(1));
        } else if (call.arguments().size() > 1) {
            desk.select(view, call.entity(1));
        }
        desk.open(view, page);
    }
}
