package dev.hotcart.runtime.data;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.text.Literals;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one encoding of plain values as bytes, for hashes and saves. Each value is a tag byte and big-endian content.
 * Released saves use it, so a tag's meaning never changes.
 */
public final class Canonical {
    private static final int NULL = 0;
    private static final int FALSE = 1;
    private static final int TRUE = 2;
    private static final int WHOLE = 3;
    private static final int DECIMAL = 4;
    private static final int TEXT = 5;
    private static final int ENTITY = 6;
    private static final int LIST = 7;
    private static final int MAP = 8;

    private static final int DEEPEST = 100;

    private Canonical() {}

    /** Writes a plain value. Maps must be sorted. */
    public static void write(@Nullable Object plain, DataOutput out) throws IOException {
        if (plain == null) {
            out.writeByte(NULL);
        } else if (plain instanceof Boolean flag) {
            out.writeByte(flag ? TRUE : FALSE);
        } else if (plain instanceof Long whole) {
            out.writeByte(WHOLE);
            out.writeLong(whole);
        } else if (plain instanceof Double decimal) {
            out.writeByte(DECIMAL);
            out.writeDouble(decimal);
        } else if (plain instanceof String text) {
            out.writeByte(TEXT);
            writeText(text, out);
        } else if (plain instanceof Entity entity) {
            out.writeByte(ENTITY);
            out.writeInt(entity.index());
            out.writeInt(entity.generation());
        } else if (plain instanceof List<?> list) {
            out.writeByte(LIST);
            out.writeInt(list.size());
            for (Object item : list) {
                write(item, out);
            }
        } else {
            Map<?, ?> map = (Map<?, ?>) plain;
            out.writeByte(MAP);
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeText((String) entry.getKey(), out);
                write(entry.getValue(), out);
            }
        }
    }

    /** As UTF-16, which holds any Java string, even half a surrogate pair. */
    private static void writeText(String text, DataOutput out) throws IOException {
        out.writeInt(text.length());
        out.writeChars(text);
    }

    /** Reads a plain value. A stated length is never trusted with memory before its content has arrived. */
    public static @Nullable Object read(DataInput in) throws IOException {
        return read(in, 0);
    }

    private static @Nullable Object read(DataInput in, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new IOException("values are nested too deeply");
        }
        int tag = in.readByte();
        return switch (tag) {
            case NULL -> null;
            case FALSE, TRUE -> Boolean.valueOf(tag == TRUE);
            case WHOLE -> Long.valueOf(in.readLong());
            case DECIMAL -> Double.valueOf(in.readDouble());
            case TEXT -> readText(in);
            case ENTITY -> new Entity(in.readInt(), in.readInt());
            case LIST -> {
                List<@Nullable Object> list = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    list.add(read(in, depth + 1));
                }
                yield list;
            }
            case MAP -> {
                Map<String, @Nullable Object> map = new TreeMap<>();
                for (int left = in.readInt(); left > 0; left--) {
                    map.put(readText(in), read(in, depth + 1));
                }
                yield map;
            }
            default -> throw new IOException("unknown tag " + tag);
        };
    }

    private static String readText(DataInput in) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int left = in.readInt(); left > 0; left--) {
            text.append(in.readChar());
        }
        return text.toString();
    }

    /** A copy of a plain value with something else in the place of each entity. */
    public static @Nullable Object replaceEntities(@Nullable Object plain, Function<Entity, Object> replacement) {
        if (plain instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(item -> copy.add(replaceEntities(item, replacement)));
            return copy;
        }
        if (plain instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new TreeMap<>();
            map.forEach((key, item) -> copy.put(
                    Literals.entity(key.toString()).map(replacement).orElse(key).toString(),
                    replaceEntities(item, replacement)));
            return copy;
        }
        return plain instanceof Entity entity ? replacement.apply(entity) : plain;
    }

    /** A short hexadecimal digest of a plain value. */
    public static String digest(Object plain) {
        MessageDigest digest = sha256();
        try (var out = new DataOutputStream(
                new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)))) {
            write(plain, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }

    /** A short hexadecimal digest of a file's content. */
    public static String digestOfBytes(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes), 0, 16);
    }

    /** The whole SHA-256, as other tools print it. */
    public static String checksum(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
