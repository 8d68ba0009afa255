package dev.hotcart.arcade;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.Attacking;
import dev.hotcart.physics.api.MovementStates;
import dev.hotcart.physics.api.SteeringLock;
import org.osgi.service.component.annotations.Component;

/** The {@code arcade} bundle. */
@Component
public final class Arcade implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("movement");
        registry.require(Terrain.class);
        registry.component(ArcadeMotion.class);
        registry.trait(Player.KIND, ArcadeMotion.class);

        Feel feel = new Feel(registry);
        new Abilities(feel).register(registry);
        registry.system("step", Phase.MOVE, new Step(feel)::moveAll);
        registry.on("pushed", Impulse.class, Arcade::pushed);
        registry.on("locked", SteeringLock.class, Arcade::locked);
        registry.link("ball", Attacking.class, Arcade::attack);
        registry.link("pose", Pose.class, new Poses(feel)).last();

        registry.on("start", LevelStarted.class, (world, started) -> startAll(world))
                .last()
                .after("basics.settleActors");
        registry.on("restart", Respawned.class, (world, respawned) -> start(world, respawned.entity()))
                .last()
                .after("basics.settleRespawned");
        registry.want(Sheets.playerTags(
                "idle", "walk", "run", "skid", "jump", "fall", "crouch", "sneak", "roll", "push", "lookUp"));
    }

    /** A push ends the rules of whatever the body was doing along that axis. */
    private static void pushed(World world, Impulse impulse) {
        ArcadeMotion motion = world.find(impulse.entity(), ArcadeMotion.class);
        if (motion == null) {
            return;
        }
        if (impulse.vertical()) {
            motion.jumping = false;
            motion.hasAirMove = false;
            motion.bounceSpeed = 0;
            motion.coyoteTicks = impulse.speed() < 0 ? 0 : motion.coyoteTicks;
        } else if (impulse.mode() == Impulse.Mode.SET) {
            motion.drift = 0;
        }
    }

    private static void locked(World world, SteeringLock lock) {
        ArcadeMotion motion = world.find(lock.entity(), ArcadeMotion.class);
        if (motion != null) {
            motion.lockTicks = lock.ticks();
        }
    }

    /** A jump is no ball here, so coming down on something stands in for one. */
    private static void attack(World world, Attacking question, Link.Next next) {
        Sprite sprite = world.find(question.entity, Sprite.class);
        question.attacking |= sprite != null
                && (sprite.animation.equals("roll") || sprite.animation.equals("fall"))
                && world.has(question.entity, ArcadeMotion.class);
        next.pass();
    }

    private static void startAll(World world) {
        Store<ArcadeMotion> movers = world.store(ArcadeMotion.class);
        for (int i = 0; i < movers.size(); i++) {
            start(world, movers.entity(i));
        }
    }

    private static void start(World world, Entity entity) {
        ArcadeMotion motion = world.find(entity, ArcadeMotion.class);
        Body body = world.find(entity, Body.class);
        if (motion != null && body != null) {
            motion.forget();
            motion.nextTick = world.tick();
            MovementStates.update(world, entity, body, false);
        }
    }
}
