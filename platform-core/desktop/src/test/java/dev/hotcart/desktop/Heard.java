package dev.hotcart.desktop;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Writes down the input that it is given. */
class Heard implements Inputs {
    /** Such as {@code +SPACE}, {@code -SPACE} and {@code wheel 1.0}. */
    final List<String> events = new CopyOnWriteArrayList<>();

    final Map<Axis, Double> axes = new ConcurrentHashMap<>();
    final StringBuffer text = new StringBuffer();
    volatile Map<Button, String> labels = Map.of();
    volatile List<Integer> mouse = List.of(0, 0);

    @Override
    public void button(Button button, boolean down) {
        events.add((down ? "+" : "-") + button);
    }

    @Override
    public void axis(Axis axis, double value) {
        axes.put(axis, value);
    }

    @Override
    public void typed(int codePoint) {
        text.appendCodePoint(codePoint);
    }

    @Override
    public void labels(Map<Button, String> ofKeys) {
        labels = ofKeys;
    }

    @Override
    public void mouse(int x, int y) {
        mouse = List.of(x, y);
    }

    @Override
    public void wheel(double turns) {
        events.add("wheel " + turns);
    }
}
