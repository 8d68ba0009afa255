package dev.hotcart.mixer;

import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.basics.api.show.Soundtrack;
import dev.hotcart.mixer.deck.Play;
import dev.hotcart.mixer.deck.Playlist;
import dev.hotcart.mixer.sound.Sounds;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps the wanted music playing, and cross-fades when another is wanted. */
final class Music {
    private final Sounds sounds;
    private final Function<World, String> ofLevel;
    private final DoubleSupplier crossFade;
    private @Nullable Soundtrack question;

    /** The chain's latest answer and the name that it comes to, kept so that a steady step allocates nothing. */
    private String lastAnswer = "";

    private String lastName = "";

    Music(Registry registry, Sounds sounds) {
        this.sounds = sounds;
        ofLevel = registry.perLevel(level -> Objects.toString(level.properties().find("music"), ""));
        crossFade = registry.tunable("crossFade", 1.0, 0, 10, "How long one piece of music takes to give way, seconds");
    }

    void update(View view, Playlist playlist, long now) {
        playlist.music = wanted(view);
        int fade = (int) (crossFade.getAsDouble() * PcmSource.RATE);
        boolean playing = false;
        int fadeIn = Play.CUT;
        for (int i = 0; i < playlist.plays.size(); i++) {
            Play play = playlist.plays.get(i);
            if (play.role == Play.Role.MUSIC && play.isOn(now)) {
                if (play.name.equals(playlist.music)) {
                    playing = true;
                } else {
                    play.fadeOut(fade);
                    fadeIn = fade;
                }
            }
        }
        if (!playing && !playlist.music.isEmpty() && sounds.music(playlist.music) != null) {
            playlist.start(Play.Role.MUSIC, playlist.music, fadeIn);
        }
    }

    private String wanted(View view) {
        if (question == null) {
            question = new Soundtrack(view);
        }
        question.name = ofLevel.apply(view.world());
        String answer = Objects.requireNonNull(view.world().run(question).name, "a link left Soundtrack.name null");
        if (!answer.equals(lastAnswer)) {
            lastAnswer = answer;
            lastName = Sounds.musicName(answer);
        }
        return sounds.inLevel(view.world(), lastName);
    }
}
