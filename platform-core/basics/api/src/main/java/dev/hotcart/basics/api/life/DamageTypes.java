package dev.hotcart.basics.api.life;

/** The sorts of {@link Damage}, {@link Immunity} and {@link Died} that shipped bundles use. A bundle may invent others. */
public final class DamageTypes {
    /** Touching an enemy. */
    public static final String CONTACT = "contact";

    /** A weapon's blow, unless its file names another sort. */
    public static final String STRIKE = "strike";

    /** A thrust or a dart, which a knight's shield stops. */
    public static final String PIERCE = "pierce";

    /** Coming down on something feet first. */
    public static final String STOMP = "stomp";

    /** A ball: a roll, a spin dash, a spin jump or a rolling enemy. */
    public static final String ROLL = "roll";

    /** Rising into a solid head first. */
    public static final String BUMP = "bump";

    /** The touch of someone invincible. */
    public static final String INVINCIBILITY = "invincibility";

    /** Being hit by a falling thing. */
    public static final String IMPACT = "impact";

    public static final String SPIKES = "spikes";
    public static final String FIRE = "fire";
    public static final String ELECTRICITY = "electricity";
    public static final String DROWNING = "drowning";

    /** Being held too long by a guard. */
    public static final String GRAB = "grab";

    /** Falling into a pit, or out of the level. */
    public static final String PIT = "pit";

    private DamageTypes() {}
}
