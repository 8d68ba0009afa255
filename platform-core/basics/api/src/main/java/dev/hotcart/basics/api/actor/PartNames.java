package dev.hotcart.basics.api.actor;

/**
 * The shipped parts that other bundles order their own against.
 *
 * <pre>{@code
 * registry.link("armour", Damage.class, Armour::absorb).last().before(PartNames.HIT_POINTS);
 * }</pre>
 */
public final class PartNames {
    /** The last link of {@code Damage}, which takes hit points. */
    public static final String HIT_POINTS = "basics.hitPoints";

    /** The link of {@code Damage} that applies {@code Resistances}, and fills in a missing direction. */
    public static final String RESISTANCES = "basics.resistances";

    /** The handler of {@code Died} that removes an entity, or marks a player as dying. */
    public static final String DEATH = "basics.death";

    /** The last link of {@code Revival}, which starts the level again. */
    public static final String RESTART_LEVEL = "basics.restartLevel";

    /** The handlers of {@code LevelStarted} and {@code Respawned} that stand actors on the ground. */
    public static final String SETTLE_ACTORS = "basics.settleActors";

    public static final String SETTLE_RESPAWNED = "basics.settleRespawned";

    /** The handlers of {@code LevelPatched} that move a buried player to the nearest free place, or else to the start. */
    public static final String FREE_PLAYERS = "basics.freePlayers";

    public static final String RETURN_TO_START = "basics.returnToStart";

    /** The system that runs the {@code Pose} chain. */
    public static final String POSE = "basics.pose";

    /** The links of {@code Hud} that show the player's health and lives. */
    public static final String HEARTS = "basics.hearts";

    public static final String LIVES = "rules.lives";

    /** The last link of {@code Framing}, which follows the target smoothly. */
    public static final String FOLLOW_TARGET = "display.followTarget";

    /** The draw system that points the canvas at the level. */
    public static final String CAMERA = "display.camera";

    private PartNames() {}
}
