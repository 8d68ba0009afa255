package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.World;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Named states of which an entity is in one at a time. An entity can be in several machines, and any bundle can add a
 * state to any machine just by using its name. Before its first transition an entity is in the state {@code ""}.
 *
 * <pre>{@code
 * StateMachine.MOVEMENT.onEnter(registry, "gliding", (world, change) -> openWings(world, change.entity()));
 * StateMachine.MOVEMENT.request(world, player, "gliding");
 * }</pre>
 */
public record StateMachine(String name) {
    /**
     * How a body gets about. Movement providers use {@code grounded}, {@code airborne}, {@code crouching} and {@code
     * rolling}. They leave any other state alone for as long as some {@link Claim} is made on the body. Basics
     * adds {@code hurt} and {@code dead}.
     */
    public static final StateMachine MOVEMENT = new StateMachine("movement");

    /** The entity's state. */
    public String state(World world, Entity entity) {
        States.Current current = find(world, entity);
        return current == null ? "" : current.state;
    }

    /** The state before this one. */
    public String previous(World world, Entity entity) {
        States.Current current = find(world, entity);
        return current == null ? "" : current.previous;
    }

    /** How many unfrozen ticks have begun since the entity entered its state. */
    public int ticks(World world, Entity entity) {
        States.Current current = find(world, entity);
        return current == null ? 0 : current.ticks;
    }

    public boolean isIn(World world, Entity entity, String state) {
        return state(world, entity).equals(state);
    }

    /** Emits a {@link Transition}, which takes effect when the running system ends. */
    public void request(World world, Entity entity, String state, Transition.Payload payload) {
        world.emit(new Transition(entity, name, state, payload));
    }

    public void request(World world, Entity entity, String state) {
        request(world, entity, state, Transition.Payload.NONE);
    }

    /** Runs when an entity has entered a state, also from that same state. */
    public Order onEnter(Parts parts, String state, BiConsumer<World, StateChange> hook) {
        return hook(parts, state, true, hook);
    }

    /** Runs when an entity is about to leave a state. */
    public Order onExit(Parts parts, String state, BiConsumer<World, StateChange> hook) {
        return hook(parts, state, false, hook);
    }

    /** Runs once a tick for each entity that is in a state and not frozen. */
    public Order whileIn(Parts parts, String state, Phase phase, BiConsumer<World, Entity> system) {
        return parts.system(
                partName(state, phase.name().toLowerCase(Locale.ROOT)),
                phase,
                States.class,
                (world, entity, states) -> {
                    if (isIn(world, entity, state)) {
                        system.accept(world, entity);
                    }
                });
    }

    private Order hook(Parts parts, String state, boolean entering, BiConsumer<World, StateChange> hook) {
        return parts.link(partName(state, entering ? "enter" : "exit"), StateChange.class, (world, change, next) -> {
            if (change.entering() == entering
                    && change.machine().equals(name)
                    && state.equals(entering ? change.state() : change.previous())) {
                hook.accept(world, change);
            }
            next.pass();
        });
    }

    private String partName(String state, String moment) {
        return name + "-" + state + "-" + moment;
    }

    private States.@Nullable Current find(World world, Entity entity) {
        States states = world.find(entity, States.class);
        return states == null ? null : states.find(name);
    }
}
