package dev.hotcart.actors.mind;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Condition;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.basics.api.behaviour.Turn;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Sheltered;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.List;

/** Finds an actor's target, and has the shipped conditions. */
final class Senses {
    private static final String HURT = "hurt";
    private static final String RESPAWNED = "respawned";

    private static final Property<Double> DISTANCE = Property.number("distance", 0, 0, 9999);
    private static final Property<Double> HEALTH = Property.number("health", 0, 0, 9999);
    private static final Property<Integer> TICKS = Property.integer("ticks", 0, 0, Integer.MAX_VALUE);

    private final Ray ray = new Ray();

    private Senses() {}

    static void register(Registry registry, ActorWords words) {
        words.condition("near", Senses::isNear, DISTANCE);
        words.condition(Moves.SEES, new Senses()::sees);
        words.condition("below", Senses::isBelow, HEALTH, Condition.PERCENT).needing(1);
        words.condition("after", (world, asked) -> asked.behaviour.ticks >= asked.get(TICKS), TICKS)
                .needing(1);
        words.condition("done", (world, asked) -> asked.behaviour.outcome != Act.Outcome.GOING);
        words.condition("blocked", (world, asked) -> asked.behaviour.outcome == Act.Outcome.BLOCKED);
        words.condition("always", (world, asked) -> true);
        words.condition("never", (world, asked) -> false);
        for (String event : List.of(Moves.HEARS, HURT, RESPAWNED)) {
            words.condition(event, (world, asked) -> asked.behaviour.news.contains(event));
        }
        registry.on("feel", Hurt.class, (world, hurt) -> Behaviour.tell(world, hurt.entity(), HURT));
        registry.on("hear", Noise.class, Senses::hear);
        registry.on("noteRespawn", Respawned.class, Senses::noteRespawn);
    }

    /** While another player lives, the fight goes on. */
    private static void noteRespawn(World world, Respawned respawned) {
        if (!world.exists(Party.partner(world, respawned.entity()))) {
            world.store(Behaviour.class).forEach((entity, behaviour) -> Behaviour.tell(world, entity, RESPAWNED));
        }
    }

    static void findTarget(World world, Turn turn) {
        turn.target = null;
        turn.noticed = false;
        double nearest = Double.MAX_VALUE;
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Body body = world.has(players.entity(i), Dying.class) ? null : world.find(players.entity(i), Body.class);
            if (body == null) {
                continue;
            }
            boolean noticed = isWithin(turn, body, turn.actor.range) && !world.has(players.entity(i), Sheltered.class);
            double distance = Lengths.between(turn.body, body.x, body.y);
            if (noticed == turn.noticed ? distance < nearest : noticed) {
                turn.target = body;
                turn.noticed = noticed;
                nearest = distance;
            }
        }
    }

    private static boolean isWithin(Turn turn, Body other, double distance) {
        double across = Math.abs(other.x - turn.body.x);
        double down = Math.abs(other.bottom() - turn.body.bottom());
        return turn.overhead
                ? Lengths.of(across, down) <= distance
                : across <= distance && down <= (turn.actor.rangeHeight > 0 ? turn.actor.rangeHeight : distance);
    }

    private static boolean isNear(World world, Condition asked) {
        return asked.phrase.has(DISTANCE)
                ? asked.target != null && isWithin(asked, asked.target, asked.get(DISTANCE))
                : asked.noticed;
    }

    private boolean sees(World world, Condition asked) {
        Body target = asked.target;
        Body body = asked.body;
        if (target == null
                || !asked.noticed
                || (!asked.overhead && body.facing.towards(target.x - body.x) != body.facing)) {
            return false;
        }
        ray.between(body.x, body.y, target.x, target.y).self = asked.entity;
        ray.layer = body.layer;
        return !world.service(Terrain.class).cast(world, ray);
    }

    private static boolean isBelow(World world, Condition asked) {
        Health health = world.find(asked.entity, Health.class);
        double limit = asked.get(HEALTH);
        return health != null
                && (asked.get(Condition.PERCENT) ? 100.0 * health.points < limit * health.max : health.points < limit);
    }

    private static void hear(World world, Noise noise) {
        Store<Behaviour> all = world.store(Behaviour.class);
        for (int i = 0; i < all.size(); i++) {
            Entity entity = all.entity(i);
            Body body = world.find(entity, Body.class);
            if (body != null
                    && !entity.equals(noise.source())
                    && Lengths.between(body, noise.x(), noise.y()) < noise.range()) {
                Behaviour.tell(world, entity, Moves.HEARS);
            }
        }
    }
}
