package dev.hotcart.runtime.view;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.host.PcmSource;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.world.Fault;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the host's sound output plays: today's {@link PcmSource}, or silence. */
public final class SoundFeed implements PcmSource {
    private volatile @Nullable Provider provider;
    private volatile @Nullable Fault fault;
    private @Nullable Schedule followed;

    private record Provider(Author author, PcmSource source) {}

    /** Switches to a schedule's provider, and returns what the sound thread has had thrown at it, if that still matters. */
    public @Nullable Fault follow(Schedule schedule) {
        if (schedule != followed) {
            followed = schedule;
            provider = schedule.running()
                    .filter(bundle -> bundle.services().containsKey(PcmSource.class))
                    .map(bundle -> new Provider(new Author(bundle.label(), bundle.loader(), "sound"), (PcmSource)
                            bundle.services().get(PcmSource.class)))
                    .findFirst()
                    .orElse(null);
        }
        Fault thrown = fault;
        if (thrown == null) {
            return null;
        }
        fault = null;
        Provider current = provider;
        return current != null && current.author().loader() == thrown.running().loader() ? thrown : null;
    }

    @Override
    public void fill(short[] samples) {
        Provider current = provider;
        try {
            if (current != null && fault == null) {
                current.source().fill(samples);
                return;
            }
        } catch (Throwable thrown) {
            fault = new Fault(requireNonNull(current).author(), thrown);
        }
        Arrays.fill(samples, (short) 0);
    }
}
