package dev.hotcart.runtime.sound;

import dev.hotcart.api.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;

/**
 * An MP3 file. An encoder adds silence at both ends, and notes how much in a first frame that holds no sound. That
 * silence is left out, so the sound is as long as its source and loops with no gap.
 */
final class Mp3 implements Decoder {
    /** By how many samples every decoder's filters hold the sound back. */
    private static final int DECODER_DELAY = 529;

    /** So many frames in a row are no accident in a tag or in another kind of file. */
    private static final int CONVINCING_RUN = 3;

    private static final List<String> TAGS = List.of("ID3", "TAG", "APETAGEX", "LYRICS");
    private static final int VBRI_AT = 36;
    private static final int DELAY_AT = 21;

    private final Mp3Frame model;
    private final Speakers speakers;
    private final Bitstream stream;
    private final javazoom.jl.decoder.Decoder decoder = new javazoom.jl.decoder.Decoder();
    private final float[] frame;

    /** The samples that are kept, of those that the frames hold. */
    private long first;

    private long end;
    private long decoded;

    Mp3(ByteBuffer file, Consumer<String> doubts) {
        List<Mp3Frame> frames = framesOf(file.order(ByteOrder.BIG_ENDIAN));
        if (frames.isEmpty()) {
            throw new Problem("it is not WAV, Ogg Vorbis or MP3, or is damaged; export it as one of those");
        }
        noteLosses(file, frames, doubts);
        model = frames.get(0);
        speakers = Speakers.ofWav(model.channels(), 0);
        frame = new float[model.channels()];
        ByteArrayOutputStream sound = new ByteArrayOutputStream(file.limit());
        for (Mp3Frame each : frames) {
            if (!each.isLike(model)) {
                throw new Problem("its rate or its channels change at byte " + each.at() + "; export it again");
            }
            if (!hasXingNotes(file, each) && !Bytes.has(file, each.at() + VBRI_AT, "VBRI")) {
                sound.write(file.array(), file.arrayOffset() + each.at(), each.end() - each.at());
                end += each.samples();
            }
        }
        stream = new Bitstream(new ByteArrayInputStream(sound.toByteArray()));
        if (hasXingNotes(file, model)) {
            obeyNotes(file.slice(model.notesAt(), model.end() - model.notesAt()));
        }
    }

    /** Whatever lies between or around the frames is passed over, as players do. */
    private static List<Mp3Frame> framesOf(ByteBuffer file) {
        List<Mp3Frame> frames = new ArrayList<>();
        Mp3Frame last = null;
        for (int at = 0; at < file.limit(); ) {
            Mp3Frame frame = Mp3Frame.find(file, at);
            boolean follows = frame != null && last != null && last.end() == at && frame.isLike(last);
            if (frame != null && frame.end() <= file.limit() && (follows || startsRun(file, frame))) {
                frames.add(frame);
                last = frame;
                at = frame.end();
            } else {
                at++;
            }
        }
        return frames;
    }

    /** Files that were joined have tags between their frames. Anything else there was once sound. */
    private static void noteLosses(ByteBuffer file, List<Mp3Frame> frames, Consumer<String> doubts) {
        int end = frames.get(0).at();
        for (Mp3Frame frame : frames) {
            if (frame.at() != end && !isTag(file, end)) {
                doubts.accept("it is damaged near byte " + end);
                return;
            }
            end = frame.end();
        }
        if (Bytes.has(file, end, "\u00FF")) {
            doubts.accept("it is cut short inside a frame");
        }
    }

    private static boolean isTag(ByteBuffer file, int at) {
        return TAGS.stream().anyMatch(mark -> Bytes.has(file, at, mark));
    }

    private static boolean startsRun(ByteBuffer file, Mp3Frame first) {
        Mp3Frame frame = first;
        for (int run = 1; run < CONVINCING_RUN; run++) {
            if (first.at() == 0 && frame.end() >= file.limit()) {
                return true;
            }
            frame = Mp3Frame.find(file, frame.end());
            if (frame == null || !frame.isLike(first)) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasXingNotes(ByteBuffer file, Mp3Frame frame) {
        return Bytes.has(file, frame.notesAt(), "Xing") || Bytes.has(file, frame.notesAt(), "Info");
    }

    /** Flags say which of four fields follow. After them come LAME's, which other encoders write too. */
    private void obeyNotes(ByteBuffer notes) {
        int flags = notes.getInt(4);
        long promised = (flags & 1) == 0 ? end : Integer.toUnsignedLong(notes.getInt(8)) * model.samples();
        int lame = 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 0b100) == 0 ? 0 : 100);
        boolean gapless = lame + DELAY_AT + 4 <= notes.limit()
                && Bytes.text(notes, lame, 4).matches("[A-Za-z].{3}");
        // Other encoders may count the frame of notes as well.
        if (end < promised - (gapless ? 0 : model.samples())) {
            throw new Problem("it is cut short or damaged: it has %d of its %d frames; copy or export it again"
                    .formatted(end / model.samples(), promised / model.samples()));
        }
        if (gapless) {
            int gaps = notes.getInt(lame + DELAY_AT) >>> 8;
            first = (long) (gaps >> 12) + DECODER_DELAY;
            end -= end == promised ? Math.max(0, (gaps & 0xFFF) - DECODER_DELAY) : 0;
        }
    }

    @Override
    public int rate() {
        return model.rate();
    }

    @Override
    public int channels() {
        return model.channels();
    }

    @Override
    public long frames() {
        return end - first;
    }

    @Override
    public boolean decodeInto(Samples out) throws IOException {
        try {
            Header header = stream.readFrame();
            if (header == null) {
                throw new IOException("JLayer finds no more frames");
            }
            collect((SampleBuffer) decoder.decodeFrame(header, stream), out);
            stream.closeFrame();
            return decoded < end;
        } catch (JavaLayerException e) {
            throw new IOException(e);
        }
    }

    /** A frame that leans on one from before a cut gives nothing, and stands for silence. */
    private void collect(SampleBuffer piece, Samples out) {
        for (int at = 0; at < model.samples() * frame.length; at += frame.length, decoded++) {
            if (decoded >= first) {
                for (int channel = 0; channel < frame.length; channel++) {
                    frame[channel] = at < piece.getBufferLength() ? piece.getBuffer()[at + channel] / 32_768f : 0;
                }
                out.add(frame, speakers);
            }
        }
    }
}
