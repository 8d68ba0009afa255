package dev.hotcart.basics.party;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Input;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.PlayerJoined;
import dev.hotcart.basics.api.show.Burst;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each player a seat and that seat's name, and lets people join and leave. */
public final class Seats {
    private Seats() {}

    public static void register(Registry registry) {
        registry.on("takeSeats", LevelStarted.class, (world, started) -> takeSeats(world))
                .first();
        registry.system("joinAndLeave", Phase.INPUT, Seats::joinAndLeave).before("controls");
        Stragglers.register(registry);
    }

    /** Those who have travelled here bring their seats. A level's player who is left without one is not needed. */
    private static void takeSeats(World world) {
        if (!world.seating().isShared()) {
            return;
        }
        List<Entity> unseated = new ArrayList<>();
        world.store(Player.class).forEach((entity, player) -> {
            if (player.seat == 0) {
                unseated.add(entity);
            } else {
                seat(world, entity, player.seat);
            }
        });
        if (!unseated.isEmpty() && Player.in(world).equals(Entity.NONE)) {
            Entity first = unseated.get(0);
            for (int seat = 1; seat <= world.seating().players(); seat++) {
                Entity player = startOf(world, seat, unseated).orElseGet(() -> spawnAt(world, first));
                unseated.remove(player);
                seat(world, player, seat);
            }
        }
        unseated.forEach(world::despawn);
    }

    /** The one that has the seat's name, or else the next that has no other seat's. */
    private static Optional<Entity> startOf(World world, int seat, List<Entity> unseated) {
        return Stream.concat(
                        unseated.stream().filter(each -> world.nameOf(each).equals(Player.nameAt(seat))),
                        unseated.stream().filter(each -> !world.nameOf(each).matches(Player.KIND + "\\d")))
                .findFirst();
    }

    private static Entity spawnAt(World world, Entity other) {
        Body there = world.get(other, Body.class);
        Entity player = world.spawn(Player.KIND, there.x, there.bottom(), Map.of(Facing.PROPERTY.name(), there.facing));
        world.get(player, Body.class).layer = there.layer;
        return player;
    }

    private static void seat(World world, Entity player, int seat) {
        world.get(player, Player.class).seat = seat;
        world.rename(player, Player.nameAt(seat));
    }

    private static void joinAndLeave(World world) {
        for (int seat = 1; seat <= world.seating().seats(); seat++) {
            Entity player = Player.at(world, seat);
            Input input = world.input(seat);
            boolean open = world.seating().isOpen();
            if (!player.equals(Entity.NONE)) {
                // A stick is easily clicked while it is pushed.
                boolean leaves =
                        open && input.pressed(Actions.JOIN) && input.axes().isEmpty();
                // One at a time, or the last two could leave together.
                if (leaves && leave(world, player)) {
                    return;
                }
            } else if (!Player.at(world, 0).equals(Entity.NONE)) {
                seat(world, Player.at(world, 0), seat);
            } else if (open && (input.pressed(Actions.JOIN) || input.pressed(Actions.JUMP))) {
                join(world, seat);
            }
        }
    }

    private static void join(World world, int seat) {
        Entity partner = Party.partner(world, Entity.NONE);
        if (world.exists(partner)) {
            Entity player = spawnAt(world, partner);
            seat(world, player, seat);
            Party.bring(world, player, partner);
            Player.holdOver(world, player);
            world.emit(new PlayerJoined(player, partner));
            puff(world, player);
        }
    }

    /** What they carry stays in the game, since a level may not be finished without it. */
    private static boolean leave(World world, Entity player) {
        Entity partner = Party.partner(world, player);
        if (!world.exists(partner)) {
            return false;
        }
        Inventory given = world.find(player, Inventory.class);
        Inventory taken = world.find(partner, Inventory.class);
        if (given != null && taken != null) {
            given.stacks().forEach(stack -> taken.add(stack.item(), stack.count()));
        }
        world.shareGrants(player, partner);
        puff(world, player);
        world.despawn(player);
        return true;
    }

    static void puff(World world, Entity player) {
        Body body = world.get(player, Body.class);
        world.emit(new Burst("puff", body.x, body.y));
    }
}
