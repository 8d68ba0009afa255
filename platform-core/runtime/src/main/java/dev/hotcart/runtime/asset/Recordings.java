package dev.hotcart.runtime.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Recording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Opens sound files by what they hold, whatever they are called. */
final class Recordings {
    private static final int MIN_RATE = 1000;
    private static final int MAX_RATE = 384_000;

    /** Ten minutes of stereo at 48 kHz. */
    private static final long MAX_SAMPLES = 57_600_000;

    private static final int CHUNK_BYTES = 1 << 16;

    private Recordings() {}

    static Recording open(String file, byte[] bytes) {
        try {
            boolean isOgg = new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1).equals("OggS");
            return isOgg ? new Vorbis(file, bytes) : wave(bytes);
        } catch (Problem problem) {
            throw problem.at(file);
        }
    }

    /** Makes room for a sound, if it is one that can be played. */
    static short[] allocate(long frames, int channels, int rate) {
        if (channels < 1 || channels > 2) {
            throw new Problem("it has " + channels + " channels; export it as mono or stereo");
        }
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw new Problem("its rate is " + rate + " Hz; export it at a usual one, such as 44100 or 48000");
        }
        if (frames <= 0) {
            throw new Problem("it holds no sound; export it again");
        }
        if (frames > MAX_SAMPLES / channels) {
            throw new Problem("it is longer than " + MAX_SAMPLES / channels / rate + " seconds; shorten it");
        }
        return new short[(int) frames * channels];
    }

    static short quantise(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample * 32_768)));
    }

    private static Recording wave(byte[] bytes) {
        ByteArrayInputStream rest = new ByteArrayInputStream(bytes);
        try (AudioInputStream stored = AudioSystem.getAudioInputStream(rest)) {
            AudioFormat format = stored.getFormat();
            int channels = format.getChannels();
            int rate = Math.round(format.getSampleRate());
            // A file that was written to a pipe claims more frames than it has.
            long frames = Math.min(stored.getFrameLength(), rest.available() / Math.max(1, format.getFrameSize()));
            short[] samples = allocate(frames, channels, rate);
            read(expanded(stored), samples);
            return new Whole(rate, channels, samples);
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new Problem("it is not uncompressed WAV or Ogg Vorbis, or is damaged; export it as one of those", e);
        }
    }

    /** The JDK turns A-law and mu-law only into whole numbers. */
    private static AudioInputStream expanded(AudioInputStream stored) {
        AudioFormat.Encoding encoding = stored.getFormat().getEncoding();
        return encoding.equals(AudioFormat.Encoding.ALAW) || encoding.equals(AudioFormat.Encoding.ULAW)
                ? AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, stored)
                : stored;
    }

    /** Goes by way of floats, because the JDK's own conversion to 16 bits wraps a float above full scale round. */
    private static void read(AudioInputStream stored, short[] samples) throws IOException {
        float rate = stored.getFormat().getSampleRate();
        int channels = stored.getFormat().getChannels();
        AudioFormat floats =
                new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, rate, 32, channels, 4 * channels, rate, true);
        try (AudioInputStream converted = AudioSystem.getAudioInputStream(floats, stored)) {
            int done = 0;
            FloatBuffer chunk;
            do {
                chunk = ByteBuffer.wrap(converted.readNBytes(CHUNK_BYTES)).asFloatBuffer();
                while (chunk.hasRemaining() && done < samples.length) {
                    samples[done++] = quantise(chunk.get());
                }
            } while (chunk.limit() > 0 && done < samples.length);
        }
    }

    private static final class Whole implements Recording {
        private final int rate;
        private final int channels;
        private final short[] samples;

        Whole(int rate, int channels, short[] samples) {
            this.rate = rate;
            this.channels = channels;
            this.samples = samples;
        }

        @Override
        public int rate() {
            return rate;
        }

        @Override
        public int channels() {
            return channels;
        }

        @Override
        public int frames() {
            return samples.length / channels;
        }

        @Override
        public short[] decode(int frames) {
            return samples;
        }
    }
}
