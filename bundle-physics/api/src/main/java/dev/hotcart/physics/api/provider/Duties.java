package dev.hotcart.physics.api.provider;

import dev.hotcart.api.Declaration;
import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.Attacking;
import dev.hotcart.physics.api.MovementStates;
import dev.hotcart.physics.api.SteeringLock;

/** The parts that every provider has. */
final class Duties<M extends Motion> {
    private final Class<M> type;
    private final Provider<M> provider;
    private final Mover mover = new Mover();

    Duties(Class<M> type, Provider<M> provider) {
        this.type = type;
        this.provider = provider;
    }

    Declaration register(Registry registry) {
        registry.fill("movement");
        registry.require(Terrain.class);
        Declaration motion = registry.component(type);
        registry.trait(Player.KIND, type, provider::begin);

        registry.system("takeOver", Phase.INPUT, this::takeOverAll).first();
        registry.system("step", Phase.MOVE, this::stepAll);
        registry.on("pushed", Impulse.class, this::pushed);
        registry.on("locked", SteeringLock.class, this::locked);
        registry.link("pose", Pose.class, this::pose).onlyWith(type).last();
        registry.link("ball", Attacking.class, this::attack);
        registry.on("start", LevelStarted.class, this::startAll).last().after(PartNames.SETTLE_ACTORS);
        registry.on("restart", Respawned.class, (world, respawned) -> start(world, respawned.entity()))
                .last()
                .after(PartNames.SETTLE_RESPAWNED);
        return motion;
    }

    /** Frozen bodies too, since others may ask about their size. */
    private void takeOverAll(World world) {
        Store<M> motions = world.store(type);
        for (int i = 0; i < motions.size(); i++) {
            M motion = motions.at(i);
            if (motion.nextTick != world.tick() && mover.take(world, motions.entity(i), motion)) {
                motion.forget();
                provider.takeOver(mover, motion);
            }
        }
        mover.release();
    }

    private void stepAll(World world) {
        Store<M> motions = world.store(type);
        for (int i = 0; i < motions.size(); i++) {
            Entity entity = motions.entity(i);
            M motion = motions.at(i);
            motion.nextTick = world.tick() + 1;
            if (!world.isFrozen(entity) && mover.take(world, entity, motion)) {
                step(world, entity, motion);
            }
        }
        mover.release();
    }

    private void step(World world, Entity entity, M motion) {
        if (world.run(mover.claim.of(entity)).motion) {
            motion.forget();
            provider.follow(mover.body, motion);
            return;
        }
        provider.fill(mover.gait.of(entity));
        world.run(mover.gait);
        provider.step(mover, motion);
        MovementStates.update(world, entity, provider.state(mover.body), mover.claim.isMade());
    }

    private void pushed(World world, Impulse impulse) {
        M motion = world.find(impulse.entity(), type);
        Body body = world.find(impulse.entity(), Body.class);
        if (motion == null || body == null) {
            return;
        }
        if (impulse.vertical()) {
            motion.endJump();
            motion.coyoteTicks = impulse.speed() < 0 ? 0 : motion.coyoteTicks;
        }
        provider.pushed(body, motion, impulse);
    }

    private void locked(World world, SteeringLock lock) {
        M motion = world.find(lock.entity(), type);
        if (motion != null) {
            motion.lockTicks = lock.ticks();
        }
    }

    private void pose(World world, Pose pose, Link.Next next) {
        M motion = world.find(pose.entity, type);
        Body body = motion == null ? null : world.find(pose.entity, Body.class);
        if (motion == null || body == null) {
            next.pass();
        } else {
            provider.pose(world, pose, body, motion);
        }
    }

    private void attack(World world, Attacking question, Link.Next next) {
        Sprite sprite = world.find(question.entity, Sprite.class);
        question.attacking |= sprite != null && world.has(question.entity, type) && provider.attacks(sprite.animation);
        next.pass();
    }

    /** Whoever has crossed from another map carries on as they were. */
    private void startAll(World world, LevelStarted started) {
        Store<M> motions = world.store(type);
        for (int i = 0; i < motions.size(); i++) {
            if (started.crossed() && world.has(motions.entity(i), Player.class)) {
                continue;
            }
            start(world, motions.entity(i));
        }
    }

    private void start(World world, Entity entity) {
        if (!world.has(entity, type)) {
            return;
        }
        M motion = world.add(entity, provider.begin(world, entity));
        motion.nextTick = world.tick();
        if (mover.take(world, entity, motion)) {
            provider.takeOver(mover, motion);
            MovementStates.update(world, entity, provider.state(mover.body), false);
        }
        mover.release();
    }
}
