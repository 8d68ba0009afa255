package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.level.Json.Table;
import dev.hotcart.level.TiledProject.KindType;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Edits the custom types in a project's JSON: a class for each kind, and an enum for each of its choices. */
final class CustomTypes {
    private final Source source;
    private final List<Table> types;
    private final Exported exported;
    private final Consumer<String> kept;
    private long lastId;

    private CustomTypes(Table project, Exported exported, Consumer<String> kept) {
        this.exported = exported;
        this.kept = kept;
        source = project.source();
        types = new ArrayList<>(project.tables("propertyTypes"));
        for (Table type : types) {
            lastId = Math.max(
                    lastId, (long) Numerals.decimal(type.get("id").toString()).orElse(0));
        }
    }

    /** The new content of a project file. */
    static byte[] update(FileAsset file, List<KindType> kinds, Exported exported, Consumer<String> kept) {
        Source source = Source.root(file);
        Table project = Files.exists(file.path())
                ? Json.read(source, file.bytes(), new Budget())
                : new Table(source, 1)
                        .with("automappingRulesFile", "")
                        .with("commands", List.of())
                        .with("extensionsPath", "extensions")
                        .with("folders", List.of("."));
        CustomTypes editor = new CustomTypes(project, exported, kept);
        kinds.forEach(editor::define);
        return Json.write(project.with("propertyTypes", editor.types));
    }

    /** A colour, a fill, a member or a default that the designer has given the class stays. */
    private void define(KindType kind) {
        Table type = typeNamed(kind.name(), "class");
        type.entries().putIfAbsent("color", new Properties.Colour(Badge.colourOf(kind.name())).toString());
        type.entries().putIfAbsent("drawFill", true);
        Set<Object> uses = new LinkedHashSet<>(type.get("useAs") instanceof List<?> listed ? listed : List.of());
        uses.addAll(List.of("object", "tile"));

        Map<String, Table> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        type.tables("members").forEach(member -> members.put(member.get("name").toString(), member));
        for (Property<?> property : kind.properties()) {
            Table member = member(kind, property);
            Table present = members.get(property.name());
            if (present == null
                    || exported.has(type, present)
                    || Exported.isSame(member.get("value"), present.get("value"))) {
                members.put(property.name(), member);
            } else {
                kept.accept(source.asset().name() + ": " + kind.name() + "." + property.name() + " stays "
                        + Node.quote(present.get("value").toString()) + "; delete that member to get the kind's "
                        + Node.quote(member.get("value").toString()));
            }
            exported.note(type, member);
        }
        type.with("members", List.copyOf(members.values())).with("useAs", List.copyOf(uses));
    }

    private Table member(KindType kind, Property<?> property) {
        Table member = new Table(source, 1).with("name", property.name());
        if (!property.choices().isEmpty()) {
            String name = kind.name() + "." + property.name();
            typeNamed(name, "enum")
                    .with("storageType", "string")
                    .with("values", property.choices())
                    .with("valuesAsFlags", false);
            member.with("propertyType", name);
        }
        return member.with("type", property.type().name().toLowerCase(Locale.ROOT))
                .with("value", defaultOf(property));
    }

    /** The default in JSON. One that a level could not set, such as infinity, is left blank, which means the same. */
    @SuppressWarnings("EnumOrdinal") // A property lists its choices in the order of its constants.
    private static Object defaultOf(Property<?> property) {
        Object value = property.initial();
        if (value instanceof Enum<?> constant) {
            return property.choices().get(constant.ordinal());
        } else if (value instanceof Properties.Reference reference) {
            return reference.id();
        } else if (value instanceof Properties.Colour) {
            return value.toString();
        }
        try {
            property.from(new Properties(Map.of(property.name(), value)));
            return value instanceof List ? "" : value;
        } catch (Problem outOfRange) {
            return "";
        }
    }

    private Table typeNamed(String name, String sort) {
        for (Table type : types) {
            if (type.get("name").equals(name) && type.get("type").equals(sort)) {
                return type;
            }
        }
        Table type =
                new Table(source, 1).with("id", ++lastId).with("name", name).with("type", sort);
        types.add(type);
        return type;
    }
}
