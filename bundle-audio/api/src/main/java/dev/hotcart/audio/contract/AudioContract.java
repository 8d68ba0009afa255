package dev.hotcart.audio.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.audio.api.ChannelCue;
import dev.hotcart.audio.api.Volumes;
import org.osgi.service.component.annotations.Component;

/** Declares audio's data and the {@code voices} slot. */
@Component
public final class AudioContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.event(ChannelCue.class);
        registry.singleton(Volumes.class, Scope.PROFILE);
        registry.check(Volumes.class, (world, volumes) -> {
            checkVolume("music", volumes.music);
            checkVolume("effects", volumes.effects);
            checkVolume("ui", volumes.ui);
        });
        registry.slot("voices", "channels");
    }

    private static void checkVolume(String bus, double volume) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new Problem("volumes." + bus + " cannot be " + volume + "; use 0 to 1");
        }
    }
}
