package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.Undying;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Sheets;
import java.util.function.IntSupplier;

/** The damage chain's last link, and the player's hearts. */
final class HitPoints {
    private HitPoints() {}

    static void register(Registry registry) {
        IntSupplier points = registry.tunable("health", 3, 1, 99, "The hit points that a player starts with");
        registry.trait(Player.KIND, Health.class, (world, player) -> Health.of(points.getAsInt()));
        registry.check(Health.class, (world, health) -> check(health));
        registry.on(
                "arriveAlive",
                LevelStarted.class,
                (world, started) -> world.store(Player.class).forEach((player, marker) -> arriveAlive(world, player)));
        registry.link("hitPoints", Damage.class, (world, damage, next) -> spend(world, damage))
                .last();
        registry.link("hearts", Hud.class, HitPoints::show).first();
        registry.want(Sheets.tags("heart", "full", "empty"));
    }

    private static void check(Health health) {
        if (health.max < 0 || health.invulnerable < 0) {
            throw new Problem("the max and invulnerable of health cannot be negative; use 0 or more");
        }
    }

    /** A restart goes back to the arrival, so a player who arrived with no health would die at each one. */
    private static void arriveAlive(World world, Entity player) {
        Health health = world.find(player, Health.class);
        if (health != null && health.points <= 0 && !world.has(player, Dying.class)) {
            health.points = Math.max(1, health.max);
        }
    }

    private static void spend(World world, Damage damage) {
        Health health = world.find(damage.target, Health.class);
        if (health == null) {
            return;
        }
        damage.landed = true;
        health.points = Math.max(0, health.points - Math.max(0, damage.amount));
        world.emit(
                health.points == 0 && !world.has(damage.target, Undying.class)
                        ? new Died(damage.target, damage.type)
                        : new Hurt(damage.target, damage.source, damage.type));
    }

    private static void show(World world, Hud hud, Link.Next next) {
        Health health = world.find(hud.player(world), Health.class);
        if (health != null) {
            hud.gauge("health", "heart", health.points, health.max);
        }
        next.pass();
    }
}
