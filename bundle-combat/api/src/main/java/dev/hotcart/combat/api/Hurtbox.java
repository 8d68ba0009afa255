package dev.hotcart.combat.api;

/** Where an entity can be hit, if that is not its whole {@code Body}. The offset is mirrored when it faces left. */
public final class Hurtbox {
    public boolean enabled = true;
    public double offsetX;
    public double offsetY;
    public double halfWidth;
    public double halfHeight;
}
