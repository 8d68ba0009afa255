package dev.hotcart.level;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.hotcart.api.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Reads and writes JSON. A value is a {@link Table}, a {@code List}, a {@code String}, a {@code Boolean}, a
 * {@link Literal}, or an {@code int[]} for the cells of a layer.
 */
final class Json {
    static final Literal NULL = new Literal("null");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limit.FILE_BYTES.most())
                    .build())
            .build();

    private final Source source;
    private final JsonParser in;
    private final Budget budget;
    private final Function<String, Problem> refusal = this::problem;

    /** A number or a null, exactly as written. */
    record Literal(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** An object, with its keys in file order. */
    record Table(Source source, int line, Map<String, Object> entries) {
        Table(Source source, int line) {
            this(source, line, new LinkedHashMap<>());
        }

        Object get(String key) {
            return entries.getOrDefault(key, NULL);
        }

        boolean has(String key) {
            return !get(key).equals(NULL);
        }

        Table with(String key, Object value) {
            entries.put(key, value);
            return this;
        }

        /** The object under a key, or an empty one. Some exporters write an empty object as an empty array. */
        Table table(String key) {
            if (get(key) instanceof Table table) {
                return table;
            }
            if (has(key) && !get(key).equals(List.of())) {
                throw source.problem(line, Node.quote(key) + " must be an object in { }");
            }
            return new Table(source, line);
        }

        /** The objects in the array under a key, if it is there. */
        List<Table> tables(String key) {
            if (!has(key) || (get(key) instanceof Table table && table.entries.isEmpty())) {
                return List.of();
            }
            if (get(key) instanceof List<?> items && items.stream().allMatch(Table.class::isInstance)) {
                return items.stream().map(Table.class::cast).toList();
            }
            throw source.problem(line, Node.quote(key) + " must be an array of objects");
        }
    }

    private Json(Source source, JsonParser in, Budget budget) {
        this.source = source;
        this.in = in;
        this.budget = budget;
    }

    static Table read(Source source, byte[] bytes, Budget budget) {
        try (JsonParser in = FACTORY.createParser(bytes)) {
            return new Json(source, in, budget).document();
        } catch (IOException e) {
            throw source.problem(1, "malformed JSON: " + e.getMessage());
        }
    }

    private Table document() throws IOException {
        try {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                throw problem("malformed JSON: it must begin with {");
            }
            Table root = table(0);
            if (in.nextToken() != null) {
                throw problem("malformed JSON: there is more after the closing }");
            }
            return root;
        } catch (JsonEOFException e) {
            throw problem("malformed JSON: the file is cut short");
        } catch (JsonProcessingException e) {
            // Jackson ends some messages with advice for programmers, or with a second place.
            String cause = e.getOriginalMessage().replaceFirst("(?s)( \\((for|start|not recog)|: enable `|\n).*", "");
            throw problem("malformed JSON: " + cause);
        }
    }

    private Object value(int depth) throws IOException {
        budget.spend(Limit.ELEMENTS, 1, refusal);
        return switch (in.currentToken()) {
            case START_OBJECT -> table(depth + 1);
            case START_ARRAY -> array(depth + 1);
            case VALUE_STRING -> in.getText();
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            default -> new Literal(in.getText());
        };
    }

    private Table table(int depth) throws IOException {
        checkDepth(depth);
        Table table = new Table(source, in.currentTokenLocation().getLineNr());
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            in.nextToken();
            table.entries.put(key, value(depth));
        }
        return table;
    }

    private Object array(int depth) throws IOException {
        checkDepth(depth);
        boolean holdsCells = "data".equals(in.currentName()) && isInLayer();
        if (in.nextToken().isScalarValue() && holdsCells) {
            return cells();
        }
        List<Object> items = new ArrayList<>();
        for (; in.currentToken() != JsonToken.END_ARRAY; in.nextToken()) {
            items.add(value(depth));
        }
        return items;
    }

    /** Whether the array that has just begun belongs to an item of "layers" or "chunks". */
    private boolean isInLayer() {
        var list = in.getParsingContext().getParent().getParent();
        String key = list.inArray() ? list.getParent().getCurrentName() : "";
        return "layers".equals(key) || "chunks".equals(key);
    }

    private int[] cells() throws IOException {
        IntStream.Builder gids = IntStream.builder();
        for (int count = 1; in.currentToken() != JsonToken.END_ARRAY; in.nextToken(), count++) {
            double gid = Numerals.decimal(in.getText()).orElse(Double.NaN);
            if (!Numerals.isGid(gid)) {
                throw problem(Node.quote(in.getText()) + " is not a tile's number");
            }
            Limit.LAYER_CELLS.check(count, refusal);
            gids.add((int) (long) gid);
        }
        return gids.build().toArray();
    }

    /** JSON takes an array and an object for each level that XML takes one element for. */
    private void checkDepth(int depth) {
        Limit.NESTING.check(depth / 2, refusal);
    }

    private Problem problem(String cause) {
        return source.problem(in.currentLocation().getLineNr(), cause);
    }

    /** Lays the text out much as Tiled does, so that saving from either changes few lines. */
    static byte[] write(Table root) {
        DefaultIndenter indenter = new DefaultIndenter("    ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withArrayIndenter(indenter)
                    .withObjectIndenter(indenter));
            write(root, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Table table) {
            out.writeStartObject();
            for (Map.Entry<String, Object> entry : table.entries.entrySet()) {
                out.writeFieldName(entry.getKey());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof int[] cells) {
            out.writeArray(cells, 0, cells.length);
        } else if (value instanceof String text) {
            out.writeString(text);
        } else {
            out.writeRawValue(value.toString());
        }
    }
}
