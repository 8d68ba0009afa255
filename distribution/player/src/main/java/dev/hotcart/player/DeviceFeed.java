package dev.hotcart.player;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.WindowArea;
import dev.hotcart.desktop.Inputs;
import dev.hotcart.runtime.view.DeviceState;
import java.util.Map;
import java.util.Optional;

/** Hands the window's input to the engine's devices. */
public record DeviceFeed(DeviceState devices) implements Inputs {
    @Override
    public void button(Button button, boolean down) {
        devices.button(button, down);
    }

    @Override
    public void axis(Axis axis, double value) {
        devices.tilt(axis, value);
    }

    @Override
    public void typed(int codePoint) {
        devices.type(codePoint);
    }

    @Override
    public void labels(Map<Button, String> labels) {
        devices.label(labels);
    }

    @Override
    public void mouse(int x, int y) {
        devices.point(x, y);
    }

    @Override
    public void wheel(double turns) {
        devices.turn(turns);
    }

    @Override
    public void window(WindowArea area) {
        devices.point(area);
    }

    @Override
    public Optional<Inputs> pad(int number) {
        return Optional.of(new DeviceFeed(devices.pad(number)));
    }
}
