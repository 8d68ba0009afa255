package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Projectile;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.combat.api.Team;

/** Says whose side things are on. */
public final class Teams {
    private Teams() {}

    public static String of(World world, Entity entity) {
        Team team = world.find(entity, Team.class);
        if (team != null) {
            return team.name;
        }
        return world.has(entity, Player.class) ? Team.PLAYER : Team.ENEMY;
    }

    /** A missile that a shield has turned away fights for the player from that moment. */
    public static String of(World world, Entity entity, Hitbox hitbox) {
        return isDeflected(world, entity) ? Team.PLAYER : hitbox.team;
    }

    public static boolean isDeflected(World world, Entity entity) {
        Projectile projectile = world.find(entity, Projectile.class);
        return projectile != null && projectile.deflected;
    }
}
