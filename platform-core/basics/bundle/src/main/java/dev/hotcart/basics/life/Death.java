package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.GameOver;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.contact.Dying;
import java.util.function.IntSupplier;

/** What follows {@link Died}: anything else is removed, and a player loses a life, or the game. */
final class Death {
    private static final String DEAD = "dead";
    private static final int BANNER_TICKS = 150;

    private final IntSupplier lives;
    private final IntSupplier respawnTicks;

    private Death(Registry registry) {
        lives = registry.tunable("lives", 3, 1, 99, "The lives that a player starts with");
        respawnTicks = registry.tunable("respawnTicks", 60, 1, 600, "How long a player stays dead");
    }

    static void register(Registry registry) {
        Death death = new Death(registry);
        registry.component(Lives.class).kept();
        registry.alias("lives", Lives.class, "left");
        registry.trait(Player.KIND, Lives.class, (world, player) -> Lives.of(death.lives.getAsInt()));
        registry.on("death", Died.class, Death::die).last();
        registry.system("runOutOfHealth", Phase.SETTLE, Player.class, Health.class, (world, player, marker, health) -> {
            if (health.points <= 0 && !world.has(player, Dying.class)) {
                world.emit(new Died(player, "health"));
            }
        });
        registry.system("lieDead", Phase.THINK, Dying.class, Lives.class, death::lie);
        registry.link("lives", Hud.class, death::show).first().after("hearts");
        takeControls(registry);
    }

    private static void takeControls(Registry registry) {
        registry.link("deadWeight", Claim.class, (world, claim, next) -> {
            if (world.has(claim.entity, Dying.class)) {
                claim.controls();
            }
            next.pass();
        });
        registry.link("deadHands", Intent.class, (world, intent, next) -> {
            next.pass();
            if (world.has(intent.entity, Dying.class)) {
                intent.releaseAll();
            }
        });
        registry.link("deathPose", Pose.class, (world, pose, next) -> {
                    if (world.has(pose.entity, Dying.class)) {
                        pose.animation = "die";
                    } else {
                        next.pass();
                    }
                })
                .first();
    }

    private static void die(World world, Died died) {
        Entity entity = died.entity();
        if (!world.exists(entity) || world.has(entity, Dying.class)) {
            return;
        }
        Lives lives = world.find(entity, Lives.class);
        if (lives == null) {
            world.despawn(entity);
            return;
        }
        world.add(entity, new Dying());
        lives.left = Math.max(0, lives.left - 1);
        world.emit(Impulse.setX(entity, 0));
        StateMachine.MOVEMENT.request(world, entity, DEAD);
        world.emit(SoundCue.at("die", world.get(entity, Body.class)));
        world.emit(new Shake(3, 16));
    }

    private void lie(World world, Entity player, Dying dying, Lives remaining) {
        int overdue = ++dying.ticks - respawnTicks.getAsInt();
        if (overdue < 0) {
            return;
        }
        if (remaining.left > 0) {
            revive(world, player);
        } else if (overdue == 0) {
            world.emit(new GameOver(player));
            world.emit(SoundCue.at("game-over", world.get(player, Body.class)));
        } else if (overdue >= BANNER_TICKS) {
            // Should the level no longer load, this one carries on, and must have a living player.
            remaining.left = lives.getAsInt();
            revive(world, player);
            world.travel("", world.get(player, RespawnPoint.class).entrance, Entity.NONE);
        }
    }

    private static void revive(World world, Entity player) {
        world.remove(player, Dying.class);
        Health health = world.get(player, Health.class);
        health.points = health.max;
        health.invulnerable = 0;
        world.get(player, RespawnPoint.class).place(world, player);
        StateMachine.MOVEMENT.request(world, player, "grounded");
        world.emit(new Respawned(player));
    }

    private void show(World world, Hud hud, Link.Next next) {
        Entity player = Player.in(world);
        Lives remaining = world.find(player, Lives.class);
        if (remaining != null) {
            hud.counter("lives", "life", "idle", remaining.left);
            Dying dying = world.find(player, Dying.class);
            if (remaining.left <= 0 && dying != null && dying.ticks >= respawnTicks.getAsInt()) {
                hud.banner("gameOver", "GAME OVER");
            }
        }
        next.pass();
    }
}
