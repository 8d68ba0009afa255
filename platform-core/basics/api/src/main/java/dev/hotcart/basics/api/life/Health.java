package dev.hotcart.basics.api.life;

/** Hit points. */
public final class Health {
    public int points = 1;
    public int max = 1;

    /** For how many more ticks nothing hurts. */
    public int invulnerable;

    public static Health of(int points) {
        Health health = new Health();
        health.points = points;
        health.max = points;
        return health;
    }
}
