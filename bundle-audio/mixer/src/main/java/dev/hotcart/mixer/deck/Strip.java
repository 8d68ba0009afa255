package dev.hotcart.mixer.deck;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The sound thread's copy of one {@link Play}: its source, then a low-pass filter, fades and gains. */
final class Strip {
    /** The filter's coefficient when nothing gets through: a corner near 300 Hz. At 1 it changes nothing. */
    private static final double DULLEST = 0.04;

    /** Keeps a silent filter out of denormal numbers, which are slow. */
    private static final float HUM = 1e-20f;

    private final Glide left = new Glide();
    private final Glide right = new Glide();
    private final Glide openness = new Glide();

    /** Two poles for each side. */
    private final float[] poles = new float[4];

    private @Nullable Source source;
    private long serial;
    private long start;
    private long stop;
    private long end;
    private int fadeIn;
    private int fadeOut;
    private double speed;
    private boolean looping;

    void clear() {
        source = null;
        serial = 0;
    }

    void follow(Play play, Source sound, Levels levels) {
        boolean isNew = serial != play.serial;
        if (isNew) {
            Arrays.fill(poles, 0);
        }
        source = sound;
        serial = play.serial;
        start = play.start;
        stop = play.stop;
        end = play.end;
        fadeIn = play.fadeIn;
        fadeOut = play.fadeOut;
        speed = play.speed;
        looping = play.role.isMusical();

        double clarity = levels.clarity(play);
        double gain = levels.volume(play) * play.nearness * clarity;
        left.aim(gain * Math.min(1, 1 - play.pan), isNew);
        right.aim(gain * Math.min(1, 1 + play.pan), isNew);
        openness.aim(DULLEST + (1 - DULLEST) * clarity * clarity * clarity, isNew);
    }

    boolean soundsIn(long from, int count) {
        return source != null && start < from + count && from < end;
    }

    void addTo(float[] mix, long from, int count, float[] scratch) {
        if (source == null || !soundsIn(from, count)) {
            return;
        }
        long first = Math.max(from, start);
        int frames = (int) (Math.min(from + count, end) - first);
        Arrays.fill(scratch, 0, 2 * frames, HUM);
        source.render(first - start, frames, speed, looping, scratch);
        int offset = 2 * (int) (first - from);
        for (int i = 0; i < frames; i++) {
            float fade = fade(first + i);
            float coefficient = openness.next();
            mix[offset + 2 * i] += filter(0, scratch[2 * i], coefficient) * fade * left.next();
            mix[offset + 2 * i + 1] += filter(2, scratch[2 * i + 1], coefficient) * fade * right.next();
        }
    }

    private float filter(int pole, float sample, float coefficient) {
        poles[pole] += coefficient * (sample - poles[pole]);
        poles[pole + 1] += coefficient * (poles[pole] - poles[pole + 1]);
        return poles[pole + 1];
    }

    /** The curve keeps the power of a cross-fade nearly level. */
    private float fade(long frame) {
        float share = frame - start < fadeIn ? (float) (frame - start) / fadeIn : 1;
        if (frame >= stop) {
            share *= 1 - (float) (frame - stop) / fadeOut;
        }
        return share * (2 - share);
    }
}
