package dev.hotcart.level;

import dev.hotcart.level.Json.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Gives Tiled's JSON, of any version, the shape of its XML. */
final class JsonNodes {
    /** Holds the type that a value looks like, where JSON does not give one. A class's definition knows better. */
    static final String APPARENT_TYPE = "apparent type";

    private JsonNodes() {}

    /** A map, a tileset or a template. Old files do not say which they are. */
    static Node document(Table json) {
        if (Ldtk.wrote(json)) {
            throw Ldtk.advice(json.source());
        }
        Node root = new Node(json.source(), json.line(), kindOf(json));
        switch (root.tag()) {
            case "map" -> map(json, root);
            case "tileset" -> tileset(json, root);
            case "template" -> template(json, root);
            default -> {}
        }
        return root;
    }

    /** The classes of a project, each with its members as properties. */
    static Node project(Table json) {
        Node root = new Node(json.source(), json.line(), "project");
        for (Table type : json.tables("propertyTypes")) {
            if (type.get("type").equals("class")) {
                Node node = child(root, "class", type);
                if (type.get("useAs") instanceof List<?> uses) {
                    uses.forEach(use -> node.add("use").set("as", use));
                }
                Node members = node.add("properties");
                type.tables("members").forEach(member -> property(member, members, "property"));
            }
        }
        return root;
    }

    private static String kindOf(Table json) {
        if (json.get("type") instanceof String type && Reading.DOCUMENTS.contains(type)) {
            return type;
        } else if (json.has("layers")) {
            return "map";
        } else if (json.has("object")) {
            return "template";
        } else if (json.has("tilewidth")) {
            return "tileset";
        }
        return json.has("folders") || json.has("propertyTypes") ? "project" : "";
    }

    private static void map(Table json, Node node) {
        attributes(json, node);
        properties(json, node);
        json.tables("tilesets").forEach(tileset -> tileset(tileset, node.add("tileset", tileset.line())));
        json.tables("layers").forEach(layer -> layer(layer, node));
    }

    private static void template(Table json, Node node) {
        if (json.has("tileset")) {
            Table tileset = json.table("tileset");
            tileset(tileset, node.add("tileset", tileset.line()));
        }
        if (json.has("object")) {
            object(json.table("object"), node);
        }
    }

    private static void tileset(Table json, Node node) {
        attributes(json, node);
        properties(json, node);
        image(json, node);
        child(node, "tileoffset", json.table("tileoffset"));
        if (json.get("tiles") instanceof Table || json.has("tileproperties")) {
            tilesKeyedById(json, node);
        } else {
            json.tables("tiles").forEach(tile -> tile(tile, node));
        }
    }

    /** Before Tiled 1.2, tiles, their properties and those properties' types were three separate objects. */
    private static void tilesKeyedById(Table tileset, Node node) {
        Table tiles = tileset.table("tiles");
        Table values = tileset.table("tileproperties");
        Set<String> ids = new LinkedHashSet<>(tiles.entries().keySet());
        ids.addAll(values.entries().keySet());
        for (String id : ids) {
            Table tile = tiles.table(id).with("id", id);
            if (values.has(id)) {
                tile.with("properties", values.table(id))
                        .with(
                                "propertytypes",
                                tileset.table("tilepropertytypes").table(id));
            }
            tile(tile, node);
        }
    }

    private static void tile(Table json, Node tileset) {
        Node node = child(tileset, "tile", json);
        properties(json, node);
        image(json, node);
        if (json.has("animation")) {
            Node animation = node.add("animation");
            json.tables("animation").forEach(frame -> child(animation, "frame", frame));
        }
        if (json.has("objectgroup")) {
            layer(json.table("objectgroup").with("type", "objectgroup"), node);
        }
    }

    private static void image(Table json, Node owner) {
        if (owner.has("image")) {
            Node image = owner.add("image", json.line());
            image.set("source", owner.text("image"));
            image.set("trans", owner.text("transparentcolor"));
        }
    }

