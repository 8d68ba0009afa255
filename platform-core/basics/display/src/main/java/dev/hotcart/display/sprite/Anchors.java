package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Data;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The first of a sprite's slices that has a pivot gives its anchor. Each key holds until the next one's frame. */
final class Anchors {
    private final NavigableMap<Integer, Point> points = new TreeMap<>();

    private record Point(double x, double y) {}

    private Anchors() {}

    static Anchors of(List<Aseprite.Slice> slices) {
        Anchors anchors = new Anchors();
        for (int i = 0; i < slices.size() && anchors.points.isEmpty(); i++) {
            for (Aseprite.Key key : slices.get(i).keys()) {
                Aseprite.Pivot pivot = key.pivot();
                if (pivot != null) {
                    anchors.points.put(
                            key.frame(), new Point((double) key.x() + pivot.x(), (double) key.y() + pivot.y()));
                }
            }
        }
        return anchors;
    }

    /** The same from the slices of an export. */
    static Anchors exported(List<Data> slices) {
        Anchors anchors = new Anchors();
        for (int i = 0; i < slices.size() && anchors.points.isEmpty(); i++) {
            for (Data key : slices.get(i).get("keys").items()) {
                if (key.get("pivot").isPresent()) {
                    anchors.points.put(key.get("frame").integer(0), new Point(along(key, "x"), along(key, "y")));
                }
            }
        }
        return anchors;
    }

    private static double along(Data key, String axis) {
        return key.get("bounds").get(axis).number() + key.get("pivot").get(axis).number();
    }

    /** Anchors the frame that has this number in Aseprite's timeline, counted from 0. */
    Frame apply(Frame frame, int number) {
        Map.Entry<Integer, Point> key = points.floorEntry(number);
        return key == null
                ? frame
                : frame.anchoredAt(key.getValue().x(), key.getValue().y());
    }
}
