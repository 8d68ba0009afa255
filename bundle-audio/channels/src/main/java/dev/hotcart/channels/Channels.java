package dev.hotcart.channels;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.audio.api.Voices;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** An effect restarts on its own channel, else takes the first free one, else the one after the last that was used. */
@Component(service = Cartridge.class)
public final class Channels implements Cartridge, Voices {
    private static final int COUNT = 4;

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
        for (int i = 0; i < COUNT; i++) {
            if (voices.get(i).sound().equals(wanted.sound())) {
                return i;
            }
        }
        for (int i = 0; i < COUNT; i++) {
            if (voices.get(i).isFree()) {
                return i;
            }
        }
        return (lastUsed + 1) % COUNT;
    }
}
