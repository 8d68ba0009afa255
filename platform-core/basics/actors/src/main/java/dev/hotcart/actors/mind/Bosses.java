package dev.hotcart.actors.mind;

import dev.hotcart.actors.file.Definition;
import dev.hotcart.actors.file.Definitions;
import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelPatched;
import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The rules of a fair fight, for an actor that has a health bar: it keeps to its {@link Arena}, and starts afresh when the players do. */
public final class Bosses {
    private static final Property<String> ARENA = Property.text("arena", "");

    private final Definitions definitions;
    private final BooleanSupplier fair;

    private Bosses(Registry registry, Definitions definitions) {
        this.definitions = definitions;
        fair = registry.tunable(
                "fairBosses", true, "Whether a boss keeps to its arena, and is whole again when the player has died");
    }

    public static void register(Registry registry, ActorWords words, Definitions definitions) {
        Bosses bosses = new Bosses(registry, definitions);
        registry.component(Arena.class);
        words.key(ARENA, (world, entity, name) -> world.get(entity, Actor.class).arena = name.strip());
        ActorWords.check(registry, ARENA, Bosses::checkArena);
        registry.system("keepToArena", Phase.CONTACT, Actor.class, Body.class, bosses::confine)
                .first();
        registry.on("renewBosses", Respawned.class, (world, respawned) -> {
            if (!world.exists(Party.partner(world, respawned.entity()))) {
                bosses.renewAll(world);
            }
        });
        registry.on("renewLeftBosses", LevelRevisited.class, (world, revisited) -> bosses.renewAll(world));
        registry.on(
                "findArenasAgain",
                LevelPatched.class,
                (world, patched) ->
                        world.store(Arena.class).forEach((entity, arena) -> world.remove(entity, Arena.class)));
    }

    /** A file is also checked in levels that its actor is not in, so only an object's own property is held against the map. */
    private static String checkArena(World world, String name) {
        boolean given = world.level().objects().stream()
                .anyMatch(object -> name.equals(object.properties().find(ARENA.name())));
        boolean found = Arena.boxes(world, object -> object.name().strip().equals(name))
                .findAny()
                .isPresent();
        return given && !found && !name.isEmpty() ? "must be the name of a rectangle in this map" : "";
    }

    private void confine(World world, Entity entity, Actor actor, Body body) {
        Arena arena = world.find(entity, Arena.class);
        if (!fair.getAsBoolean() || (actor.bar.isEmpty() && actor.arena.isEmpty())) {
            if (arena != null) {
                world.remove(entity, Arena.class);
            }
            return;
        }
        if (arena == null || !arena.name.equals(actor.arena)) {
            double feet = objectOf(world, entity)
                    .map(object -> object.bounds().bottom())
                    .orElse(body.bottom());
            arena = world.add(entity, Arena.around(world, actor, feet));
        }
        arena.confine(body, actor.overhead || !world.has(entity, Weight.class));
    }

    private static Optional<MapObject> objectOf(World world, Entity entity) {
        return world.level().objects().stream()
                .filter(object -> world.entityOf(object).equals(entity))
                .findFirst();
    }

    private void renewAll(World world) {
        world.store(Actor.class).forEach((entity, actor) -> {
            Definition definition = actor.bar.isEmpty() ? null : definitions.find(world, actor.file);
            Health health = world.find(entity, Health.class);
            boolean alive = health != null && health.points > 0 && !world.has(entity, Player.class);
            if (fair.getAsBoolean() && definition != null && health != null && alive) {
                health.points = health.max;
                sendHome(world, entity, actor, definition);
            }
        });
    }

    private static void sendHome(World world, Entity entity, Actor actor, Definition definition) {
        Body body = world.get(entity, Body.class);
        Optional<MapObject> object = objectOf(world, entity);
        double feet = object.map(placed -> placed.bounds().bottom()).orElse(body.bottom());
        body.teleport(actor.post, feet - body.halfHeight);
        body.vx = 0;
        body.vy = 0;
        object.ifPresent(
                placed -> body.facing = definition.property(Facing.PROPERTY).from(placed.properties()));
        if (world.has(entity, Behaviour.class) && !definition.machine().isEmpty()) {
            Behaviour behaviour = world.add(entity, new Behaviour());
            behaviour.state = definition.machine().start().name();
            behaviour.awake = !definition.machine().start().asleep();
        }
    }
}
