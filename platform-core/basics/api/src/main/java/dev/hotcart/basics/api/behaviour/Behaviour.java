package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import java.util.ArrayList;
import java.util.List;

/** Where an {@link Actor} is in its file's state machine. */
public final class Behaviour {
    public String state = "";

    /** The phase that it has reached, or an empty string before the first. */
    public String phase = "";

    /** The move that it is making, or an empty string while it is on hold. */
    public String move = "";

    /** For how long the state's move has run. */
    public int ticks;

    /** Whether its state is not marked {@code asleep}. */
    public boolean awake;

    public Act.Outcome outcome = Act.Outcome.GOING;

    /** The states whose condition in the file's own {@code go} held at the last look. Those act only as they begin to. */
    public final List<String> held = new ArrayList<>();

    /** What has happened to it since it last decided. */
    public final List<String> news = new ArrayList<>();

    /** Tells an entity of an event, so that a condition can ask for it. One that has no behaviour is left alone. */
    public static void tell(World world, Entity entity, String event) {
        Behaviour behaviour = world.find(entity, Behaviour.class);
        if (behaviour != null && !behaviour.news.contains(event)) {
            behaviour.news.add(event);
        }
    }
}
