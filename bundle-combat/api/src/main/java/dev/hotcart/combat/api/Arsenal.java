package dev.hotcart.combat.api;

import java.util.ArrayList;
import java.util.List;

/** What an actor fights with. */
public final class Arsenal {
    public String weapon = "whip";
    public String subWeapon = "dagger";

    /** The sub-weapons that are carried besides the one in hand. */
    public List<String> spares = new ArrayList<>();

    /** What sub-weapons are paid with. */
    public int hearts = 5;

    /** How many upgrades the main weapon has had. */
    public int upgrades;

    /** How many more of a sub-weapon may be out at once than its own limit allows. */
    public int extraShots;
}
