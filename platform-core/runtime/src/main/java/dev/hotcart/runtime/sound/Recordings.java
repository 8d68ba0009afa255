package dev.hotcart.runtime.sound;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Recording;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens sound files by what they hold, whatever they are called. */
public final class Recordings {
    private static final Logger LOG = LoggerFactory.getLogger(Recordings.class);
    private static final int ID3_HEADER = 10;

    private Recordings() {}

    /**
     * A file that is damaged, too long or of another format is a {@link Problem} that starts with its name. One that
     * only may have lost something, as recorders and cutting tools leave them, opens with a warning.
     */
    public static Recording open(String file, byte[] bytes) {
        try {
            Set<String> doubts = new LinkedHashSet<>();
            Recording recording = new LazyRecording(file, decoderOf(withoutId3(ByteBuffer.wrap(bytes)), doubts::add));
            doubts.forEach(doubt -> LOG.warn("{}: {}; the rest plays, but copy or export it again", file, doubt));
            return recording;
        } catch (Problem problem) {
            throw problem.at(file);
        } catch (RuntimeException e) {
            // The libraries meet damage with unchecked exceptions of every kind.
            throw new Problem(file + ": it is damaged; export it again", e);
        }
    }

    private static Decoder decoderOf(ByteBuffer file, Consumer<String> doubts) {
        return switch (Bytes.text(file, 0, 4)) {
            case "RIFF", "RIFX", "RF64" -> Wav.open(file, doubts);
            case "FORM", ".snd" -> Pcm.ofAiffOrAu(file);
            case "OggS" -> new Vorbis(Ogg.vorbisStreams(file, doubts));
            case "fLaC" -> throw unsupported("FLAC");
            default -> new Mp3(file, doubts);
        };
    }

    /** Tag editors put these in front of files of any format. */
    private static ByteBuffer withoutId3(ByteBuffer file) {
        ByteBuffer rest = file;
        while (rest.limit() >= ID3_HEADER && Bytes.has(rest, 0, "ID3")) {
            int size = 0;
            for (int at = ID3_HEADER - 4; at < ID3_HEADER; at++) {
                size = (size << 7) | (rest.get(at) & 0x7F);
            }
            if (ID3_HEADER + size > rest.limit()) {
                throw cutShort("it ends inside its ID3 tag");
            }
            rest = rest.position(ID3_HEADER + size).slice();
        }
        return rest;
    }

    static Problem unsupported(String format) {
        return new Problem("it is " + format + ", which cannot be played; export it as PCM WAV, Ogg Vorbis or MP3");
    }

    static Problem cutShort(String sign) {
        return new Problem("it is cut short: " + sign + "; copy or export it again");
    }

    static Problem damaged(String sign) {
        return new Problem("it is damaged: " + sign + "; copy or export it again");
    }
}
