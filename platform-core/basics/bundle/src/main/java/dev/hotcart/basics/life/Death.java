package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Revival;
import dev.hotcart.basics.api.life.Undying;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;

/** What follows {@link Died}: anything else is removed, and a player lies dead until the {@link Revival} chain revives them. */
final class Death {
    private static final int RESTART_TICKS = 60;

    private final Revival revival = new Revival();

    private Death() {}

    static void register(Registry registry) {

        registry.on("death", Died.class, Death::die).last();
        registry.system("runOutOfHealth", Phase.SETTLE, Health.class, (world, entity, health) -> {
            if (health.points <= 0 && !world.has(entity, Dying.class) && !world.has(entity, Undying.class)) {
                world.emit(new Died(entity, "health"));
            }
        });
        registry.system("lieDead", Phase.THINK, Dying.class, new Death()::lie);
        registry.link("restartLevel", Revival.class, (world, revival, next) -> restart(world, revival))
                .last();
        takeControls(registry);
        registry.want(Sheets.playerTags("die"));
    }

    private static void takeControls(Registry registry) {
        registry.link("deadWeight", Claim.class, (world, claim, next) -> {
                    claim.takeControls(Movement.DEAD, Claim.DEATH);
                    next.pass();
                })
                .onlyWith(Dying.class);
        registry.link("deadHands", Intent.class, (world, intent, next) -> {
            next.pass();
            if (world.has(intent.entity, Dying.class)) {
                intent.releaseAll();
            }
        });
        registry.link("deathPose", Pose.class, (world, pose, next) -> pose.animation = "die")
                .onlyWith(Dying.class)
                .first();
    }

    private static void die(World world, Died died) {
        Entity entity = died.entity();
        if (!world.exists(entity) || world.has(entity, Dying.class)) {
            return;
        }
        if (!world.has(entity, Player.class)) {
            world.despawn(entity);
            return;
        }
        world.add(entity, new Dying());

        world.emit(Impulse.setX(entity, 0));
        StateMachine.MOVEMENT.request(world, entity, Movement.DEAD);
        world.emit(SoundCue.at("die", world.get(entity, Body.class)));
        world.emit(new Shake(3, 16));
    }

    private void lie(World world, Entity player, Dying dying) {
        revival.player = player;
        revival.ticks = ++dying.ticks;
        world.run(revival);
    }

    /** The player is revived first, so that they take full health along with all that they carry. Others who live play on. */
    private static void restart(World world, Revival revival) {
        if (revival.ticks < RESTART_TICKS) {
            return;
        }
        Entity partner = Party.partner(world, revival.player);
        if (!world.exists(partner)) {
            Dying.revive(world, revival.player);
            world.emit(new Respawned(revival.player));
            world.travel("", "", revival.player);
        } else if (world.get(partner, Body.class).grounded) {
            Party.bring(world, revival.player, partner);
            Dying.revive(world, revival.player);
            world.emit(new Respawned(revival.player));
        }
    }
}
