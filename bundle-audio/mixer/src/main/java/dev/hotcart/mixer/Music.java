package dev.hotcart.mixer;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.audio.api.MusicCue;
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

    Music(Registry registry, Sounds sounds) {
        this.sounds = sounds;
        ofLevel = registry.perLevel(
                level -> Sounds.musicName(Objects.toString(level.properties().find("music"), "")));
        crossFade = registry.tunable("crossFade", 1.0, 0, 10, "How long one piece of music takes to give way, seconds");
        registry.singleton(CuedMusic.class, Scope.VIEW);
        registry.watch("music", MusicCue.class, Music::cue);
        registry.watch(
                "forgetMusic", LevelStarted.class, (view, started) -> view.singleton(CuedMusic.class).active = false);
    }

    private static void cue(View view, MusicCue cue) {
        CuedMusic cued = view.singleton(CuedMusic.class);
        cued.active = true;
        cued.name = Sounds.musicName(cue.name());
        cued.level = view.world().level().file().name();
        cued.tick = view.world().tick();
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
        if (!playing && !playlist.music.isEmpty() && sounds.music().find(playlist.music) != null) {
            playlist.start(Play.Role.MUSIC, playlist.music, fadeIn);
        }
    }

    private String wanted(View view) {
        if (question == null) {
            question = new Soundtrack(view);
        }
        CuedMusic cued = view.singleton(CuedMusic.class);
        if (cued.active && cued.cuts != view.cuts()) {
            cued.cuts = view.cuts();
            cued.active = view.world().tick() >= cued.tick
                    && view.world().level().file().name().equals(cued.level);
        }
        question.name = cued.active ? cued.name : ofLevel.apply(view.world());
        return Objects.requireNonNull(view.world().run(question).name, "a link left Soundtrack.name null");
    }
}
