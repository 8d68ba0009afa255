package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.life.DamageTypes;
import java.util.ArrayList;
import java.util.List;

/** Makes an entity's {@code Body} hit each target that it overlaps, once: those of other {@link Team}s, and things. */
public final class Hitbox {
    /** Who attacks. Targets are knocked away from it. */
    public Entity owner = Entity.NONE;

    public String team = Team.ENEMY;
    public boolean enabled = true;
    public String type = DamageTypes.STRIKE;
    public int damage = 1;

    /** For how many ticks the owner and the target freeze when a blow lands. */
    public int hitStop;

    /** The speed at which a target that has weight is knocked away, in pixels per tick. */
    public double knockBack;

    /** Whether it goes on after meeting a target. If not, it is disabled then, so that it never hits two at once. */
    public boolean pierces = true;

    /** Whether terrain between its owner and a target shields the target. */
    public boolean stoppedByWalls;

    /** The targets that it has hit. Empty it to let it hit them again. */
    public List<Entity> struck = new ArrayList<>();
}
