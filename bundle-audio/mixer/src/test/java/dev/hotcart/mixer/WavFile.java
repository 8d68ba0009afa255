package dev.hotcart.mixer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.stream.Stream;

/** A quarter of a second of sine, a fifth higher on the right, as a sound editor would export it. */
record WavFile(int bits, boolean floating, boolean extensible, int channels, int rate) {
    private static final byte[] GUID_TAIL = HexFormat.of().parseHex("000000001000800000aa00389b71");

    static final WavFile USUAL = new WavFile(16, false, false, 1, 44_100);

    /** The file, with some other chunks before its format and after its samples. */
    byte[] bytes(double hertz, double amplitude, byte[] extra) {
        return chunk(
                "RIFF",
                "WAVE".getBytes(US_ASCII),
                extra,
                chunk("fmt ", format()),
                chunk("data", samples(hertz, amplitude)),
                extra);
    }

    byte[] bytes(double hertz, double amplitude) {
        return bytes(hertz, amplitude, new byte[0]);
    }

    static byte[] chunk(String name, byte[]... parts) {
        int size = Stream.of(parts).mapToInt(part -> part.length).sum();
        ByteBuffer chunk =
                buffer(8 + size + size % 2).put(name.getBytes(US_ASCII)).putInt(size);
        Stream.of(parts).forEach(chunk::put);
        return chunk.array();
    }

    private byte[] format() {
        short tag = (short) (floating ? 3 : 1);
        ByteBuffer format = buffer(extensible ? 40 : 16)
                .putShort(extensible ? (short) 0xFFFE : tag)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
        if (extensible) {
            format.putShort((short) 22).putShort((short) bits).putInt(channels == 1 ? 4 : 3);
            format.putShort(tag).put(GUID_TAIL);
        }
        return format.array();
    }

    private byte[] samples(double hertz, double amplitude) {
        int count = rate / 4 * channels;
        ByteBuffer data = buffer(count * bits / 8);
        for (int i = 0; i < count; i++) {
            int frame = i / channels;
            double sample = amplitude * Math.sin(2 * Math.PI * hertz * (i % channels == 0 ? 1 : 1.5) * frame / rate);
            long stored = stored(sample);
            for (int shift = 0; shift < bits; shift += 8) {
                data.put((byte) (stored >> shift));
            }
        }
        return data.array();
    }

    private long stored(double sample) {
        if (floating) {
            return bits == 32 ? Float.floatToIntBits((float) sample) : Double.doubleToLongBits(sample);
        }
        return Math.round(sample * ((1L << (bits - 1)) - 1)) + (bits == 8 ? 128 : 0);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
