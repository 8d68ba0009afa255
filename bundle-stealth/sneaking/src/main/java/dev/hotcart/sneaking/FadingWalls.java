package dev.hotcart.sneaking;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Cutaway;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/**
 * Cuts scenery away from each {@code room} that the player nears, and from the player. How far depends on distance
 * alone, so there is nothing to remember and a rewind looks right.
 */
final class FadingWalls {
    /** From the side, a pixel up or down counts as this many across, so that other floors stay shut. */
    private static final double STOREY = 8;

    /** From above, a wall never fades below this opacity, so that it can still be told from the floor. */
    private static final double GHOST = 0.25;

    /** How far round the player the scenery in front of them thins out, in pixels. */
    private static final double HALO = 20;

    private final DoubleSupplier from;
    private final DoubleSupplier until;
    private final Function<World, List<Box>> rooms;

    private FadingWalls(Registry registry) {
        from = registry.tunable("fadeFrom", 88.0, 0, 2048, "How far from a room its walls start to fade, px");
        until = registry.tunable("fadeUntil", 32.0, 0, 2048, "How far from a room its walls have faded fully, px");
        rooms = registry.perLevel(level -> level.objects().stream()
                .filter(object -> object.type().strip().equalsIgnoreCase("room"))
                .map(MapObject::bounds)
                .toList());
    }

    static void register(Registry registry) {
        registry.link("seeIntoRooms", Cutaway.class, new FadingWalls(registry)::cut);
    }

    private void cut(World world, Cutaway cutaway, Link.Next next) {
        Store<Player> players = world.store(Player.class);
        if (players.size() == 0) {
            next.pass();
            return;
        }
        boolean overhead = world.run(new Viewpoint()).overhead;
        double faintest = overhead ? GHOST : 0;
        for (Box room : rooms.apply(world)) {
            double solidity = 1;
            for (int i = 0; i < players.size(); i++) {
                solidity = Math.min(
                        solidity, solidityAt(distance(world.get(players.entity(i), Body.class), room, overhead)));
            }
            if (solidity < 1) {
                cutaway.open(new Cutaway.Hole(room, faintest + (1 - faintest) * solidity, 0, room.top()));
            }
        }
        for (int i = 0; i < players.size(); i++) {
            Body player = world.get(players.entity(i), Body.class);
            Stature size = Stature.of(world, players.entity(i));
            Box figure = new Box(player.left(), player.bottom() - size.height(), 2 * player.halfWidth, size.height());
            cutaway.open(new Cutaway.Hole(figure, GHOST, overhead ? HALO : 0, player.bottom() + size.width() / 2.0));
        }
    }

    private static double distance(Body player, Box room, boolean overhead) {
        double dx = Math.max(0, Math.max(room.left() - player.x, player.x - room.right()));
        double dy = Math.max(0, Math.max(room.top() - player.bottom(), player.top() - room.bottom()));
        return Math.hypot(dx, overhead ? dy : dy * STOREY);
    }

    private double solidityAt(double distance) {
        if (distance <= until.getAsDouble()) {
            return 0;
        }
        return distance >= from.getAsDouble()
                ? 1
                : (distance - until.getAsDouble()) / (from.getAsDouble() - until.getAsDouble());
    }
}
