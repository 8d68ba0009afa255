package dev.hotcart.actors;

import dev.hotcart.actors.file.Definition;
import dev.hotcart.actors.file.Definitions;
import dev.hotcart.actors.file.Effects;
import dev.hotcart.actors.file.Machine;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Persistence;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Soundtrack;
import org.jspecify.annotations.Nullable;

/** What an actor brings to the level besides its moves: its bar, its music, its colours, its landings, its death and whether that lasts. */
final class Presence {
    private static final int BAR_SEGMENTS = 12;

    private final Definitions definitions;

    private Presence(Definitions definitions) {
        this.definitions = definitions;
    }

    static void register(Registry registry, Definitions definitions) {
        Presence presence = new Presence(definitions);
        registry.link("bar", Hud.class, Presence::showBar);
        registry.link("theme", Soundtrack.class, Presence::playTheme);
        registry.link("persist", Persistence.class, presence::persist);
        registry.link("palette", Pose.class, presence::dye)
                .onlyWith(Behaviour.class)
                .first();
        registry.on("land", Landed.class, presence::land);
        registry.on("die", Died.class, presence::die);
    }

    private static boolean isAwake(World world, Entity entity) {
        Behaviour behaviour = world.find(entity, Behaviour.class);
        return behaviour == null || behaviour.awake;
    }

    /** There is one bar, and the first actor that is awake has it. */
    private static void showBar(World world, Hud hud, Link.Next next) {
        Store<Actor> actors = world.store(Actor.class);
        for (int i = 0; hud.isFirst(world) && i < actors.size(); i++) {
            Health health = actors.at(i).bar.isEmpty() ? null : world.find(actors.entity(i), Health.class);
            if (health != null && isAwake(world, actors.entity(i))) {
                double share = Math.min(1, (double) health.points / Math.max(1, health.max));
                hud.gauge("boss", actors.at(i).bar, (int) Math.ceil(share * BAR_SEGMENTS), BAR_SEGMENTS);
                break;
            }
        }
        next.pass();
    }

    private static void playTheme(World world, Soundtrack soundtrack, Link.Next next) {
        Store<Actor> actors = world.store(Actor.class);
        for (int i = 0; i < actors.size(); i++) {
            if (!actors.at(i).music.isEmpty() && isAwake(world, actors.entity(i))) {
                soundtrack.name = actors.at(i).music;
            }
        }
        next.pass();
    }

    private void dye(World world, Pose pose, Link.Next next) {
        Definition definition = definitionOf(world, pose.entity);
        if (definition != null && !definition.machine().isEmpty()) {
            Behaviour behaviour = world.get(pose.entity, Behaviour.class);
            Machine machine = definition.machine();
            pose.palette =
                    machine.stages().get(machine.indexOf(behaviour.phase)).palette();
        }
        next.pass();
    }

    private void persist(World world, Persistence question, Link.Next next) {
        Definition definition = definitionOf(world, question.entity);
        if (definition != null && definition.persist().isPresent()) {
            question.persists = definition.persist().get();
        } else {
            next.pass();
        }
    }

    private void land(World world, Landed landed) {
        Definition definition = definitionOf(world, landed.entity());
        if (definition != null) {
            definition.landing().playUnderfoot(world, world.get(landed.entity(), Body.class));
        }
    }

    private void die(World world, Died died) {
        Definition definition = definitionOf(world, died.entity());
        Body body = world.find(died.entity(), Body.class);
        if (definition != null && body != null && !world.has(died.entity(), Dying.class)) {
            definition
                    .death()
                    .orElse(world.get(died.entity(), Actor.class).coded ? Effects.NONE : Effects.DEFEAT)
                    .play(world, body);
        }
    }

    private @Nullable Definition definitionOf(World world, Entity entity) {
        Actor actor = world.find(entity, Actor.class);
        return actor == null ? null : definitions.find(world, actor.file);
    }
}
