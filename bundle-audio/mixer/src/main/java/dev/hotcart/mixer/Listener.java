package dev.hotcart.mixer;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.mixer.deck.Play;
import dev.hotcart.physics.api.Submerged;
import dev.hotcart.stealth.api.Acoustics;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The players' ears: each sound is heard by the one nearest to it. With no player, everything is heard as if it were at hand. */
final class Listener {
    /** Within this share of its range, a sound loses nothing to distance. */
    private static final double NEAR = 0.2;

    /** The distance to one side, in pixels, at which a sound is panned furthest. */
    private static final double SIDE = 200;

    private final DoubleSupplier range;
    private final DoubleSupplier spread;

    Listener(Registry registry) {
        range = registry.tunable("range", 420.0, 16, 100_000, "How far an effect carries, px");
        spread = registry.tunable("spread", 0.75, 0, 1, "How far to one side a sound is panned at most");
    }

    double range() {
        return range.getAsDouble();
    }

    /** Whether every player is under water. */
    static boolean isSubmerged(World world) {
        Store<Player> players = world.store(Player.class);
        boolean all = players.size() > 0;
        for (int i = 0; i < players.size(); i++) {
            all &= world.has(players.entity(i), Submerged.class);
        }
        return all;
    }

    /** What distance leaves of a sound, from 0 to 1. */
    static double nearness(World world, double x, double y, double range) {
        Body ears = ears(world, x, y);
        if (ears == null) {
            return 1;
        }
        double distance = Math.sqrt((x - ears.x) * (x - ears.x) + (y - ears.y) * (y - ears.y));
        return Shares.of((1 - distance / range) / (1 - NEAR));
    }

    /** Makes a sound come from a point. */
    void place(World world, Play play, double x, double y, double carries) {
        Body ears = ears(world, x, y);
        if (ears != null) {
            play.nearness = nearness(world, x, y, carries);
            play.pan = spread.getAsDouble() * Math.max(-1, Math.min(1, (x - ears.x) / SIDE));
            play.muffling = Shares.of(world.service(Acoustics.class).muffling(world, x, y, ears.x, ears.y));
            play.submerged = isInSubmergedBody(world, x, y);
        }
    }

    private static boolean isInSubmergedBody(World world, double x, double y) {
        Store<Submerged> submerged = world.store(Submerged.class);
        for (int i = 0; i < submerged.size(); i++) {
            Body body = world.find(submerged.entity(i), Body.class);
            if (body != null && Math.abs(x - body.x) <= body.halfWidth && Math.abs(y - body.y) <= body.halfHeight) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Body ears(World world, double x, double y) {
        return world.find(Player.nearest(world, x, y), Body.class);
    }
}
