package dev.hotcart.runtime.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.state.Entities;
import dev.hotcart.runtime.state.Snapshot;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole world as a file: a header line, a format version, and one gzipped {@link Canonical} value. It holds plain
 * values only, so opening one runs no code and needs no class.
 *
 * @param levelNames the ways to find the level, best first; none if there is no level
 * @param levelFingerprint the level's content when it was saved
 */
public record SaveFile(Snapshot world, List<String> levelNames, String levelFingerprint) {
    static final int VERSION = 1;

    private static final byte[] MAGIC = "HOTCART SAVE\n".getBytes(UTF_8);

    /** The most that a save may unpack to, in bytes. */
    private static final int LARGEST = 256 << 20;

    public byte[] toBytes() {
        Map<String, Object> tables = new TreeMap<>();
        world.columns().forEach((name, column) -> {
            Schema schema = column.schema();
            tables.put(
                    name,
                    new TreeMap<>(Map.of(
                            "singleton",
                            schema.role() != Schema.Role.COMPONENT,
                            "version",
                            (long) schema.version(),
                            "kept",
                            schema.kept(),
                            "rows",
                            column.plainList())));
        });
        Map<String, Object> content = new TreeMap<>(Map.of(
                "level", levelNames,
                "fingerprint", levelFingerprint,
                "entities",
                        IntStream.of(world.generations())
                                .mapToObj(Long::valueOf)
                                .toList(),
                "tables", tables));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(MAGIC);
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(VERSION).array());
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            Canonical.write(content, out);
            if (out.size() > LARGEST) {
                throw new Problem("the world is larger than the " + (LARGEST >> 20) + " MB that a save may hold");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static SaveFile of(byte[] bytes) {
        int compared = Math.min(bytes.length, MAGIC.length);
        if (!Arrays.equals(bytes, 0, compared, MAGIC, 0, compared)) {
            throw new Problem("it is not a Hotcart save; name a file that the save command wrote");
        }
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            in.skipNBytes(MAGIC.length);
            int version = in.readInt();
            if (version > VERSION) {
                throw new Problem("it is in save format " + version
                        + ", from a newer Hotcart, and this one reads up to format " + VERSION + "; update Hotcart");
            }
            // Reading to the end is what checks gzip's checksum.
            byte[] content = new GZIPInputStream(in).readNBytes(LARGEST + 1);
            if (version < 1 || content.length > LARGEST) {
                throw new IOException("its version or size is impossible");
            }
            return decode(expect(Map.class, Canonical.read(new DataInputStream(new ByteArrayInputStream(content)))));
        } catch (IOException e) {
            String cause = e instanceof EOFException ? "truncated" : "damaged (" + e.getMessage() + ")";
            throw new Problem("the save is " + cause + "; use another copy of it", e);
        }
    }

    private static SaveFile decode(Map<?, ?> content) throws IOException {
        List<Integer> generations = new ArrayList<>();
        for (Object generation : expect(List.class, content.get("entities"))) {
            generations.add(expect(Long.class, generation).intValue());
        }
        if (generations.size() > Entities.MOST) {
            throw new IOException("it has too many entities");
        }
        Map<Schema, SortedMap<Integer, Object>> tables = new HashMap<>();
        Map<?, ?> stored = expect(Map.class, content.get("tables"));
        for (Map.Entry<?, ?> entry : stored.entrySet()) {
            Map<?, ?> table = expect(Map.class, entry.getValue());
            boolean singleton = expect(Boolean.class, table.get("singleton"));
            Schema schema = new Schema(
                    (String) entry.getKey(),
                    singleton ? Schema.Role.WORLD : Schema.Role.COMPONENT,
                    Math.max(1, expect(Long.class, table.get("version")).intValue()),
                    expect(Boolean.class, table.get("kept")),
                    Shape.dormant());
            tables.put(schema, rows(expect(List.class, table.get("rows")), singleton ? List.of(1) : generations));
        }
        List<?> names = expect(List.class, content.get("level"));
        return new SaveFile(
                Snapshot.ofPlain(generations, tables),
                names.stream().map(String::valueOf).toList(),
                expect(String.class, content.get("fingerprint")));
    }

    private static SortedMap<Integer, Object> rows(List<?> stored, List<Integer> generations) throws IOException {
        SortedMap<Integer, Object> rows = new TreeMap<>();
        for (int i = 0; i + 1 < stored.size(); i += 2) {
            long index = expect(Long.class, stored.get(i));
            if (index < 0 || index >= generations.size() || generations.get((int) index) <= 0) {
                throw new IOException("a value belongs to no entity");
            }
            rows.put((int) index, expect(Map.class, stored.get(i + 1)));
        }
        return rows;
    }

    private static <T> T expect(Class<T> type, @Nullable Object value) throws IOException {
        if (value == null || !type.isInstance(value)) {
            throw new IOException("a part of it is missing");
        }
        return type.cast(value);
    }
}
