package dev.hotcart.weapons.armoury;

import dev.hotcart.api.asset.Want;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.combat.api.Hitbox;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One weapon, at one level of upgrade.
 *
 * @param order its place when sub-weapons are cycled
 * @param cost in hearts
 * @param limit how many of its missiles one thrower may have out, or 0 for any number
 * @param steady whether the attack carries on when its wielder is hurt
 * @param noise how far an attack is heard, in pixels
 * @param shot how it flies, or null for a melee weapon
 */
public record Weapon(
        String name,
        Slot slot,
        int order,
        int cost,
        int limit,
        boolean steady,
        String sheet,
        String icon,
        String sound,
        double noise,
        Blow blow,
        List<Frame> frames,
        @Nullable Shot shot,
        @Nullable Weapon upgrade) {

    /** Where a player who picks a weapon up keeps it. */
    public enum Slot {
        MAIN,
        SUB,
        /** It is an enemy's, or what another weapon becomes. */
        NONE
    }

    /** What a hit does. */
    public record Blow(String type, int damage, int hitStop, double knockBack, boolean stoppedByWalls) {
        public void arm(Hitbox hitbox) {
            hitbox.type = type;
            hitbox.damage = damage;
            hitbox.hitStop = hitStop;
            hitbox.knockBack = knockBack;
            hitbox.stoppedByWalls = stoppedByWalls;
        }
    }

    /**
     * One pose of an attack.
     *
     * @param pose the frame of the wielder's own animation
     * @param animation the tag of the weapon's sheet, or an empty string to show nothing
     * @param box where a melee weapon hits, or null while it is harmless
     */
    public record Frame(
            int ticks,
            int pose,
            String animation,
            double handX,
            double handY,
            @Nullable Box box) {}

    /** This weapon after some upgrades, or as many as it has. */
    public Weapon upgraded(int times) {
        return times <= 0 || upgrade == null ? this : upgrade.upgraded(times - 1);
    }

    /** The tags that it and its upgrades show. Only a weapon that can be picked up needs its icon. */
    List<Want> wants() {
        return wants(slot == Slot.NONE ? "" : icon);
    }

    private List<Want> wants(String shownIcon) {
        Stream<String> others = Stream.of(shownIcon, shot == null ? "" : shot.animation());
        String[] tags = Stream.concat(frames.stream().map(Frame::animation), others)
                .filter(tag -> !tag.isEmpty())
                .toArray(String[]::new);
        List<Want> wants = new ArrayList<>(upgrade == null ? List.of() : upgrade.wants(""));
        if (tags.length > 0) {
            wants.add(Sheets.tags(sheet, tags));
        }
        return wants;
    }

    /** The tick of an attack at which a frame begins. */
    public int startOf(int frame) {
        int tick = 0;
        for (int i = 0; i < frame; i++) {
            tick += frames.get(i).ticks();
        }
        return tick;
    }

    public int duration() {
        return startOf(frames.size());
    }

    /** The tick of an attack at which it is paid for and heard: a melee weapon's first, or that of the throw. */
    public int release() {
        return shot == null ? 0 : startOf(frames.size() - 1);
    }

    /** The frame at a tick of an attack. Past the end it is the last. */
    public Frame frameAt(int tick) {
        int frame = 0;
        for (int end = frames.get(0).ticks(); end <= tick && frame < frames.size() - 1; ) {
            end += frames.get(++frame).ticks();
        }
        return frames.get(frame);
    }
}