    private static void layer(Table json, Node parent) {
        String type = json.get("type") instanceof String written ? written : "tilelayer";
        Node node = child(parent, type.equals("tilelayer") ? "layer" : type, json);
        properties(json, node);
        image(json, node);
        json.tables("layers").forEach(layer -> layer(layer, node));
        json.tables("objects").forEach(object -> object(object, node));
        if (type.equals("tilelayer")) {
            Node data = node.add("data");
            data.set("encoding", node.text("encoding"));
            data.set("compression", node.text("compression"));
            cells(json, data);
            json.tables("chunks").forEach(chunk -> cells(chunk, child(data, "chunk", chunk)));
        }
    }

    private static void cells(Table json, Node node) {
        if (json.get("data") instanceof int[] gids) {
            node.setGids(gids);
        } else if (json.get("data") instanceof String encoded) {
            node.setContent(encoded);
        } else if (json.has("data") && !json.get("data").equals(List.of())) {
            throw node.problem("\"data\" must be an array of tile numbers, or base64 text");
        }
    }

    private static void object(Table json, Node parent) {
        Node node = child(parent, "object", json);
        properties(json, node);
        for (String marker : List.of("ellipse", "point", "capsule")) {
            if (node.flag(marker, false)) {
                node.add(marker);
            }
        }
        for (String marker : List.of("polygon", "polyline")) {
            if (json.has(marker)) {
                StringJoiner points = new StringJoiner(" ");
                json.tables(marker).forEach(point -> points.add(point.get("x") + "," + point.get("y")));
                node.add(marker).set("points", points);
            }
        }
        if (json.get("text") instanceof Table text) {
            Node words = child(node, "text", text);
            words.setContent(words.text("text"));
        }
    }

    private static void properties(Table json, Node owner) {
        if (json.get("properties") instanceof Table byName) {
            members(byName, json.table("propertytypes"), owner);
        } else if (json.has("properties")) {
            Node node = owner.add("properties");
            json.tables("properties").forEach(property -> property(property, node, "property"));
        }
    }

    /** Values by name: the members of a class, or any properties before Tiled 1.2. */
    private static void members(Table values, Table types, Node owner) {
        Node node = owner.add("properties", values.line());
        values.entries().forEach((name, value) -> {
            Node property = node.add("property");
            property.set("name", name);
            property.set("type", types.get(name) instanceof String type ? type : "");
            value(value, property);
        });
    }

    private static void property(Table json, Node parent, String tag) {
        Node node = child(parent, tag, json);
        node.set("propertytype", node.text("propertytype", node.text("propertyType")));
        value(json.get("value"), node);
    }

    private static void value(Object value, Node node) {
        if (value instanceof Table members) {
            node.set(APPARENT_TYPE, "class");
            members(members, new Table(members.source(), members.line()), node);
        } else if (value instanceof List<?> items) {
            node.set(APPARENT_TYPE, "list");
            for (Object item : items) {
                if (item instanceof Table typed && typed.has("value")) {
                    property(typed, node, "item");
                } else {
                    value(item, node.add("item"));
                }
            }
        } else {
            node.set(APPARENT_TYPE, apparentType(value));
            node.set("value", value.equals(Json.NULL) ? "" : value);
        }
    }

    private static String apparentType(Object scalar) {
        if (scalar instanceof Json.Literal number && !number.equals(Json.NULL)) {
            return number.text().matches("-?\\d{1,15}") ? "int" : "float";
        }
        return scalar instanceof Boolean ? "bool" : "string";
    }

    private static Node child(Node parent, String tag, Table json) {
        Node node = parent.add(tag, json.line());
        attributes(json, node);
        return node;
    }

    /** An array or object leaves a token, so that it is refused where a number is wanted instead of being missed. */
    private static void attributes(Table json, Node node) {
        json.entries().forEach((key, value) -> {
            if (value instanceof String || value instanceof Boolean || value instanceof Json.Literal) {
                node.set(key, value.equals(Json.NULL) ? "" : value);
            } else {
                node.set(key, value instanceof Table ? "{...}" : "[...]");
            }
        });
    }
}
