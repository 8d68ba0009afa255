package dev.hotcart.basics.api.life;

/**
 * Marks a missile that a shield can turn away. The shield sets {@link #deflected} and its body's velocity; from then on
 * its own bundle only moves it by that velocity, and it no longer harms the player.
 */
public final class Projectile {
    public boolean deflected;
}
