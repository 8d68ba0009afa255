package dev.hotcart.basics.api.life;

/** Makes an entity's {@code Body} run the {@link Damage} chain on a player who overlaps it. */
public final class Hazard {
    public boolean enabled = true;
    public String type = DamageTypes.CONTACT;
    public int amount = 1;
}
