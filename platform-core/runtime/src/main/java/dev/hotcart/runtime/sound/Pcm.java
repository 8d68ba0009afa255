package dev.hotcart.runtime.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Uncompressed samples. They go by way of floats, because the JDK's way to 16 bits wraps loud floats round. */
final class Pcm implements Decoder {
    private static final int FRAMES_AT_ONCE = 2048;

    private final Speakers speakers;
    private final Optional<Loop> loop;
    private final long frames;
    private final AudioInputStream floats;
    private final byte[] piece;
    private final FloatBuffer pieceAsFloats;
    private final float[] frame;

    Pcm(AudioInputStream stored, Speakers speakers, Optional<Loop> loop) {
        this.speakers = speakers;
        this.loop = loop;
        int channels = speakers.count();
        float rate = stored.getFormat().getSampleRate();
        frames = stored.getFrameLength();
        floats = AudioSystem.getAudioInputStream(
                new AudioFormat(Encoding.PCM_FLOAT, rate, Float.SIZE, channels, Float.BYTES * channels, rate, true),
                expanded(stored));
        piece = new byte[FRAMES_AT_ONCE * channels * Float.BYTES];
        pieceAsFloats = ByteBuffer.wrap(piece).asFloatBuffer();
        frame = new float[channels];
    }

    /** Such files are met under the name of a WAV. */
    static Pcm ofAiffOrAu(ByteBuffer file) {
        ByteArrayInputStream rest = new ByteArrayInputStream(Bytes.copy(file, 0, file.limit()));
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(rest);
            if (stored.getFrameLength() * stored.getFormat().getFrameSize() > rest.available()) {
                throw Recordings.cutShort("it has less sound than its header says");
            }
            return new Pcm(stored, Speakers.ofWav(stored.getFormat().getChannels(), 0), Optional.empty());
        } catch (UnsupportedAudioFileException | IOException e) {
            throw Recordings.unsupported("a kind of AIFF or AU");
        }
    }

    /** The JDK turns A-law and mu-law only into whole numbers. */
    private static AudioInputStream expanded(AudioInputStream stored) {
        Encoding encoding = stored.getFormat().getEncoding();
        return encoding.equals(Encoding.ALAW) || encoding.equals(Encoding.ULAW)
                ? AudioSystem.getAudioInputStream(Encoding.PCM_SIGNED, stored)
                : stored;
    }

    @Override
    public int rate() {
        return Math.round(floats.getFormat().getSampleRate());
    }

    @Override
    public int channels() {
        return speakers.count();
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public Optional<Loop> loop() {
        return loop;
    }

    @Override
    public boolean decodeInto(Samples out) throws IOException {
        int count = floats.readNBytes(piece, 0, piece.length) / Float.BYTES;
        for (int at = 0; at + frame.length <= count; at += frame.length) {
            pieceAsFloats.get(at, frame);
            out.add(frame, speakers);
        }
        return count > 0;
    }
}
