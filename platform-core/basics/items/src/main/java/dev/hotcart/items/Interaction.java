package dev.hotcart.items;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.item.Reach;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Finds what a player can reach, and uses it when they press {@code interact}. */
public final class Interaction {
    /** A thing that is set this many pixels into a wall can still be reached. */
    private static final double RECESS = 4;

    private final DoubleSupplier range;
    private final Reach reach = new Reach();
    private final Claim claim = new Claim();
    private final Ray ray = new Ray();

    private Interaction(Registry registry) {
        range = registry.tunable("reach", 10.0, 0, 256, "How far beyond their body a player can use things, px");
    }

    public static void register(Registry registry) {
        Interaction interaction = new Interaction(registry);
        registry.link("nearest", Reach.class, (world, reach, next) -> interaction.findNearest(world, reach))
                .last();
        registry.system("interact", Phase.THINK, Player.class, Controls.class, interaction::press);
        registry.alias("prompt", Interaction::prompt);
        registry.ability("prompt").draw("prompt", Prompt::draw);
        WallSwitch.register(registry);
    }

    private static @Nullable String prompt(World world, Entity actor) {
        if (!world.has(actor, Player.class)) {
            return null;
        }
        Interactable target = world.find(world.run(new Reach().of(actor)).target, Interactable.class);
        return target == null ? "none" : target.prompt;
    }

    private void press(World world, Entity player, Player marker, Controls controls) {
        if (controls.pressed(Actions.INTERACT) && world.exists(world.run(reach.of(player)).target)) {
            controls.spend(Actions.INTERACT);
            world.emit(new Interacted(player, reach.target));
        }
    }

    private void findNearest(World world, Reach question) {
        Body actor = world.find(question.actor, Body.class);
        if (actor == null || world.run(claim.of(question.actor)).steering || claim.motion) {
            return;
        }
        Store<Interactable> things = world.store(Interactable.class);
        Store<Body> bodies = world.store(Body.class);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < things.size(); i++) {
            Body thing = bodies.find(things.entity(i));
            if (thing != null && things.at(i).enabled && isNear(actor, thing)) {
                double squared = (thing.x - actor.x) * (thing.x - actor.x) + (thing.y - actor.y) * (thing.y - actor.y);
                if (squared < least && isClear(world, actor, things.entity(i), thing)) {
                    least = squared;
                    question.target = things.entity(i);
                }
            }
        }
    }

    private boolean isNear(Body actor, Body thing) {
        return Math.abs(thing.x - actor.x) <= actor.halfWidth + thing.halfWidth + range.getAsDouble()
                && Math.abs(thing.y - actor.y) <= actor.halfHeight + thing.halfHeight + range.getAsDouble();
    }

    private boolean isClear(World world, Body actor, Entity entity, Body thing) {
        double x = Math.max(thing.left(), Math.min(thing.right(), actor.x));
        double y = Math.max(thing.top(), Math.min(thing.bottom(), actor.y));
        ray.between(actor.x, actor.y, x, y).self = entity;
        ray.layer = actor.layer;
        return !world.service(Terrain.class).cast(world, ray) || Math.abs(ray.x - x) + Math.abs(ray.y - y) < RECESS;
    }
}
