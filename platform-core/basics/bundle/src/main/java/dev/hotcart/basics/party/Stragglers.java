package dev.hotcart.basics.party;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.life.LeftBehind;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.terrain.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** Keeps the players within one picture of each other. Of two who are too far apart, the one who was moving away leads. */
final class Stragglers {
    private final DoubleSupplier width;
    private final DoubleSupplier height;
    private final IntSupplier patience;

    private Stragglers(Registry registry) {
        width = registry.tunable("partyWidth", 640.0, 16, 100_000, "How far apart players may be across, px");
        height = registry.tunable("partyHeight", 320.0, 16, 100_000, "How far apart players may be in height, px");
        patience = registry.tunable(
                "stragglerTicks", 45, 0, 3600, "How long a player is left behind before they are brought back");
    }

    static void register(Registry registry) {
        Stragglers stragglers = new Stragglers(registry);
        registry.system("keepTogether", Phase.SETTLE, stragglers::keepTogether);
        registry.on("rejoinParty", Respawned.class, (world, respawned) -> stragglers.rejoin(world, respawned.entity()));
        registry.on("crossTogether", LevelStarted.class, Stragglers::crossTogether)
                .first()
                .after("takeSeats");
    }

    /** Whoever was not at the edge is now outside the map. */
    private static void crossTogether(World world, LevelStarted started) {
        if (!started.crossed()) {
            return;
        }
        List<Entity> inside = new ArrayList<>();
        List<Entity> outside = new ArrayList<>();
        world.store(Player.class).forEach((player, marker) -> {
            Body body = world.get(player, Body.class);
            (world.level().bounds().contains(body.x, body.y) ? inside : outside).add(player);
        });
        if (!inside.isEmpty()) {
            outside.forEach(player -> Party.bring(world, player, inside.get(0)));
        }
    }

    /** One who comes back to life far away must not draw the others back there. */
    private void rejoin(World world, Entity player) {
        Entity partner = Party.partner(world, player);
        if (world.seating().isShared() && world.exists(partner) && world.has(player, Player.class)) {
            LeftBehind behind = world.add(player, new LeftBehind());
            behind.leader = partner;
            behind.ticks = patience.getAsInt();
        }
    }

    private void keepTogether(World world) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; world.seating().isShared() && i < players.size(); i++) {
            LeftBehind behind = world.find(players.entity(i), LeftBehind.class);
            if (behind != null) {
                await(world, players.entity(i), behind);
            }
            for (int j = 0; j < players.size(); j++) {
                if (players.at(i).seat < players.at(j).seat) {
                    compare(world, players.entity(i), players.entity(j));
                }
            }
        }
    }

    /** They are brought only to firm ground, and not into a fall or a low passage. */
    private void await(World world, Entity player, LeftBehind behind) {
        if (!Party.isAlive(world, player)
                || !Party.isAlive(world, behind.leader)
                || !areApart(world, player, behind.leader)) {
            world.remove(player, LeftBehind.class);
            return;
        }
        Body leader = world.get(behind.leader, Body.class);
        boolean upright = Math.min(leader.angle, 256 - leader.angle) <= Move.STEEPEST_SLOPE;
        if (behind.ticks++ >= patience.getAsInt() && leader.grounded && upright && leader.stance == Stance.STANDING) {
            Party.bring(world, player, behind.leader);
            world.remove(player, LeftBehind.class);
            Seats.puff(world, player);
        }
    }

    private void compare(World world, Entity first, Entity second) {
        if (isWithTheGroup(world, first) && isWithTheGroup(world, second) && areApart(world, first, second)) {
            Body one = world.get(first, Body.class);
            Body other = world.get(second, Body.class);
            boolean secondLeads = retreat(other, one) > retreat(one, other);
            world.add(secondLeads ? first : second, new LeftBehind()).leader = secondLeads ? second : first;
        }
    }

    private static boolean isWithTheGroup(World world, Entity player) {
        return Party.isAlive(world, player) && !world.has(player, LeftBehind.class);
    }

    private boolean areApart(World world, Entity first, Entity second) {
        Body one = world.get(first, Body.class);
        Body other = world.get(second, Body.class);
        return Math.abs(one.x - other.x) > width.getAsDouble() || Math.abs(one.y - other.y) > height.getAsDouble();
    }

    /** Grows with how far a body has moved away from another in this tick. */
    private static double retreat(Body body, Body from) {
        return (body.x - body.lastX) * (body.x - from.x) + (body.y - body.lastY) * (body.y - from.y);
    }
}
