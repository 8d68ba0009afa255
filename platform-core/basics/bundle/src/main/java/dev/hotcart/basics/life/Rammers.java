package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the bodies that strike what they run into. */
final class Rammers {
    /** A body that has dropped this far in the tick that it lands, in pixels, was still falling. */
    private static final int LAST_DROP = 4;

    private final Ram ram = new Ram();
    private final Viewpoint viewpoint = new Viewpoint();

    private final BooleanSupplier strikesAll;

    Rammers(Registry registry) {
        strikesAll = registry.tunable(
                "bodiesStrikeAll", true, "Whether rolls and stomps strike more than solids and soft enemies");
    }

    @FunctionalInterface
    interface Visitor {
        void visit(World world, Ram ram, Body body);
    }

    /** The last link of the {@link Ram} chain. */
    void byPosture(World world, Ram question, Link.Next next) {
        Body body = world.get(question.entity, Body.class);
        boolean falling = body.grounded ? body.y - body.lastY > LAST_DROP : body.vy > 0;
        if (body.stance == Stance.ROLLING) {
            question.as(Ram.Form.BALL, DamageTypes.ROLL);
        } else if (falling && world.has(question.entity, Player.class) && !viewpoint.isOverhead(world)) {
            question.as(Ram.Form.FEET, DamageTypes.STOMP);
        }
    }

    /** Whether a body in this form strikes solids. */
    boolean strikesSolids(Ram form) {
        return switch (form.form) {
            case NONE -> false;
            case FEET -> form.heavy;
            case BALL -> true;
            case AURA -> strikesAll.getAsBoolean();
        };
    }

    /** Whether a body in this form strikes a target that it overlaps, having come at it in some direction. */
    boolean strikes(World world, Ram form, Entity target, Direction going) {
        Resistances resistances = world.find(target, Resistances.class);
        boolean reaches = form.form != Ram.Form.FEET
                || going == Direction.DOWN
                || (form.heavy && resistances != null && resistances.frail);
        return reaches
                && (strikesAll.getAsBoolean()
                        || (resistances != null && resistances.soft)
                        || (form.type.equals(DamageTypes.INVINCIBILITY) && world.has(target, Hazard.class)));
    }

    /** Asks of one entity. The answer is good until the next question. */
    Ram ask(World world, Entity entity) {
        boolean helpless = world.has(entity, Dying.class) || StateMachine.MOVEMENT.isIn(world, entity, Movement.HURT);
        return helpless || world.isFrozen(entity) ? ram.of(entity) : world.run(ram.of(entity));
    }

    void forEach(World world, Visitor visitor) {
        Store<Body> bodies = world.store(Body.class);
        Store<Controls> actors = world.store(Controls.class);
        for (int i = 0; i < actors.size(); i++) {
            visit(world, actors.entity(i), bodies.find(actors.entity(i)), visitor);
        }
        Store<Weight> loose = world.store(Weight.class);
        for (int i = 0; i < loose.size(); i++) {
            Body body = bodies.find(loose.entity(i));
            if (body != null && body.stance == Stance.ROLLING && actors.find(loose.entity(i)) == null) {
                visit(world, loose.entity(i), body, visitor);
            }
        }
    }

    private void visit(World world, Entity entity, @Nullable Body body, Visitor visitor) {
        if (body != null && ask(world, entity).form != Ram.Form.NONE) {
            visitor.visit(world, ram, body);
        }
    }
}
