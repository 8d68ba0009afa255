package dev.hotcart.menus.hud;

import dev.hotcart.api.Named;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Hud;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** When each amount on the HUD was last seen to change, so that it can be shown for a moment. */
@Named("hudChanges")
final class Changes {
    private static final int SHOWN_TICKS = 3 * World.TICKS_PER_SECOND;

    /** By seat and name. */
    private final Map<String, Seen> seen = new TreeMap<>();

    private int cuts = -1;

    /** An amount, and the tick until which it is news. */
    private record Seen(int amount, long until) {}

    /** Compares the players' parts with what they were. What a level or a save begins with is no change. */
    void note(View view, List<Hud> parts) {
        World world = view.world();
        boolean fresh = cuts != view.cuts();
        cuts = view.cuts();
        if (fresh) {
            seen.clear();
        }
        for (Hud part : parts) {
            for (Hud.Entry entry : part.entries()) {
                String key = keyOf(world, part, entry);
                Seen before = seen.get(key);
                int amount = amountOf(entry);
                if (amount != (before == null ? 0 : before.amount)) {
                    seen.put(key, new Seen(amount, fresh ? 0 : world.tick() + SHOWN_TICKS));
                }
            }
        }
    }

    boolean isNews(World world, Hud part, Hud.Entry entry) {
        Seen last = seen.get(keyOf(world, part, entry));
        return last != null && world.tick() < last.until;
    }

    static int amountOf(Hud.Entry entry) {
        if (entry instanceof Hud.Gauge gauge) {
            return gauge.value();
        }
        return entry instanceof Hud.Counter counter ? counter.count() : 0;
    }

    private static String keyOf(World world, Hud part, Hud.Entry entry) {
        Player player = world.find(part.player(world), Player.class);
        return (player == null ? 0 : player.seat) + ":" + entry.name();
    }
}
