package dev.hotcart.runtime.view;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import dev.hotcart.api.host.WindowArea;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The devices as one step sees them. The window reports changes whenever they come, and they are queued so that each
 * press and each release lasts at least one step, however short the tap or slow the display.
 */
public final class DeviceState implements Devices {
    private static final Set<Button> MODIFIERS = Set.copyOf(EnumSet.range(Button.LEFT_SHIFT, Button.RIGHT_ALT));

    private static final Double AT_REST = 0.0;

    private final Deque<Change> changes = new ArrayDeque<>();
    private final Set<Button> down = EnumSet.noneOf(Button.class);
    private final Set<Button> changed = EnumSet.noneOf(Button.class);
    private final List<Button> pressed = new ArrayList<>();
    private final List<Button> pressedView = Collections.unmodifiableList(pressed);
    private final Map<Axis, Double> axes = new EnumMap<>(Axis.class);
    private final Typing typing = new Typing();

    private Map<Button, String> labels = Map.of();
    private final Map<Integer, DeviceState> pads = new HashMap<>();
    private final List<DeviceState> eachPad = new ArrayList<>();

    /** Where the picture's corner lay in the level when it was last drawn, and how much it was enlarged. */
    private double cameraLeft;

    private double cameraTop;
    private double zoom = 1;

    private String typed = "";
    private int mouseX = -1;
    private int mouseY = -1;
    private WindowArea window = WindowArea.HEADLESS;
    private double turning;
    private double wheel;

    private record Change(Button button, boolean down) {}

    /** One pad by itself, numbered from 1. What it does is also reported here, where all pads are as one. */
    public DeviceState pad(int number) {
        DeviceState pad = pads.get(number);
        if (pad == null) {
            pad = new DeviceState();
            pads.put(number, pad);
            eachPad.add(pad);
        }
        return pad;
    }

    void aim(double left, double top, double scale) {
        cameraLeft = left;
        cameraTop = top;
        zoom = scale;
    }

    public void button(Button button, boolean isDown) {
        changes.add(new Change(button, isDown));
        typing.note(button, isDown);
    }

    public void tilt(Axis axis, double value) {
        axes.put(axis, value);
    }

    public void type(int codePoint) {
        typing.type(codePoint);
    }

    public void label(Map<Button, String> ofKeys) {
        labels = ofKeys;
    }

    @Override
    public String label(Button key) {
        return labels.getOrDefault(key, "");
    }

    public void point(int x, int y) {
        mouseX = x;
        mouseY = y;
    }

    public void point(WindowArea area) {
        window = area;
    }

    public void turn(double turns) {
        turning += turns;
    }

    /** Moves on to the next step, and returns whether any button has changed. */
    boolean advance() {
        pressed.clear();
        changed.clear();
        while (!changes.isEmpty()
                && !endsChord(changes.element())
                && !changed.contains(changes.element().button())
                && typing.admit(changes.element().button(), changes.element().down())) {
            Change change = changes.remove();
            changed.add(change.button());
            if (!change.down()) {
                down.remove(change.button());
            } else if (down.add(change.button())) {
                pressed.add(change.button());
            }
        }
        typed = typing.take();
        wheel = turning;
        turning = 0;
        boolean any = !changed.isEmpty();
        for (int i = 0; i < eachPad.size(); i++) {
            any |= eachPad.get(i).advance();
        }
        return any;
    }

    /** A modifier that was down for one of this step's presses stays down until the next step. */
    private boolean endsChord(Change change) {
        return !change.down() && !pressed.isEmpty() && MODIFIERS.contains(change.button());
    }

    /** Forgets the presses and the text, so that a view that runs again in the same step does not act on them twice. */
    void spend() {
        pressed.clear();
        typed = "";
        wheel = 0;
    }

    @Override
    public boolean held(Button button) {
        return down.contains(button);
    }

    @Override
    public List<Button> pressed() {
        return pressedView;
    }

    @Override
    public String typed() {
        return typed;
    }

    @Override
    public double axis(Axis axis) {
        return switch (axis) {
            case POINTER_X -> cameraLeft + mouseX / zoom;
            case POINTER_Y -> cameraTop + mouseY / zoom;
            default -> axes.getOrDefault(axis, AT_REST);
        };
    }

    @Override
    public int mouseX() {
        return mouseX;
    }

    @Override
    public int mouseY() {
        return mouseY;
    }

    @Override
    public double wheel() {
        return wheel;
    }

    @Override
    public WindowArea window() {
        return window;
    }
}
