package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.StartScene;
import java.util.ArrayList;
import java.util.List;

/** The scene that is playing, how far it has got, and those that wait their turn. It goes on through a change of level. */
@Named("scene")
final class Playing {
    static final String NONE = "none";

    boolean playing;
    String name = NONE;
    String speaker = "";
    Entity subject = Entity.NONE;
    Entity source = Entity.NONE;

    /** By which the subject is found again in another level. */
    String subjectName = "";

    /** The place of the step that has been reached. */
    String step = "";

    /** With the signature, what that step is known by if the file is edited. */
    int order;

    String signature = "";

    /** The step's word, once it has begun. */
    String word = "";

    /** How long the step has taken. */
    int ticks;

    boolean skipping;

    /** The bits of the {@link Audience.Key}s that are down, and of those that went down in this tick. */
    int held;

    int pressed;

    final List<Waiting> waiting = new ArrayList<>();

    /** A scene that has been asked for. */
    record Waiting(String name, String speaker, Entity subject, String subjectName, Entity source) {}

    static Playing in(World world) {
        return world.singleton(Playing.class);
    }

    /** Whether a scene that this entity started is playing, or waiting. */
    boolean involves(Entity entity) {
        boolean found = playing && source.equals(entity);
        for (int i = 0; i < waiting.size(); i++) {
            found |= waiting.get(i).source.equals(entity);
        }
        return found;
    }

    /** Asking again for a scene that is under way does nothing, so that it can be asked for in each tick of a touch. */
    void request(World world, StartScene start) {
        Waiting asked = new Waiting(
                start.name(), start.speaker(), start.subject(), world.nameOf(start.subject()), start.source());
        boolean isPlaying = playing && asked.equals(new Waiting(name, speaker, subject, subjectName, source));
        if (!isPlaying && !waiting.contains(asked)) {
            waiting.add(asked);
        }
    }

    /** Whatever is down as a scene begins must be let go before it answers anything. */
    void beginNext() {
        Waiting next = waiting.remove(0);
        playing = true;
        name = next.name;
        speaker = next.speaker;
        subject = next.subject;
        subjectName = next.subjectName;
        source = next.source;
        held = ~0;
        pressed = 0;
        goTo(Script.startOf(Script.FIRST_PART));
    }

    void goTo(String place) {
        step = place;
        order = 0;
        signature = "";
        word = "";
        ticks = 0;
    }

    void end() {
        playing = false;
        skipping = false;
        name = NONE;
        speaker = "";
        subject = Entity.NONE;
        subjectName = "";
        source = Entity.NONE;
        held = 0;
        pressed = 0;
        goTo(Script.END);
    }

    /** The entities of the last level mean nothing in this one. */
    void arrive(World world) {
        if (playing) {
            subject = playerCalled(world, subjectName);
            source = Entity.NONE;
        }
        waiting.replaceAll(old ->
                new Waiting(old.name, old.speaker, playerCalled(world, old.subjectName), old.subjectName, Entity.NONE));
    }

    private static Entity playerCalled(World world, String wanted) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            if (world.nameOf(players.entity(i)).equals(wanted)) {
                return players.entity(i);
            }
        }
        return players.size() == 0 ? Entity.NONE : players.entity(0);
    }
}
