package dev.hotcart.basics.api.behaviour;

import java.util.Map;
import java.util.TreeMap;

/** Ties an entity to its file in {@code assets/actors}, and holds the keys that moves and conditions read. */
public final class Actor {
    /** The file's name, without its folder or ending. */
    public String file = "";

    /** Whether Java spawned it, as it does the player. Only the keys that the file names then count. */
    public boolean coded;

    /** The properties of its own object, which override the file's keys. */
    public final Map<String, String> given = new TreeMap<>();

    /** A digest of the file, and one of each key, as they were last applied. An edit applies only what differs. */
    public int version;

    public final Map<String, Integer> applied = new TreeMap<>();

    /** Whether its body was last fitted to a view from above. */
    public boolean overhead;

    /** Where it was placed, across. */
    public double post;

    /** The name of the box that it keeps to, or an empty string. */
    public String arena = "";

    /** How far to either side of its post it patrols, in pixels. */
    public double patrol = Moves.PATROL.initial();

    /** How far across it notices a player, in pixels, and how far above or below: 0 is as far as across. */
    public double range = Moves.RANGE.initial();

    public double rangeHeight;

    /** In pixels per tick. */
    public double speed = Moves.SPEED.initial();

    /** Whether terrain lets it through, if it has no weight. */
    public boolean throughWalls;

    /** What plays, and the sheet of the bar that shows its health, while it is awake. */
    public String music = "";

    public String bar = "";
}
