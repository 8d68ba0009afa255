package dev.hotcart.runtime.view;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.world.Fault;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the host's sound output plays: today's {@link PcmSource}, or silence. Until a device takes sound from it, the
 * game's steps do, and what they take is kept.
 */
public final class SoundFeed implements PcmSource, AutoCloseable {
    private static final int STEP_SAMPLES = 2 * RATE / World.TICKS_PER_SECOND;

    private final short[] stepSamples = new short[STEP_SAMPLES];
    private final Stint stint;
    private final Object handing = new Object();
    private final SoundTape tape = new SoundTape(STEP_SAMPLES);
    private final short[] lastFrame = new short[2];
    private volatile @Nullable Provider provider;

    /** The same, unless a newer one is warming up. */
    private volatile @Nullable Provider wanted;

    private volatile @Nullable Fault fault;
    private volatile boolean onDevice;
    private volatile long frames;
    private @Nullable Schedule followed;
    private boolean interrupted;

    /** The layers are the provider's source, and then its wrappers. */
    private record Provider(Author author, List<PcmSource> layers) {
        PcmSource source() {
            return layers.get(layers.size() - 1);
        }
    }
    /** @param stint stands for whichever thread takes the sound */
    public SoundFeed(Stint stint) {
        this.stint = stint;
    }

    /** Switches to a schedule's provider, and returns what the sound thread has had thrown at it, if that still matters. */
    public @Nullable Fault follow(Schedule schedule, View view) {
        if (schedule != followed) {
            followed = schedule;
            handOver(schedule, view);
        }
        Fault thrown = fault;
        if (thrown == null) {
            return null;
        }
        fault = null;
        Provider current = wanted;
        return current != null && current.author().loader() == thrown.running().loader() ? thrown : null;
    }

    private void handOver(Schedule schedule, View view) {
        Provider current = wanted;
        List<PcmSource> fresh = List.of();
        Author author = schedule.services()
                .provider(PcmSource.class)
                .map(bundle -> new Author(bundle.label(), bundle.loader(), "sound"))
                .orElse(null);
        Provider next = null;
        try {
            if (author != null) {
                List<PcmSource> layers = schedule.services().layers(PcmSource.class).stream()
                        .map(PcmSource.class::cast)
                        .toList();
                // A wrapper that is a lambda does not pass this on, so each layer is told.
                fresh = layers.stream()
                        .filter(layer -> current == null || !current.layers().contains(layer))
                        .toList();
                fresh.forEach(layer -> layer.takeOver(view, () -> frames));
                next = new Provider(author, layers);
            }
        } catch (Throwable thrown) {
            fault = new Fault(requireNonNull(author), thrown);
            next = new Provider(author, List.of(samples -> {}));
            fresh = List.of();
        }
        wanted = next;
        Provider coming = next;
        List<PcmSource> cold = fresh;
        if (onDevice && !cold.isEmpty()) {
            Thread thread = new Thread(() -> warmUp(coming, cold), "hotcart-warm-up");
            thread.setDaemon(true);
            thread.start();
        } else {
            warmUp(coming, cold);
        }
    }

    private void warmUp(@Nullable Provider next, List<PcmSource> cold) {
        try {
            cold.forEach(PcmSource::warmUp);
        } catch (Throwable thrown) {
            fault = new Fault(requireNonNull(next).author(), thrown);
        }
        synchronized (handing) {
            if (Objects.equals(next, wanted)) {
                provider = next;
            }
        }
    }

    /** Takes one step's sound, unless a device does the taking. */
    public void step() {
        if (!onDevice) {
            take(stepSamples);
            tape.append(stepSamples);
        }
    }

    /** Writes what the steps have taken as a WAV file. */
    public void save(Path file) {
        if (onDevice) {
            throw new Problem("the sound goes to a device and is not kept; use \"hotcart run\" to write it to a file");
        }
        tape.save(file);
    }

    @Override
    public void fill(short[] samples) {
        onDevice = true;
        take(samples);
    }

    private synchronized void take(short[] samples) {
        boolean played = play(samples);
        if (played && interrupted) {
            fadeIn(samples);
        } else if (!played) {
            fadeOut(samples);
        }
        interrupted = !played;
        System.arraycopy(samples, samples.length - 2, lastFrame, 0, 2);
        frames = frames + samples.length / 2;
    }

    private boolean play(short[] samples) {
        Provider current = provider;
        stint.begin(1);
        try {
            if (current != null && fault == null) {
                current.source().fill(samples);
                return true;
            }
        } catch (Throwable thrown) {
            fault = new Fault(requireNonNull(current).author(), thrown);
        } finally {
            stint.end();
        }
        return false;
    }

    private static void fadeIn(short[] samples) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (samples[i] * i / samples.length);
        }
    }

    /** A wave that is cut off would click, so it slides to rest from where it was. */
    private void fadeOut(short[] samples) {
        if (lastFrame[0] == 0 && lastFrame[1] == 0) {
            Arrays.fill(samples, (short) 0);
            return;
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (lastFrame[i % 2] * (samples.length / 2 - 1 - i / 2) / (samples.length / 2));
        }
    }

    @Override
    public void close() {
        tape.close();
    }
}
