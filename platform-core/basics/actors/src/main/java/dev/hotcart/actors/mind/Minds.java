package dev.hotcart.actors.mind;

import dev.hotcart.actors.file.Definition;
import dev.hotcart.actors.file.Definitions;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Busy;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;

/** Gives each actor its turn, and moves those that have no weight. */
public final class Minds {
    private final Definitions definitions;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Claim claim = new Claim();
    private final Busy busy = new Busy();
    private final Move move = new Move();
    private final Act act = new Act();
    private final Decider decider = new Decider(act);

    private Minds(Definitions definitions) {
        this.definitions = definitions;
    }

    public static void register(Registry registry, ActorWords words, Definitions definitions) {
        Minds minds = new Minds(definitions);
        registry.system("think", Phase.THINK, world -> minds.takeTurns(world, true));
        // Last, so that a flier steers by where the players have got to.
        registry.system("drift", Phase.MOVE, world -> minds.takeTurns(world, false))
                .last();
        Senses.register(registry, words);
        Walking.register(words);
        Flying.register(words);
    }

    private void takeTurns(World world, boolean weighty) {
        Store<Behaviour> all = world.store(Behaviour.class);
        act.overhead = all.size() > 0 && viewpoint.isOverhead(world);
        for (int i = 0; i < all.size(); i++) {
            Entity entity = all.entity(i);
            Body body = world.find(entity, Body.class);
            if (body == null || world.has(entity, Weight.class) != weighty || world.isFrozen(entity)) {
                continue;
            }
            Actor actor = world.find(entity, Actor.class);
            if (actor != null && (body.grounded || !weighty) && isItsOwn(world, entity, all.at(i))) {
                act.entity = entity;
                act.body = body;
                act.actor = actor;
                act.behaviour = all.at(i);
                takeTurn(world, weighty);
            }
        }
    }

    private boolean isItsOwn(World world, Entity entity, Behaviour behaviour) {
        world.run(claim.of(entity));
        if (claim.steering || !claim.owner.isEmpty()) {
            behaviour.move = "";
            return false;
        }
        return true;
    }

    private void takeTurn(World world, boolean weighty) {
        Body body = act.body;
        act.lastVx = body.vx;
        act.animation = "idle";
        act.behaviour.move = "";
        body.vx = 0;
        if (act.overhead || !weighty) {
            body.vy = 0;
        }
        Definition definition = definitions.find(world, act.actor.file);
        if (definition != null && !definition.machine().isEmpty() && !world.run(busy.of(act.entity)).busy) {
            Senses.findTarget(world, act);
            decider.decide(world, definition.machine());
            act.behaviour.news.clear();
        }
        Sprite sprite = world.find(act.entity, Sprite.class);
        if (sprite != null) {
            sprite.resting = act.animation;
        }
        if (!weighty) {
            drift(world, body);
        }
    }

    private void drift(World world, Body body) {
        if (act.actor.throughWalls) {
            body.x += body.vx;
            body.y += body.vy;
        } else if (body.vx != 0 || body.vy != 0) {
            move.of(act.entity, body.vx, body.vy).followsSlopes = false;
            move.dropsThrough = true;
            world.service(Terrain.class).move(world, move);
            body.vx = move.hitWall ? 0 : body.vx;
            body.grounded = false;
            body.support = Entity.NONE;
        }
    }
}
