package dev.hotcart.mixer;

import dev.hotcart.api.Call;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.audio.api.Volumes;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.UiSound;
import dev.hotcart.mixer.deck.Deck;
import dev.hotcart.mixer.deck.Levels;
import dev.hotcart.mixer.deck.Play;
import dev.hotcart.mixer.deck.Playlist;
import dev.hotcart.mixer.deck.Source;
import dev.hotcart.mixer.sound.Sound;
import dev.hotcart.mixer.sound.Sounds;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Joins those who write the playlist to the deck that plays it. */
final class Mixer implements PcmSource {
    private final Levels levels = new Levels();
    private final Sounds sounds;
    private final Deck deck;
    private final Effects effects;
    private final Music music;
    private final Loops loops;
    private final DoubleSupplier water;
    private final DoubleSupplier ducking;

    Mixer(Registry registry) {
        Listener listener = new Listener(registry);
        sounds = new Sounds(registry);
        deck = new Deck(this::sourceOf);
        effects = new Effects(sounds, deck, listener);
        music = new Music(registry, sounds);
        loops = new Loops(sounds, listener);
        water = registry.tunable("water", 0.5, 0, 1, "The share of a sound that is lost under water");
        ducking = registry.tunable("ducking", 0.9, 0, 1, "The share of the music that gives way to a radio at hand");
    }

    private @Nullable Source sourceOf(Play play) {
        Sound sound = play.role.isMusical() ? sounds.music(play.name) : sounds.effect(play.name);
        return sound == null ? null : sound.source();
    }

    @Override
    public void takeOver(View view, LongSupplier clock) {
        deck.resume(clock, view.singleton(Playlist.class), levels(view));
    }

    @Override
    public void warmUp() {
        deck.warmUp();
    }

    @Override
    public void fill(short[] samples) {
        deck.fill(samples);
    }

    void update(View view) {
        Playlist playlist = view.singleton(Playlist.class);
        effects.trim(view);
        music.update(view, playlist, deck.now());
        playlist.loudestLoop = loops.update(view.world(), playlist, deck.now());
        deck.follow(playlist, levels(view));
    }

    private Levels levels(View view) {
        Volumes volumes = view.singleton(Volumes.class);
        levels.effects = Shares.of(volumes.effects);
        levels.ui = Shares.of(volumes.ui);
        levels.loops = Shares.of(volumes.music);
        levels.music = levels.loops * (1 - ducking.getAsDouble() * view.singleton(Playlist.class).loudestLoop);
        levels.water = water.getAsDouble();
        levels.submerged = Listener.isSubmerged(view.world());
        return levels;
    }

    void hear(View view, SoundCue cue, int channel) {
        effects.cue(view, cue, channel);
    }

    void hear(UiSound sound) {
        playAtOnce(sound.view(), Play.Role.UI, sound.name(), Effects.ANY);
    }

    private void playAtOnce(View view, Play.Role role, String name, int channel) {
        effects.start(view, role, name, channel);
        deck.follow(view.singleton(Playlist.class), levels(view));
    }

    void printSounds(Call call) {
        sounds.effectNames().forEach(call::print);
    }

    void playSound(View view, Call call) {
        int channel = Effects.ANY;
        if (call.arguments().size() > 1) {
            channel = call.integer(1);
            if (channel < 1 || channel > Effects.count(view)) {
                throw new Problem("there is no channel " + channel + "; choose one from 1 to " + Effects.count(view));
            }
        }
        // A cue with no sound is only logged, but a command with none must fail.
        sounds.requireEffect(call.text(0));
        playAtOnce(view, Play.Role.EFFECT, call.text(0), channel);
    }

    void printChannels(View view, Call call) {
        call.print(effects.voices(view).stream()
                .map(voice -> voice.isFree() ? "-" : voice.sound())
                .collect(Collectors.joining(" ")));
    }
}
