package dev.hotcart.runtime.asset;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Recording;
import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decodes the first stream of an Ogg file no further than it is asked to, so that long music starts at once. */
final class Vorbis implements Recording {
    private static final Logger LOG = LoggerFactory.getLogger(Vorbis.class);
    private static final int HEADER_PACKETS = 3;

    private final String file;
    private final Deque<Page> pages;
    private final StreamState stream = new StreamState();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState decoder = new DspState();
    private final Block block;
    private final float[][][] pcm = new float[1][][];
    private final int[] starts = new int[2];
    private final short[] samples;
    private int decoded;

    Vorbis(String file, byte[] bytes) {
        this.file = file;
        pages = split(bytes);
        long frames = pages.getLast().granulepos();
        stream.init(pages.getFirst().serialno());
        try {
            readHeaders();
            decoder.synthesis_init(info);
            block = new Block(decoder);
        } catch (RuntimeException e) {
            throw new Problem("it is not Vorbis (Opus is not supported), or is damaged; export it as Ogg Vorbis", e);
        }
        samples = Recordings.allocate(frames, info.channels, info.rate);
    }

    /** Every page has a checksum, so damage anywhere in the file shows here. */
    private static Deque<Page> split(byte[] bytes) {
        SyncState sync = new SyncState();
        int start = sync.buffer(bytes.length);
        System.arraycopy(bytes, 0, sync.data, start, bytes.length);
        sync.wrote(bytes.length);
        Deque<Page> pages = new ArrayDeque<>();
        do {
            Page page = new Page();
            if (sync.pageout(page) != 1) {
                throw new Problem("it is damaged or cut short; export it again");
            }
            if (pages.isEmpty() || page.serialno() == pages.getFirst().serialno()) {
                pages.add(page);
            }
        } while (pages.getLast().eos() == 0);
        return pages;
    }

    private void readHeaders() {
        Comment comment = new Comment();
        info.init();
        comment.init();
        for (int i = 0; i < HEADER_PACKETS; i++) {
            if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
                throw new IllegalArgumentException("header " + i + " is not Vorbis");
            }
        }
    }

    private boolean nextPacket() {
        while (stream.packetout(packet) != 1) {
            if (pages.isEmpty()) {
                return false;
            }
            stream.pagein(pages.remove());
        }
        return true;
    }

    @Override
    public int rate() {
        return info.rate;
    }

    @Override
    public int channels() {
        return info.channels;
    }

    @Override
    public int frames() {
        return samples.length / info.channels;
    }

    @Override
    public synchronized short[] decode(int frames) {
        try {
            while (decoded < Math.min(frames, frames()) && nextPacket()) {
                if (block.synthesis(packet) == 0) {
                    decoder.synthesis_blockin(block);
                    collect();
                }
            }
        } catch (RuntimeException e) {
            LOG.warn("{}: it cannot be decoded after {} seconds; export it again", file, decoded / info.rate);
            LOG.debug("The decoder's failure", e);
            decoded = frames();
        }
        return samples;
    }

    private void collect() {
        int ready = decoder.synthesis_pcmout(pcm, starts);
        int kept = Math.min(ready, frames() - decoded);
        for (int channel = 0; channel < info.channels; channel++) {
            for (int i = 0; i < kept; i++) {
                samples[(decoded + i) * info.channels + channel] =
                        Recordings.quantise(pcm[0][channel][starts[channel] + i]);
            }
        }
        decoder.synthesis_read(ready);
        decoded += kept;
    }
}
