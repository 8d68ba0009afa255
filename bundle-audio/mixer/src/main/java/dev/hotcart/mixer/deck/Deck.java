package dev.hotcart.mixer.deck;

import dev.hotcart.api.host.PcmSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the two threads meet. The game thread loads and decodes outside the lock, and holds it only to copy numbers, so
 * the sound thread never waits for a file.
 */
public final class Deck {
    private static final int BLOCK = 512;
    private static final int PIECE = 128;

    /** How much of the past is rendered, unheard, to put the filters and the limiter where they were: 200 ms. */
    private static final int RUN_UP = 9600;

    /** How far recordings are decoded ahead, which is how long the game thread may stall unheard. */
    public static final int LEAD = 3 * PcmSource.RATE;

    private final Function<Play, @Nullable Source> sources;
    private final List<@Nullable Source> found = new ArrayList<>();
    private final List<Strip> strips = new ArrayList<>();
    private final Limiter limiter = new Limiter();
    private final float[] mix = new float[2 * BLOCK];
    private final float[] scratch = new float[2 * BLOCK];
    private volatile LongSupplier clock = () -> 0;

    /** The first frame that has not been rendered. */
    private volatile long rendered;

    public Deck(Function<Play, @Nullable Source> sources) {
        this.sources = sources;
    }

    /** Picks a playlist up where the host's clock is. */
    public void resume(LongSupplier hostClock, Playlist playlist, Levels levels) {
        clock = hostClock;
        follow(playlist, levels);
    }

    /** Renders the run-up, which is slow while the code is cold. The game thread gets the lock between two pieces. */
    public void warmUp() {
        for (int piece = 0; piece < 4 * RUN_UP / PIECE && catchUpBy(PIECE); piece++) {
            LockSupport.parkNanos(1);
        }
    }

    /** The earliest frame that can still be changed. */
    public long now() {
        return Math.max(rendered, clock.getAsLong());
    }

    /** Makes the sound agree with the playlist from now on. */
    public void follow(Playlist playlist, Levels levels) {
        found.clear();
        for (int i = 0; i < playlist.plays.size(); i++) {
            Play play = playlist.plays.get(i);
            Source source = play.serial == 0 ? null : sources.apply(play);
            if (source != null) {
                source.prepare((long) (play.age(now()) * play.speed) + LEAD);
            }
            found.add(source);
        }
        copy(playlist.plays, levels);
    }

    private synchronized void copy(List<Play> plays, Levels levels) {
        long now = now();
        while (strips.size() < plays.size()) {
            strips.add(new Strip());
        }
        for (int i = 0; i < plays.size(); i++) {
            Play play = plays.get(i);
            Source source = found.get(i);
            if (source == null) {
                play.serial = 0;
            } else {
                play.settle(now, source.frames());
            }
            if (source == null || play.serial == 0) {
                strips.get(i).clear();
            } else {
                strips.get(i).follow(play, source, levels);
            }
        }
        for (int i = plays.size(); i < strips.size(); i++) {
            strips.get(i).clear();
        }
    }

    public synchronized void fill(short[] samples) {
        catchUp();
        for (int done = 0; done < samples.length; done += 2 * BLOCK) {
            int count = Math.min(2 * BLOCK, samples.length - done);
            if (render(count / 2)) {
                for (int i = 0; i < count; i++) {
                    samples[done + i] = (short) Math.round(mix[i] * Short.MAX_VALUE);
                }
            } else {
                Arrays.fill(samples, done, done + count, (short) 0);
            }
        }
    }

    /** Passes over the frames that the host has taken from another source. */
    private void catchUp() {
        for (boolean behind = true; behind; ) {
            behind = catchUpBy(BLOCK);
        }
    }

    /** Returns whether it was behind. */
    private synchronized boolean catchUpBy(int most) {
        long due = clock.getAsLong();
        if (rendered >= due) {
            return false;
        }
        rendered = Math.max(rendered, due - RUN_UP);
        render((int) Math.min(most, due - rendered));
        return true;
    }

    /** Puts the next frames in the mix, unless they are silent. */
    private boolean render(int frames) {
        long from = rendered;
        rendered = from + frames;
        if (isSilent(from, frames)) {
            limiter.reset();
            return false;
        }
        Arrays.fill(mix, 0);
        for (int i = 0; i < strips.size(); i++) {
            strips.get(i).addTo(mix, from, frames, scratch);
        }
        limiter.apply(mix, frames);
        return true;
    }

    private boolean isSilent(long from, int frames) {
        for (int i = 0; i < strips.size(); i++) {
            if (strips.get(i).soundsIn(from, frames)) {
                return false;
            }
        }
        return true;
    }
}
