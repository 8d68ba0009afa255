package dev.hotcart.polyphony;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.audio.api.Voices;
import java.util.Comparator;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** An effect takes a free voice, else that of the oldest effect of the lowest priority, unless that outranks it. */
@Component(service = Cartridge.class)
public final class Polyphony implements Cartridge, Voices {
    private static final int COUNT = 32;
    private static final Comparator<Voice> WORTH =
            Comparator.comparingInt(Voice::priority).thenComparingLong(voice -> -voice.age());

    @Override
    public void register(Registry registry) {
        registry.fill("voices");
        registry.provide(Voices.class, this);
    }

    @Override
    public int count() {
        return COUNT;
    }

    @Override
    public int choose(Voice wanted, List<Voice> voices, int lastUsed) {
        int weakest = 0;
        for (int i = 0; i < COUNT; i++) {
            if (voices.get(i).isFree()) {
                return i;
            }
            if (WORTH.compare(voices.get(i), voices.get(weakest)) < 0) {
                weakest = i;
            }
        }
        return voices.get(weakest).priority() <= wanted.priority() ? weakest : -1;
    }
}
