package dev.hotcart.mixer;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.SoundLoop;
import dev.hotcart.mixer.deck.Play;
import dev.hotcart.mixer.deck.Playlist;
import dev.hotcart.mixer.sound.Sounds;

/** Plays the nearest few {@link SoundLoop}s, and follows them as they, the listener and the doors between move. */
final class Loops {
    private static final int MOST = 4;

    /** A tenth of a second. */
    private static final int FADE = 4800;

    /** How much nearer a loop must be to take a playing one's place, so that two do not keep changing places. */
    private static final double MARGIN = 0.1;

    private final Sounds sounds;
    private final Listener listener;

    Loops(Sounds sounds, Listener listener) {
        this.sounds = sounds;
        this.listener = listener;
    }

    /** Returns how much of the loudest loop is heard, from 0 to 1. */
    double update(World world, Playlist playlist, long now) {
        int playing = 0;
        double loudest = 0;
        Play furthest = null;
        for (int i = 0; i < playlist.plays.size(); i++) {
            Play play = playlist.plays.get(i);
            if (play.role == Play.Role.LOOP && play.isOn(now) && follow(world, play)) {
                playing++;
                loudest = Math.max(loudest, play.nearness * (1 - play.muffling));
                furthest = furthest == null || play.nearness < furthest.nearness ? play : furthest;
            }
        }
        Play leaving = playing < MOST ? null : furthest;
        Entity next = nearestUnheard(world, playlist, now, leaving == null ? 0 : leaving.nearness + MARGIN);
        if (!next.equals(Entity.NONE)) {
            if (leaving != null) {
                leaving.fadeOut(FADE);
            }
            Play play = playlist.start(Play.Role.LOOP, musicOf(world, world.get(next, SoundLoop.class)), FADE);
            play.emitter = next;
            follow(world, play);
        }
        return loudest;
    }

    /** Returns whether the loop plays on. */
    private boolean follow(World world, Play play) {
        SoundLoop loop = world.find(play.emitter, SoundLoop.class);
        if (loop == null || !musicOf(world, loop).equals(play.name) || nearness(world, play.emitter, loop) == 0) {
            play.fadeOut(FADE);
            return false;
        }
        Body body = world.get(play.emitter, Body.class);
        listener.place(world, play, body.x, body.y, loop.range);
        return true;
    }

    private Entity nearestUnheard(World world, Playlist playlist, long now, double threshold) {
        Store<SoundLoop> loops = world.store(SoundLoop.class);
        Entity nearest = Entity.NONE;
        double best = threshold;
        for (int i = 0; i < loops.size(); i++) {
            double nearness = nearness(world, loops.entity(i), loops.at(i));
            if (nearness > best && !isPlaying(playlist, loops.entity(i), now) && hasMusic(world, loops.at(i))) {
                nearest = loops.entity(i);
                best = nearness;
            }
        }
        return nearest;
    }

    private boolean hasMusic(World world, SoundLoop loop) {
        return !loop.music.isEmpty() && sounds.music(musicOf(world, loop)) != null;
    }

    private String musicOf(World world, SoundLoop loop) {
        return loop.maker.isEmpty() ? sounds.inLevel(world, loop.music) : Sounds.ownMusic(loop.maker, loop.music);
    }

    private static double nearness(World world, Entity entity, SoundLoop loop) {
        Body body = world.find(entity, Body.class);
        return body == null || !loop.on ? 0 : Listener.nearness(world, body.x, body.y, loop.range);
    }

    private static boolean isPlaying(Playlist playlist, Entity emitter, long now) {
        for (int i = 0; i < playlist.plays.size(); i++) {
            if (playlist.plays.get(i).isOn(now) && playlist.plays.get(i).emitter.equals(emitter)) {
                return true;
            }
        }
        return false;
    }
}
