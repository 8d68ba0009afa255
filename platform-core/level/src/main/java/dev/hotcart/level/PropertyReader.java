package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads custom properties, and the defaults that their classes give them. */
final class PropertyReader {
    /** Up to here a double holds every whole number. */
    private static final double LARGEST_INT = 0x1p53;

    private final Reading reading;
    private final ProjectClasses classes;
    private final Map<Node, Properties> defaults = new HashMap<>();
    private int depth;

    PropertyReader(Reading reading, ProjectClasses classes) {
        this.reading = reading;
        this.classes = classes;
    }

    /** The properties written on a node itself. */
    Properties own(Node owner) {
        return members(owner, null);
    }

    /** The properties of a map, layer or tileset, over the defaults of its class. */
    Properties withDefaults(Node owner, String use) {
        return merge(own(owner), defaults(owner.label("class"), use), owner);
    }

    Properties defaults(String className, String use) {
        return defaults(classes.find(className, use));
    }

    /** Inheritance copies values, so a small file could otherwise ask for any amount of memory. */
    Properties merge(Properties above, Properties below, Node owner) {
        if (!above.names().isEmpty()) {
            reading.spend(Limit.PROPERTIES, below.names().size(), owner);
        }
        return above.over(below);
    }

    /** The last property of a name, which is the one that counts. */
    static @Nullable Node find(Node owner, String name) {
        Node found = null;
        for (Node property : written(owner)) {
            found = property.label("name").strip().equalsIgnoreCase(name) ? property : found;
        }
        return found;
    }

    private static List<Node> written(Node owner) {
        List<Node> found = new ArrayList<>();
        for (Node child : owner.children()) {
            if (child.tag().equals("properties")) {
                found.addAll(child.children("property"));
            }
        }
        return Ldtk.withoutEmptyFields(found);
    }

    private Properties defaults(@Nullable Node type) {
        if (type == null) {
            return Properties.NONE;
        }
        if (!defaults.containsKey(type)) {
            defaults.put(type, Properties.NONE); // A class that holds itself ends here.
            defaults.put(type, own(type));
        }
        return defaults.getOrDefault(type, Properties.NONE);
    }

    private Properties members(Node owner, @Nullable Node type) {
        List<Node> written = written(owner);
        if (written.isEmpty()) {
            return Properties.NONE;
        }
        Limit.NESTING.check(++depth, owner::problem);
        Map<String, Object> values = new LinkedHashMap<>();
        for (Node property : written) {
            String name = property.label("name").strip();
            values.put(name, value(property, name, type == null ? null : find(type, name)));
        }
        depth--;
        return new Properties(values);
    }

    /** A member of a class in JSON has no type, so it takes that of its declaration in the project. */
    private Object value(Node node, String name, @Nullable Node declaration) {
        Node typed = declaration != null && !node.has("type") && node.has(JsonNodes.APPARENT_TYPE) ? declaration : node;
        String apparent = node.text(JsonNodes.APPARENT_TYPE, "string");
        String type = typed.text("type", apparent);
        String text = node.attributes().getOrDefault("value", node.content());
        boolean nests = type.equals("class") || type.equals("list");
        if ((apparent.equals("class") || apparent.equals("list")) ? !type.equals(apparent) : nests && !text.isBlank()) {
            throw wrong(node, name, text, "of its type, " + Node.quote(type));
        }
        return switch (type) {
            case "class" -> instance(node, classes.find(typed.label("propertytype"), "property"));
            case "list" ->
                node.children("item").stream()
                        .map(item -> value(item, name, null))
                        .toList();
            case "file" -> node.source().fromMap(text);
            case "int", "float", "bool", "color", "object" -> text.isBlank() ? "" : scalar(node, name, type, text);
            default -> text;
        };
    }

    private Properties instance(Node node, @Nullable Node type) {
        Properties set = members(node, type);
        return merge(set, defaults(type), node);
    }

    private static Object scalar(Node node, String name, String type, String text) {
        return switch (type) {
            case "int" -> whole(node, name, text, LARGEST_INT, "a whole number");
            case "object" ->
                new Properties.Reference((int) whole(node, name, text, Integer.MAX_VALUE, "an object's id"));
            case "float" -> Numerals.decimal(text).orElseThrow(() -> wrong(node, name, text, "a number such as 1.5"));
            case "color" ->
                new Properties.Colour(
                        Numerals.colour(text).orElseThrow(() -> wrong(node, name, text, "a colour such as #ff8800")));
            default ->
                switch (text.strip().toLowerCase(Locale.ROOT)) {
                    case "true", "1" -> true;
                    case "false", "0" -> false;
                    default -> throw wrong(node, name, text, "true or false");
                };
        };
    }

    private static long whole(Node node, String name, String text, double largest, String expected) {
        double value = Numerals.decimal(text).orElse(Double.NaN);
        if (value != Math.rint(value) || Math.abs(value) > largest) {
            throw wrong(node, name, text, expected);
        }
        return (long) value;
    }

    private static Problem wrong(Node node, String name, String text, String expected) {
        return node.problem("property " + Node.quote(name) + " is " + Node.quote(text) + ", but must be " + expected);
    }
}
