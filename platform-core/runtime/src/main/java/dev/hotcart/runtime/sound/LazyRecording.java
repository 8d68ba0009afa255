package dev.hotcart.runtime.sound;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Recording;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a decoder no further than it is asked to, and holds every format to the same limits. */
final class LazyRecording implements Recording {
    private static final Logger LOG = LoggerFactory.getLogger(LazyRecording.class);
    private static final int MIN_RATE = 1000;
    private static final int MAX_RATE = 384_000;

    /** Ten minutes of stereo at 48 kHz. */
    private static final long MAX_SAMPLES = 57_600_000;

    private final String file;
    private final int rate;
    private final int channels;
    private final int frames;
    private final Decoder.Loop loop;
    private final Samples samples;

    /** It is let go at the end, and the file's bytes with it. */
    private @Nullable Decoder decoder;

    LazyRecording(String file, Decoder decoder) {
        this.file = file;
        this.decoder = decoder;
        rate = decoder.rate();
        channels = Math.min(2, decoder.channels());
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw new Problem("its rate is " + rate + " Hz; export it at a usual one, such as 44100 or 48000");
        }
        if (decoder.frames() <= 0) {
            throw new Problem("it holds no sound; export it again");
        }
        if (decoder.frames() > MAX_SAMPLES / channels) {
            throw new Problem("it is longer than " + MAX_SAMPLES / channels / rate + " seconds; shorten it");
        }
        frames = (int) decoder.frames();
        loop = fitted(decoder.loop().orElse(new Decoder.Loop(0, frames)));
        samples = new Samples(frames, channels);
    }

    /** Editors disagree about whether the end is part of a loop, so one that ends late is not a mistake. */
    private Decoder.Loop fitted(Decoder.Loop marked) {
        long end = Math.min(marked.end(), frames);
        if (marked.start() >= 0 && marked.start() < end) {
            return new Decoder.Loop(marked.start(), end);
        }
        LOG.warn(
                "{}: its loop points do not lie in its {} frames, so all of it repeats; mark them again", file, frames);
        return new Decoder.Loop(0, frames);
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
        return frames;
    }

    @Override
    public int loopStart() {
        return (int) loop.start();
    }

    @Override
    public int loopEnd() {
        return (int) loop.end();
    }

    @Override
    public synchronized short[] decode(int wanted) {
        try {
            while (decoder != null && samples.filled() < wanted) {
                if (!decoder.decodeInto(samples) || samples.filled() == frames) {
                    decoder = null;
                }
            }
        } catch (IOException | RuntimeException e) {
            LOG.error("{}: it cannot be decoded after {} seconds; export it again", file, samples.filled() / rate);
            LOG.debug("The decoder's failure", e);
            decoder = null;
        }
        return samples.array();
    }
}
