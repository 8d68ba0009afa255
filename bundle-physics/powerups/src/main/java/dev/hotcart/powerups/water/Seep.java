package dev.hotcart.powerups.water;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.physics.api.SteeringLock;
import java.util.List;

/** A crack in a pool's bed. It swells one large bubble at a time, which rises until it is breathed or reaches air. */
public final class Seep {
    private static final Property<Integer> TICKS = Property.integer("ticks", 120, 1, 36_000);
    private static final Property<Integer> HEIGHT = Property.integer("height", 96, 16, 4096);
    private static final String SHEET = "bubbles";
    private static final double RADIUS = 12;

    /** In pixels per tick. */
    private static final double RISE = 0.5;

    private static final int GULP_TICKS = 35;
    private static final List<String> SIZES = List.of("small", "medium", "large");

    /** How long a bubble takes to swell, and how far it rises. */
    int swellTicks;

    int height;

    /** The present bubble's, in ticks. */
    int age;

    public static void register(Registry registry) {
        registry.component(Seep.class);
        registry.kind("bubbles", Seep::spawn).with(TICKS, HEIGHT);
        registry.system("seeps", Phase.CONTACT, Seep.class, Body.class, (world, entity, seep, body) -> {
            seep.advance(world, body);
        });
        registry.draw("airBubbles", Seep::drawAll);
        registry.want(Sheets.tags("bubbles", "seep", "small", "medium", "large"));
    }

    private static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 8));
        world.add(spawn.entity(), Sprite.of(SHEET, "seep")).layer = Layers.PROPS;
        Seep seep = world.add(spawn.entity(), new Seep());
        seep.swellTicks = spawn.get(TICKS);
        seep.height = spawn.get(HEIGHT);
    }

    private double risen() {
        return RISE * Math.max(0, age - swellTicks);
    }

    private double bubbleY(Body crack) {
        return crack.top() - RADIUS - risen();
    }

    private void advance(World world, Body crack) {
        if (++age < swellTicks) {
            return;
        }
        double y = bubbleY(crack);
        if (risen() > height || Pool.at(world, crack.x, y).equals(Entity.NONE) || isBreathed(world, crack.x, y)) {
            age = 0;
            world.emit(new Burst("pop", crack.x, y));
        }
    }

    private static boolean isBreathed(World world, double x, double y) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            if (breathes(world, players.entity(i), x, y)) {
                return true;
            }
        }
        return false;
    }

    /** A player who needs no air leaves the bubble alone, and so does one who has only just had some. */
    private static boolean breathes(World world, Entity player, double x, double y) {
        Drowning.Breath breath = world.find(player, Drowning.Breath.class);
        if (breath == null || breath.heldTicks < GULP_TICKS || Drowning.hasDrowned(world, player)) {
            return false;
        }
        Body body = world.get(player, Body.class);
        if (Math.abs(body.x - x) >= RADIUS + body.halfWidth || y < body.top() - RADIUS || y > body.bottom()) {
            return false;
        }
        breath.heldTicks = 0;
        body.stance = Stance.STANDING;
        world.emit(Impulse.setX(player, 0));
        world.emit(Impulse.setY(player, 0));
        world.emit(new SteeringLock(player, GULP_TICKS));
        world.emit(SoundCue.at("breathe", body));
        return true;
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Sheets sheets = world.service(Sheets.class);
        Store<Seep> seeps = world.store(Seep.class);
        for (int i = 0; i < seeps.size(); i++) {
            Seep seep = seeps.at(i);
            Body crack = world.get(seeps.entity(i), Body.class);
            int largest = SIZES.size() - 1;
            String size = SIZES.get(Math.max(0, Math.min(largest, largest * seep.age / Math.max(1, seep.swellTicks))));
            double bottom = seep.bubbleY(crack) + RADIUS;
            sheets.draw(canvas.world(Layers.EFFECTS), SHEET, size, seep.age, crack.x, bottom, Facing.RIGHT);
        }
    }
}
