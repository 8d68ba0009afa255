package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import java.util.ArrayList;
import java.util.List;

/** The chain that collects what the HUD shows, in order. It runs once for each player, and each link adds
 * what that {@link #player} has and passes on.
 */
public final class Hud {
    /** Set by the link of a bundle that draws the HUD itself, so that the shipped ones and their prompts stand down. */
    public boolean replaced;

    private final List<Entry> entries = new ArrayList<>();
    private final Entity subject;

    /** For the first player. */
    public Hud() {
        this(Entity.NONE);
    }

    public Hud(Entity player) {
        subject = player;
    }

    /** A fresh question for each seat that has a player, in order. There is always at least one. */
    public static List<Hud> forEachPlayer(World world) {
        List<Hud> parts = new ArrayList<>();
        for (int seat = 1; seat <= world.seating().seats(); seat++) {
            if (world.exists(Player.at(world, seat))) {
                parts.add(new Hud(Player.at(world, seat)));
            }
        }
        return parts.isEmpty() ? List.of(new Hud()) : parts;
    }

    /** Whose part of the HUD this is. It is {@link Entity#NONE} in a level that has no player. */
    public Entity player(World world) {
        return subject.equals(Entity.NONE) ? Player.in(world) : subject;
    }

    /** Whether this is the first player's part, which also shows what belongs to nobody, such as a boss's health and banners. */
    public boolean isFirst(World world) {
        return player(world).equals(Player.in(world));
    }

    /** Shows an icon with a number beside it. */
    public void counter(String name, String sheet, String animation, int count) {
        entries.add(new Counter(name, sheet, animation, count));
    }

    /** Shows a row of icons, from a sheet with the tags {@code full} and {@code empty}. */
    public void gauge(String name, String sheet, int value, int max) {
        entries.add(new Gauge(name, sheet, value, max));
    }

    /** Shows words in the middle of the picture. */
    public void banner(String name, String text) {
        entries.add(new Banner(name, text));
    }

    public List<Entry> entries() {
        return entries;
    }

    /** One thing on the HUD. */
    public sealed interface Entry {
        String name();
    }

    /** What a counter's number means, and so the shape that it is shown in. */
    public enum Meaning {
        /** How many the player has: an icon and a number. */
        AMOUNT,
        /** What the player holds: its icon in a frame, once for each that can be used at a time. */
        EQUIPMENT,
        /** How high something stands: an icon and a bar. */
        LEVEL
    }

    /**
     * An icon and a count. Add one to {@link #entries} to say more than {@link #counter} does.
     *
     * @param most what the count is out of, or 0
     * @param brief whether it matters only as it changes, in a pause, and while the player makes a choice
     */
    public record Counter(
            String name, String sheet, String animation, int count, int most, Meaning meaning, boolean brief)
            implements Entry {
        public Counter {
            sheet = Names.asset("sprites", sheet);
        }

        public Counter(String name, String sheet, String animation, int count) {
            this(name, sheet, animation, count, 0, Meaning.AMOUNT, false);
        }

        public Counter outOf(int total) {
            return new Counter(name, sheet, animation, count, total, meaning, brief);
        }

        public Counter asEquipment() {
            return new Counter(name, sheet, animation, count, most, Meaning.EQUIPMENT, brief);
        }

        public Counter asMeter(int full) {
            return new Counter(name, sheet, animation, count, full, Meaning.LEVEL, brief);
        }

        public Counter briefly(boolean onlyAsItChanges) {
            return new Counter(name, sheet, animation, count, most, meaning, onlyAsItChanges);
        }

        /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
        @Override
        public String sheet() {
            return Names.shorten("sprites", sheet);
        }
    }

    public record Gauge(String name, String sheet, int value, int max) implements Entry {
        public Gauge {
            sheet = Names.asset("sprites", sheet);
        }

        /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
        @Override
        public String sheet() {
            return Names.shorten("sprites", sheet);
        }
    }

    public record Banner(String name, String text) implements Entry {}
}
