package dev.hotcart.runtime.sound;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;

/** Finds a WAV file's format, samples and loop. The JDK's own reader sees no loop, and refuses ordinary headers. */
final class Wav {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final Set<String> WANTED = Set.of("fmt ", "data", "smpl", "ds64");

    /** A program that writes to a pipe cannot go back to the header, so it claims about 2 or 4 GiB there, or nothing. */
    private static final long OPEN_ENDED = 0x7F00_0000;

    private static final int PLAIN_FORMAT = 16;
    private static final int EXTENSIBLE_FORMAT = 40;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int MP3 = 0x55;

    private static final int LOOP_COUNT_AT = 28;
    private static final int LOOP_START_AT = 44;
    private static final int LOOP_LAST_AT = 48;

    private final ByteBuffer file;
    private final Map<String, ByteBuffer> chunks = new HashMap<>();

    private Wav(ByteBuffer file) {
        this.file = file.order(Bytes.has(file, 0, "RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    static Decoder open(ByteBuffer file, Consumer<String> doubts) {
        Wav wav = new Wav(file);
        wav.findChunks();
        Decoder decoder = wav.decoder(doubts);
        // Many programs count the file's first eight bytes as well.
        if (unsigned(file, 4) > file.limit() && unsigned(file, 4) < OPEN_ENDED) {
            doubts.accept("it is cut short after its samples, where loop points may have been");
        }
        return decoder;
    }

    private void findChunks() {
        int at = FILE_HEADER;
        while (at + CHUNK_HEADER <= file.limit()) {
            String name = Bytes.text(file, at, 4);
            int start = at + CHUNK_HEADER;
            int left = file.limit() - start;
            long size = name.equals("data") ? sizeOfSamples(start) : unsigned(file, at + 4);
            if (WANTED.contains(name) && !chunks.containsKey(name)) {
                if (size > left) {
                    throw Recordings.cutShort("its \"%s\" chunk has %d of %d bytes".formatted(name, left, size));
                }
                chunks.put(name, file.slice(start, (int) size).order(file.order()));
            }
            at = start + (int) Math.min(size, left);
            // An odd chunk should be followed by a zero, which some programs leave out.
            if (size % 2 == 1 && !WANTED.contains(Bytes.text(file, at, 4))) {
                at++;
            }
        }
    }

    private long sizeOfSamples(int start) {
        ByteBuffer sizes = chunks.get("ds64");
        long claimed = sizes == null ? unsigned(file, start - 4) : unsigned(sizes, 8);
        long whole = unsigned(file, 4);
        boolean piped = claimed >= OPEN_ENDED || (claimed == 0 && (whole <= start || whole >= OPEN_ENDED));
        // Some generators of effects write the size of the file where that of the samples belongs.
        boolean muddled = whole <= file.limit() && (claimed == file.limit() || claimed == file.limit() - CHUNK_HEADER);
        return piped || muddled ? file.limit() - start : claimed;
    }

    private ByteBuffer chunk(String name, int leastSize) {
        ByteBuffer chunk = chunks.get(name);
        if (chunk == null && (file.limit() < FILE_HEADER || unsigned(file, 4) > file.limit() - CHUNK_HEADER)) {
            throw Recordings.cutShort("it ends before its \"" + name + "\" chunk");
        }
        if (chunk == null || chunk.limit() < leastSize) {
            throw Recordings.damaged("it has no whole \"" + name + "\" chunk");
        }
        return chunk;
    }

    private Decoder decoder(Consumer<String> doubts) {
        ByteBuffer format = chunk("fmt ", PLAIN_FORMAT);
        ByteBuffer data = chunk("data", 0);
        boolean extensible = format.getChar(0) == EXTENSIBLE;
        int tag = extensible ? chunk("fmt ", EXTENSIBLE_FORMAT).getChar(24) : format.getChar(0);
        if (tag == MP3) {
            return new Mp3(data, doubts);
        }
        Speakers speakers = Speakers.ofWav(format.getChar(2), extensible ? format.getInt(20) : 0);
        int rate = format.getInt(4);
        int width = Math.floorDiv(format.getChar(14) + Byte.SIZE - 1, Byte.SIZE);
        int frameSize = width * speakers.count();
        AudioFormat stored = new AudioFormat(
                encoding(tag, width),
                (float) rate,
                width * Byte.SIZE,
                speakers.count(),
                frameSize,
                (float) rate,
                file.order().equals(ByteOrder.BIG_ENDIAN));
        ByteArrayInputStream samples = new ByteArrayInputStream(data.array(), data.arrayOffset(), data.limit());
        return new Pcm(new AudioInputStream(samples, stored, data.limit() / frameSize), speakers, loop());
    }

    private static Encoding encoding(int tag, int width) {
        Encoding encoding = switch (tag) {
            case 1 -> width == 1 ? Encoding.PCM_UNSIGNED : Encoding.PCM_SIGNED;
            case 3 -> Encoding.PCM_FLOAT;
            case 6 -> Encoding.ALAW;
            case 7 -> Encoding.ULAW;
            case 2, 0x11 -> throw Recordings.unsupported("ADPCM");
            default -> throw Recordings.unsupported("a WAV of format 0x" + Integer.toHexString(tag));
        };
        boolean fits = switch (tag) {
            case 1 -> width >= 1 && width <= Integer.BYTES;
            case 3 -> width == Float.BYTES || width == Double.BYTES;
            default -> width == 1;
        };
        if (!fits) {
            throw Recordings.unsupported(encoding + " of " + width * Byte.SIZE + " bits");
        }
        return encoding;
    }

    /** The first loop of a sampler's chunk, which names its last frame and not the one after. */
    private Optional<Decoder.Loop> loop() {
        return Optional.ofNullable(chunks.get("smpl"))
                .filter(sampler -> sampler.limit() >= LOOP_LAST_AT + 4 && sampler.getInt(LOOP_COUNT_AT) != 0)
                .filter(sampler -> sampler.getInt(LOOP_LAST_AT) != 0)
                .map(sampler ->
                        new Decoder.Loop(unsigned(sampler, LOOP_START_AT), unsigned(sampler, LOOP_LAST_AT) + 1));
    }

    private static long unsigned(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }
}
