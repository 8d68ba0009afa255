package dev.hotcart.runtime.view;

import java.util.ArrayList;
import java.util.List;

/** What the player has chosen for their mods, as their profile keeps it. It outlasts the mods that it names. */
public final class ModChoice {
    /** Short names, with the one that wins first. */
    public List<String> order = new ArrayList<>();

    public List<String> off = new ArrayList<>();

    /** The symbolic names of the mods whose code may run. */
    public List<String> trusted = new ArrayList<>();
}
