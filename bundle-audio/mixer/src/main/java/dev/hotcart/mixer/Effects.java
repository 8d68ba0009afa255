package dev.hotcart.mixer;

import dev.hotcart.api.View;
import dev.hotcart.audio.api.Voices;
import dev.hotcart.audio.api.Voices.Voice;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.mixer.deck.Deck;
import dev.hotcart.mixer.deck.Play;
import dev.hotcart.mixer.deck.Playlist;
import dev.hotcart.mixer.sound.Sound;
import dev.hotcart.mixer.sound.Sounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts effects on the voices that the slot's provider picks. */
final class Effects {
    /** In place of a channel: let the provider pick. */
    static final int ANY = 0;

    private static final Voice FREE = new Voice("", 0, 0);

    /** Its multiples spread evenly, so two playings in a row never have the same pitch. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final Sounds sounds;
    private final Deck deck;
    private final Listener listener;

    Effects(Sounds sounds, Deck deck, Listener listener) {
        this.sounds = sounds;
        this.deck = deck;
        this.listener = listener;
    }

    /**
     * Plays a cue, unless it is out of earshot. It is placed once, so a fast player does not leave their own sounds
     * behind.
     */
    void cue(View view, SoundCue cue, int channel) {
        Sound sound = cue.name().isEmpty() ? null : sounds.effect(cue.name());
        if (sound == null) {
            return;
        }
        double range = listener.range() * sound.reach();
        if (Listener.nearness(view.world(), cue.x(), cue.y(), range) > 0) {
            Play play = start(view, Play.Role.EFFECT, cue.name(), channel);
            if (play != null) {
                listener.place(view.world(), play, cue.x(), cue.y(), range);
            }
        }
    }

    /** Starts an effect on a channel, counted from 1, or on any if there is no such channel. */
    @Nullable
    Play start(View view, Play.Role role, String name, int channel) {
        Sound sound = sounds.effect(name);
        if (sound == null) {
            return null;
        }
        Playlist playlist = view.singleton(Playlist.class);
        Voices provider = view.world().service(Voices.class);
        int voice = channel >= 1 && channel <= provider.count()
                ? channel - 1
                : provider.choose(new Voice(name, sound.priority(), 0), voices(view), playlist.lastUsed);
        if (voice < 0) {
            return null;
        }
        cut(playlist, voice, voice);
        playlist.lastUsed = voice;
        Play play = playlist.start(role, name, 0);
        play.voice = voice;
        play.priority = sound.priority();
        double stray = 2 * (playlist.started * GOLDEN_RATIO % 1) - 1;
        play.speed = StrictMath.pow(2, sound.vary() * stray / 12);
        return play;
    }

    /** What each voice is playing. */
    List<Voice> voices(View view) {
        List<Voice> voices = new ArrayList<>(Collections.nCopies(count(view), FREE));
        long now = deck.now();
        for (Play play : view.singleton(Playlist.class).plays) {
            if (play.isOn(now) && play.voice >= 0 && play.voice < voices.size()) {
                voices.set(play.voice, new Voice(play.name, play.priority, play.age(now)));
            }
        }
        return voices;
    }

    /** Ends the effects that a provider with more voices has left behind. */
    void trim(View view) {
        cut(view.singleton(Playlist.class), count(view), Integer.MAX_VALUE);
    }

    static int count(View view) {
        return view.world().service(Voices.class).count();
    }

    private void cut(Playlist playlist, int firstVoice, int lastVoice) {
        long now = deck.now();
        for (int i = 0; i < playlist.plays.size(); i++) {
            Play play = playlist.plays.get(i);
            if (play.isOn(now) && play.voice >= firstVoice && play.voice <= lastVoice) {
                play.fadeOut(Play.CUT);
            }
        }
    }
}
