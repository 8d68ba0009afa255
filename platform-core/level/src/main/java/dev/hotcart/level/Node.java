package dev.hotcart.level;

import dev.hotcart.api.Problem;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element of a Tiled file, which knows where it was written. An empty attribute counts as an absent one. */
final class Node {
    /** Positions and sizes stay within this, so that no sum or product of them overflows. */
    static final int FARTHEST = 1_000_000_000;

    private static final int LONGEST_QUOTE = 60;
    private static final Set<String> LANDMARKS =
            Set.of("object", "layer", "objectgroup", "imagelayer", "group", "tile", "tileset", "class");

    private final Source source;
    private final int line;
    private final String tag;
    private final @Nullable Node parent;
    private final int depth;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Node> children = new ArrayList<>();
    private String content = "";
    private int @Nullable [] gids;

    /** Makes a file's root. */
    Node(Source source, int line, String tag) {
        this(source, line, tag, null);
    }

    private Node(Source source, int line, String tag, @Nullable Node parent) {
        this.source = source;
        this.line = line;
        this.tag = tag;
        this.parent = parent;
        this.depth = parent == null ? 1 : parent.depth + 1;
    }

    /** Appends a child and returns it. */
    Node add(String childTag, int childLine) {
        Limit.NESTING.check(depth + 1L, cause -> source.problem(childLine, cause));
        Node child = new Node(source, childLine, childTag, this);
        children.add(child);
        return child;
    }

    Node add(String childTag) {
        return add(childTag, line);
    }

    void set(String name, Object value) {
        attributes.put(name, value.toString());
    }

    void setContent(String content) {
        this.content = content;
    }

    void setGids(int[] gids) {
        this.gids = gids;
    }

    Source source() {
        return source;
    }

    String tag() {
        return tag;
    }

    Map<String, String> attributes() {
        return attributes;
    }

    /** The text between the tags. */
    String content() {
        return content;
    }

    /** Cells that were listed one by one, which are too many to be nodes of their own. */
    int @Nullable [] gids() {
        return gids;
    }

    List<Node> children() {
        return children;
    }

    List<Node> children(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    @Nullable
    Node child(String childTag) {
        for (Node child : children) {
            if (child.tag.equals(childTag)) {
                return child;
            }
        }
        return null;
    }

    boolean has(String name) {
        return !text(name).isEmpty();
    }

    String text(String name) {
        return attributes.getOrDefault(name, "");
    }

    String text(String name, String ifAbsent) {
        return has(name) ? text(name) : ifAbsent;
    }

    /** A name that code compares, so its accents are composed in one way. */
    String label(String name) {
        return Normalizer.normalize(text(name), Normalizer.Form.NFC);
    }

    /** The class of an object or a tile. Only Tiled 1.9 called it that in files. */
    String type() {
        return label(has("type") ? "type" : "class").strip();
    }

    double number(String name, double ifAbsent) {
        if (!has(name)) {
            return ifAbsent;
        }
        double value = Numerals.decimal(text(name)).orElseThrow(() -> wrong(name, "a number such as 1.5"));
        if (Math.abs(value) > FARTHEST) {
            throw wrong(name, "a number from " + -FARTHEST + " to " + FARTHEST);
        }
        return value;
    }

    int integer(String name, int ifAbsent, int least, int most) {
        if (!has(name)) {
            return ifAbsent;
        }
        double value = Numerals.decimal(text(name)).orElse(Double.NaN);
        if (value != Math.rint(value) || value < least || value > most) {
            throw wrong(name, "a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    /** A whole number that is not negative, and 0 if absent. */
    int count(String name) {
        return integer(name, 0, 0, Integer.MAX_VALUE);
    }

    int gid() {
        double value = Numerals.decimal(text("gid", "0")).orElse(Double.NaN);
        if (!Numerals.isGid(value)) {
            throw wrong("gid", "a tile's number");
        }
        return (int) (long) value;
    }

    boolean flag(String name, boolean ifAbsent) {
        return switch (text(name).strip().toLowerCase(Locale.ROOT)) {
            case "" -> ifAbsent;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw wrong(name, "1 or 0");
        };
    }

    int colour(String name, int ifAbsent) {
        return has(name)
                ? Numerals.colour(text(name)).orElseThrow(() -> wrong(name, "a colour such as #ff8800"))
                : ifAbsent;
    }

    Problem wrong(String name, String expected) {
        return problem(name + " is " + quote(text(name)) + ", but must be " + expected);
    }

    Problem problem(String cause) {
        return new Problem(message(cause));
    }

    /** The cause, after the file, the line and the nearest thing that a designer would know by name. */
    String message(String cause) {
        Node landmark = this;
        while (landmark != null && !LANDMARKS.contains(landmark.tag)) {
            landmark = landmark.parent;
        }
        return source.message(line, (landmark == null ? "" : landmark.describe() + ": ") + cause);
    }

    private String describe() {
        boolean numbered = (tag.equals("object") || tag.equals("tile")) && has("id");
        return (tag.equals("objectgroup") || tag.equals("imagelayer") ? "layer" : tag)
                + (numbered ? " " + shorten(text("id")) : "")
                + (has("name") ? " " + quote(text("name")) : "");
    }

    /** Someone's text, cut to fit in a message. */
    static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    private static String shorten(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
