package dev.hotcart.mixer;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.audio.api.ChannelCue;
import dev.hotcart.audio.api.Voices;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.UiSound;
import dev.hotcart.mixer.deck.Playlist;
import org.osgi.service.component.annotations.Component;

/** Registers the mixer. All of it is in the view, so it cannot change the hash, and a replay tells it nothing. */
@Component
public final class MixerCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        Mixer mixer = new Mixer(registry);
        registry.require(Voices.class);
        registry.singleton(Playlist.class, Scope.VIEW);
        registry.provide(PcmSource.class, mixer);

        registry.watch("cue", SoundCue.class, (view, cue) -> mixer.hear(view, cue, Effects.ANY));
        registry.watch("channelCue", ChannelCue.class, (view, cue) -> mixer.hear(view, cue.cue(), cue.channel()));
        registry.link("play", UiSound.class, (world, sound, next) -> mixer.hear(sound))
                .last();
        registry.view("mix", mixer::update).last();

        registry.command("sounds", (view, call) -> mixer.printSounds(call));
        registry.command("sound NAME [CHANNEL]", mixer::playSound);
        registry.command("channels", mixer::printChannels);
    }
}
