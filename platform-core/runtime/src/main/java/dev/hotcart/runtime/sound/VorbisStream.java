package dev.hotcart.runtime.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One Vorbis stream. Its length is counted from its packets, since its positions may start anywhere. They say only how
 * much of the first page and of the last one is to be left out.
 */
final class VorbisStream {
    static final int HEADERS = 3;
    private static final int LARGEST_BLOCK = 8192;

    /** JOrbis wants comments, but would believe any length in them. */
    private static final byte[] NO_COMMENTS = "\3vorbis\0\0\0\0\0\0\0\0\1".getBytes(US_ASCII);

    private final Info info = new Info();
    private final Comment comment = new Comment();
    private final DspState state = new DspState();
    private final Speakers speakers;
    private final List<Ogg.Piece> packets;
    private final float[][][] pcm = new float[1][][];
    private final int[] starts;
    private final float[] frame;
    private @Nullable Block block;

    /** The frames that are kept, of those that the packets hold. */
    private long first;

    private long end;
    private long decoded;
    private int next;

    VorbisStream(List<Ogg.Piece> pieces) {
        if (pieces.size() < HEADERS) {
            throw Recordings.cutShort("it ends inside its headers");
        }
        info.init();
        comment.init();
        readHeader(pieces.get(0).bytes());
        readHeader(NO_COMMENTS);
        int channels = info.channels;
        speakers = Speakers.ofVorbis(channels);
        info.channels = VorbisSetup.padded(channels);
        readHeader(VorbisSetup.forJorbis(pieces.get(2).bytes(), channels));
        info.channels = channels;
        starts = new int[channels];
        frame = new float[channels];
        packets = pieces.stream()
                .skip(HEADERS)
                .filter(piece -> piece.content().hasRemaining() && info.blocksize(piece.packet()) > 0)
                .toList();
        measure();
    }

    private void readHeader(byte[] bytes) {
        Packet packet = new Ogg.Piece(ByteBuffer.wrap(bytes), -1).packet();
        packet.b_o_s = 1;
        if (info.synthesis_headerin(comment, packet) < 0) {
            throw Recordings.damaged("its Vorbis headers cannot be read");
        }
    }

    private void measure() {
        long held = 0;
        long heldAtPosition = 0;
        long position = 0;
        long surplus = 0;
        int pages = 0;
        int previous = 0;
        for (Ogg.Piece piece : packets) {
            int size = info.blocksize(piece.packet());
            if (size > LARGEST_BLOCK) {
                throw Recordings.damaged("its blocks are too large for Vorbis");
            }
            held += previous == 0 ? 0 : (previous + size) / 4;
            previous = size;
            if (piece.position() != -1) {
                long onPage = held - heldAtPosition;
                // What the page holds beyond the distance that the position has moved.
                surplus = Math.max(0, Math.min(onPage, onPage - (piece.position() - position)));
                first = pages++ == 0 ? surplus : first;
                position = piece.position();
                heldAtPosition = held;
            }
        }
        first = pages > 1 ? first : 0;
        end = held - surplus;
    }

    int rate() {
        return info.rate;
    }

    int channels() {
        return info.channels;
    }

    long frames() {
        return end - first;
    }

    Speakers speakers() {
        return speakers;
    }

    /** Hands over each frame of the next packet, in an array that is used again, or returns false if there is none. */
    boolean decodePacket(Consumer<float[]> out) {
        if (next == packets.size()) {
            return false;
        }
        if (block == null) {
            state.synthesis_init(info);
            block = new Block(state);
        }
        if (block.synthesis(packets.get(next++).packet()) != 0) {
            throw Recordings.damaged("a packet is not Vorbis");
        }
        state.synthesis_blockin(block);
        int ready = state.synthesis_pcmout(pcm, starts);
        for (int i = 0; i < ready; i++, decoded++) {
            if (decoded >= first && decoded < end) {
                for (int channel = 0; channel < frame.length; channel++) {
                    frame[channel] = pcm[0][channel][starts[channel] + i];
                }
                out.accept(frame);
            }
        }
        state.synthesis_read(ready);
        return true;
    }
}
