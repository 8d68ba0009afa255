package dev.hotcart.runtime.asset;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.runtime.names.Qualified;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON and TOML files as plain values, and writes them. */
public final class Settings {
    private Settings() {}

    public static Data parse(Asset file) {
        return new Setting(file.name(), file::qualify, "", read(file));
    }

    /** The add-on in whose jar a value was written, or an empty string. */
    public static String ownerOf(Data value) {
        return Qualified.qualifier(((Setting) value).file());
    }

    /** A file with nothing in it. */
    public static Data none() {
        return new Setting("", (folder, name) -> name, "", Map.of());
    }

    /** The file's content. Its maps keep the order of the file. */
    public static @Nullable Object read(Asset file) {
        boolean toml = file.name().matches("(?is).*\\.(toml|lock)");
        JsonFactory factory = toml ? new TomlFactory() : new JsonFactory();
        try (JsonParser parser = factory.createParser(Disk.text(file))) {
            if (parser.nextToken() == null) {
                throw new Problem(file.name() + ": the file is empty");
            }
            return value(parser);
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation();
            String line = location == null || location.getLineNr() < 1 ? "" : ":" + location.getLineNr();
            // The parser's advice about its own switches is of no use to the file's author.
            String cause = e.getOriginalMessage().replaceFirst("(?s)(\\R|: enable `| \\(not recognized as).*", "");
            String hint =
                    toml ? "; write key = value once a line, with straight quotes around text and / in paths" : "";
            throw new Problem(
                    file.name() + line + ": this is not valid " + (toml ? "TOML" : "JSON") + " (" + cause + ")" + hint,
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Table table = new Table();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String key = parser.currentName();
                    parser.nextToken();
                    table.put(key, value(parser));
                }
                yield table;
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                yield items;
            }
            case VALUE_NUMBER_INT -> Long.valueOf(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> Double.valueOf(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(parser.getBooleanValue());
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }

    /** A table as TOML. Nulls and entities, which TOML cannot hold, are left out. */
    public static String toToml(Map<String, ?> table) {
        return toText(table, new TomlFactory());
    }

    /** A table as one line of JSON. */
    public static String toJson(Map<String, ?> table) {
        return toText(table, new JsonFactory());
    }

    private static String toText(Map<String, ?> table, JsonFactory format) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = format.createGenerator(text)) {
            write(table, generator);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator generator) throws IOException {
        if (value instanceof Map<?, ?> table) {
            generator.writeStartObject();
            for (Map.Entry<?, ?> entry : table.entrySet()) {
                if (isWritable(entry.getValue())) {
                    generator.writeFieldName((String) entry.getKey());
                    write(entry.getValue(), generator);
                }
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> items) {
            generator.writeStartArray();
            for (Object item : items.stream().filter(Settings::isWritable).toList()) {
                write(item, generator);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value);
        }
    }

    private static boolean isWritable(@Nullable Object value) {
        return value != null && !(value instanceof Entity);
    }
}
