package dev.hotcart.runtime.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** Looks into a file without moving its buffer. What lies past the end is left out. */
final class Bytes {
    private Bytes() {}

    static byte[] copy(ByteBuffer file, int at, int length) {
        byte[] part = new byte[Math.max(0, Math.min(length, file.limit() - at))];
        file.get(Math.min(at, file.limit()), part);
        return part;
    }

    static String text(ByteBuffer file, int at, int length) {
        return new String(copy(file, at, length), ISO_8859_1);
    }

    static boolean has(ByteBuffer file, int at, String mark) {
        return text(file, at, mark.length()).equals(mark);
    }
}
