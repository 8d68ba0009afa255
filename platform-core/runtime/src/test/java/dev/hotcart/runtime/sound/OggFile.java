package dev.hotcart.runtime.sound;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The pages of an Ogg file, to be changed and written again with right checksums. */
record OggFile(List<ByteBuffer> pages) {
    static final int FLAGS_AT = 5;
    static final int POSITION_AT = 6;
    static final int SERIAL_AT = 14;
    private static final int CHECKSUM_AT = 22;
    private static final int SEGMENTS_AT = 26;

    static OggFile of(byte[] file) {
        List<ByteBuffer> pages = new ArrayList<>();
        for (int at = 0; at < file.length; ) {
            int segments = file[at + SEGMENTS_AT] & 0xFF;
            int size = SEGMENTS_AT + 1 + segments;
            for (int i = 1; i <= segments; i++) {
                size += file[at + SEGMENTS_AT + i] & 0xFF;
            }
            pages.add(ByteBuffer.wrap(Arrays.copyOfRange(file, at, at + size)).order(ByteOrder.LITTLE_ENDIAN));
            at += size;
        }
        return new OggFile(pages);
    }

    /** Moves the position of every page of sound. */
    OggFile shifted(long frames) {
        pages.stream()
                .filter(page -> page.getLong(POSITION_AT) > 0)
                .forEach(page -> page.putLong(POSITION_AT, page.getLong(POSITION_AT) + frames));
        return this;
    }

    OggFile numbered(int serial) {
        pages.forEach(page -> page.putInt(SERIAL_AT, serial));
        return this;
    }

    byte[] bytes() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (ByteBuffer page : pages) {
            int sum = 0;
            for (byte each : page.putInt(CHECKSUM_AT, 0).array()) {
                sum ^= each << 24;
                for (int bit = 0; bit < Byte.SIZE; bit++) {
                    sum = (sum << 1) ^ (sum < 0 ? 0x04C11DB7 : 0);
                }
            }
            file.writeBytes(page.putInt(CHECKSUM_AT, sum).array());
        }
        return file.toByteArray();
    }
}
