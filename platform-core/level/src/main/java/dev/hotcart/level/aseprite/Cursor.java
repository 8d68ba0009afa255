package dev.hotcart.level.aseprite;

import dev.hotcart.api.Problem;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads the format's little-endian values from one part of a file, and never past that part's end. */
final class Cursor {
    /** No zlib stream unpacks to more than this many times its size. */
    private static final int BEST_RATIO = 1032;

    private final ByteBuffer bytes;
    private final String place;
    private final Function<String, Problem> refusal;

    Cursor(ByteBuffer bytes, String place, Function<String, Problem> refusal) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.place = place;
        this.refusal = refusal;
    }

    int u8() {
        return Byte.toUnsignedInt(having(Byte.BYTES).get());
    }

    int u16() {
        return Short.toUnsignedInt(having(Short.BYTES).getShort());
    }

    int i16() {
        return having(Short.BYTES).getShort();
    }

    long u32() {
        return Integer.toUnsignedLong(i32());
    }

    int i32() {
        return having(Integer.BYTES).getInt();
    }

    String text() {
        return new String(plain(u16()), StandardCharsets.UTF_8);
    }

    void skip(int count) {
        having(count).position(bytes.position() + count);
    }

    /** Steps over the next bytes, and returns a cursor for them alone. */
    Cursor part(long count, String name) {
        if (count < 0 || count > bytes.remaining()) {
            throw damaged(name, count < 0 ? "its size is wrong" : "it is cut short");
        }
        Cursor part = new Cursor(bytes.slice(bytes.position(), (int) count), name, refusal);
        skip((int) count);
        return part;
    }

    byte[] plain(long count) {
        having(count);
        byte[] content = new byte[(int) count];
        bytes.get(content);
        return content;
    }

    /** Unpacks the zlib stream that follows, which must hold this many bytes. */
    byte[] unpacked(long count) {
        if (count > (long) bytes.remaining() * BEST_RATIO) {
            throw damaged("its pixels are cut short");
        }
        byte[] content = new byte[(int) count];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(bytes);
            if (inflater.inflate(content) < content.length) {
                throw damaged("its pixels are cut short");
            }
            // Asking for more reaches the stream's checksum.
            if (inflater.inflate(new byte[1]) > 0) {
                throw damaged("it has more pixels than its size holds");
            }
            return content;
        } catch (DataFormatException e) {
            throw damaged("its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    Problem damaged(String cause) {
        return damaged(place, cause);
    }

    /** For a value that the format does not define today. */
    Problem unknown(String what, int value) {
        return refusal.apply(place + " has the unknown " + what + " " + value
                + "; the file is damaged or from a newer Aseprite, whose sprite sheet export will work");
    }

    private Problem damaged(String where, String cause) {
        return refusal.apply("the file is damaged at " + where + ": " + cause + "; save it again in Aseprite");
    }

    private ByteBuffer having(long count) {
        if (count > bytes.remaining()) {
            throw damaged("it is cut short");
        }
        return bytes;
    }
}
