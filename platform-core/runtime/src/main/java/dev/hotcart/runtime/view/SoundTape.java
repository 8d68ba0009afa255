package dev.hotcart.runtime.view;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.runtime.asset.Disk;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The latest minutes of sound, one block a step. They lie in a temporary file, and silence takes no room at all. */
final class SoundTape implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SoundTape.class);
    private static final int MINUTES = 10;
    private static final int BLOCKS = MINUTES * 60 * World.TICKS_PER_SECOND;
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 4;

    private final short[] silence;
    private final byte[] block;
    private final ShortBuffer blockSamples;
    private final BitSet stored = new BitSet(BLOCKS);
    private @Nullable Spool spool;
    private @Nullable IOException failure;
    private long count;

    private record Spool(File file, RandomAccessFile content) {}

    SoundTape(int samplesPerBlock) {
        silence = new short[samplesPerBlock];
        block = new byte[2 * samplesPerBlock];
        blockSamples = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }

    /** A full disk does not stop the game: only {@link #save} reports it. */
    void append(short[] samples) {
        int slot = (int) (count++ % BLOCKS);
        stored.set(slot, failure == null && !Arrays.equals(samples, silence));
        if (stored.get(slot)) {
            blockSamples.put(0, samples);
            try {
                at(slot).write(block);
            } catch (IOException e) {
                failure = e;
            }
        }
    }

    private RandomAccessFile at(int slot) throws IOException {
        if (spool == null) {
            File file = Files.createTempFile("hotcart-sound-", ".pcm").toFile();
            file.deleteOnExit();
            spool = new Spool(file, new RandomAccessFile(file, "rw"));
        }
        spool.content().seek((long) slot * block.length);
        return spool.content();
    }

    void save(Path file) {
        long first = Math.max(0, count - BLOCKS);
        byte[] wav = emptyWav((int) (count - first) * block.length);
        try {
            for (int i = 0; failure == null && first + i < count; i++) {
                int slot = (int) ((first + i) % BLOCKS);
                if (stored.get(slot)) {
                    at(slot).readFully(wav, HEADER_BYTES + i * block.length, block.length);
                }
            }
        } catch (IOException e) {
            failure = e;
        }
        if (failure != null) {
            throw new Problem("the sound could not be kept in the temporary folder: " + failure.getMessage(), failure);
        }
        Disk.write(file, wav);
        if (first > 0) {
            LOG.warn("{} holds only the last {} minutes of sound", file.getFileName(), MINUTES);
        }
    }

    @SuppressWarnings("ByteBufferBackingArray")
    private static byte[] emptyWav(int dataBytes) {
        ByteBuffer wav = ByteBuffer.allocate(HEADER_BYTES + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(wav.capacity() - 8);
        // The format: its length, plain PCM, two channels, the rates of frames and bytes, a frame's size, 16 bits.
        wav.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 2);
        wav.putInt(PcmSource.RATE).putInt(PcmSource.RATE * FRAME_BYTES);
        wav.putShort((short) FRAME_BYTES).putShort((short) 16);
        wav.put("data".getBytes(US_ASCII)).putInt(dataBytes);
        return wav.array();
    }

    @Override
    public void close() {
        if (spool != null) {
            try {
                spool.content().close();
                Files.deleteIfExists(spool.file().toPath());
            } catch (IOException e) {
                LOG.debug("{} stays until the program ends", spool.file(), e);
            }
        }
    }
}
