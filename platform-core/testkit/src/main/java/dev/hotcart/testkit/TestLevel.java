package dev.hotcart.testkit;

import dev.hotcart.api.level.Properties;
import dev.hotcart.runtime.text.Literals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds a Tiled map of objects alone. Positions are pixels. */
public final class TestLevel {
    private static final int TILE = 16;

    private final int columns;
    private final int rows;
    private final Map<String, Object> properties = new LinkedHashMap<>();
    private final List<Item> objects = new ArrayList<>();

    private record Item(Map<String, Object> attributes, Map<String, Object> properties, String shape) {}

    /** A map of this many 16 px tiles. */
    public TestLevel(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** Sets a property of the map. */
    public TestLevel property(String name, Object value) {
        properties.put(name, value);
        return this;
    }

    public TestLevel solid(double x, double y, double width, double height) {
        return box("solid", x, y, width, height);
    }

    public TestLevel point(String type, double x, double y) {
        return add(type, x, y, 0, 0, "<point/>");
    }

    public TestLevel box(String type, double x, double y, double width, double height) {
        return add(type, x, y, width, height, "");
    }

    public TestLevel ellipse(String type, double x, double y, double width, double height) {
        return add(type, x, y, width, height, "<ellipse/>");
    }

    /** Adds a polygon from the x and y of each corner. */
    public TestLevel polygon(String type, double... xy) {
        return add(type, xy[0], xy[1], 0, 0, "<polygon points=\"" + points(xy) + "\"/>");
    }

    public TestLevel polyline(String type, double... xy) {
        return add(type, xy[0], xy[1], 0, 0, "<polyline points=\"" + points(xy) + "\"/>");
    }

    /** Names the latest object. */
    public TestLevel named(String name) {
        latest().attributes().put("name", name);
        return this;
    }

    /** Turns the latest object clockwise around its position. */
    public TestLevel rotated(double degrees) {
        latest().attributes().put("rotation", degrees);
        return this;
    }

    /** Sets a property of the latest object. Objects have the ids 1, 2, 3 and so on, for a {@link Properties.Reference}. */
    public TestLevel with(String name, Object value) {
        latest().properties().put(name, value);
        return this;
    }

    private Item latest() {
        return objects.get(objects.size() - 1);
    }

    private TestLevel add(String type, double x, double y, double width, double height, String shape) {
        Map<String, Object> attributes = new TreeMap<>(
                Map.of("id", objects.size() + 1, "type", type, "x", x, "y", y, "width", width, "height", height));
        objects.add(new Item(attributes, new LinkedHashMap<>(), shape));
        return this;
    }

    private static String points(double[] xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> Literals.of(xy[2 * i] - xy[0]) + "," + Literals.of(xy[2 * i + 1] - xy[1]))
                .collect(Collectors.joining(" "));
    }

    /** The map as a {@code .tmx} file holds it. */
    public String xml() {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append(open(
                "map",
                new TreeMap<>(Map.of(
                        "orientation",
                        "orthogonal",
                        "width",
                        columns,
                        "height",
                        rows,
                        "tilewidth",
                        TILE,
                        "tileheight",
                        TILE))));
        xml.append(list(properties)).append("\n<objectgroup name=\"objects\">\n");
        objects.forEach(item -> xml.append(open("object", item.attributes()))
                .append(list(item.properties()))
                .append(item.shape())
                .append("</object>\n"));
        return xml.append("</objectgroup>\n</map>\n").toString();
    }

    private static String list(Map<String, Object> properties) {
        StringBuilder xml = new StringBuilder("<properties>");
        properties.forEach((name, value) -> {
            Object written = value instanceof Properties.Reference reference ? reference.id() : value;
            xml.append(open("property", new TreeMap<>(Map.of("name", name, "type", typeOf(value), "value", written))))
                    .append("</property>");
        });
        return properties.isEmpty() ? "" : xml + "</properties>";
    }

    private static String typeOf(Object value) {
        if (value instanceof Number) {
            return value instanceof Double || value instanceof Float ? "float" : "int";
        }
        if (value instanceof Properties.Reference) {
            return "object";
        }
        return value instanceof Boolean ? "bool" : "string";
    }

    private static String open(String element, Map<String, Object> attributes) {
        return attributes.entrySet().stream()
                .map(attribute -> " " + attribute.getKey() + "=\"" + escape(attribute.getValue()) + "\"")
                .collect(Collectors.joining("", "<" + element, ">"));
    }

    private static String escape(Object value) {
        String text = value instanceof Double number ? Literals.of(number) : value.toString();
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;")
                .replace("\n", "&#10;");
    }
}
