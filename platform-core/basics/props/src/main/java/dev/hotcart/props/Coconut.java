package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;

/** Hangs until it is activated or a player passes below, then shakes and falls. It is complete when it has cracked. */
final class Coconut {
    private static final Property<Integer> RANGE = Property.integer("range", 0, 0, 4096);
    private static final Property<Integer> REGROW_TICKS = Props.ticks("regrowTicks", 0);
    private static final int SHAKE_TICKS = 24;
    private static final int CRACKED_TICKS = 34;
    private static final int SIZE = 16;

    /** How near, across, a player below must come to shake it down, or 0 if only activation does. */
    int range;
    /** 0 if it grows back only when it is activated again. */
    int regrowTicks;

    double homeX;
    double homeY;
    Stage stage = Stage.HANGING;
    int ticksLeft;

    enum Stage {
        HANGING,
        SHAKING,
        FALLING,
        CRACKED,
        GONE
    }

    static void register(Registry registry) {
        registry.component(Coconut.class);
        registry.kind("coconut", Coconut::spawn).with(RANGE, REGROW_TICKS, Props.DAMAGE);
        registry.on("activateCoconut", Activated.class, Coconut::activate);
        registry.system("coconuts", Phase.CONTACT, Coconut.class, Body.class, (world, entity, coconut, body) -> {
            coconut.advance(world, entity, body);
        });
        registry.want(Sheets.tags("coconut", "hanging", "shaking", "falling", "cracked"));
    }

    private static void spawn(World world, Spawn spawn) {
        Body body = SpawnBody.fixed(world, spawn, SIZE, SIZE);
        Coconut coconut = world.add(spawn.entity(), new Coconut());
        coconut.range = spawn.get(RANGE);
        coconut.regrowTicks = spawn.get(REGROW_TICKS);
        coconut.homeX = body.x;
        coconut.homeY = body.y;
        world.add(spawn.entity(), Props.hazard(DamageTypes.IMPACT, spawn.get(Props.DAMAGE))).enabled = false;
        world.add(spawn.entity(), new Signal());
        coconut.hang(world, spawn.entity(), body);
    }

    private static void activate(World world, Activated activated) {
        Entity entity = activated.entity();
        Coconut coconut = world.find(entity, Coconut.class);
        if (coconut != null && coconut.stage != Stage.SHAKING && coconut.stage != Stage.FALLING) {
            Body body = world.get(entity, Body.class);
            coconut.hang(world, entity, body);
            coconut.shake(world, entity, body);
        }
    }

    private void advance(World world, Entity entity, Body body) {
        switch (stage) {
            case HANGING -> {
                if (range > 0 && isAbovePlayer(world, body)) {
                    shake(world, entity, body);
                }
            }
            case SHAKING -> {
                if (--ticksLeft <= 0) {
                    fall(world, entity);
                }
            }
            case FALLING -> {
                if (body.grounded) {
                    crack(world, entity, body);
                }
            }
            case CRACKED -> {
                if (--ticksLeft <= 0) {
                    vanish(world, entity, body);
                }
            }
            case GONE -> {
                if (regrowTicks > 0 && --ticksLeft <= 0) {
                    hang(world, entity, body);
                    world.emit(new Burst("leaf", body.x, body.y));
                }
            }
        }
    }

    private boolean isAbovePlayer(World world, Body body) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Body player = world.find(players.entity(i), Body.class);
            if (player != null && player.y > body.y && Math.abs(player.x - body.x) <= range) {
                return true;
            }
        }
        return false;
    }

    private void hang(World world, Entity entity, Body body) {
        stage = Stage.HANGING;
        body.teleport(homeX, homeY);
        leaveGround(body);
        world.add(entity, Sprite.of("coconut", "hanging"));
    }

    private void shake(World world, Entity entity, Body body) {
        stage = Stage.SHAKING;
        ticksLeft = SHAKE_TICKS;
        Signal signal = world.get(entity, Signal.class);
        signal.active = true;
        signal.complete = false;
        world.get(entity, Sprite.class).resting = "shaking";
        world.emit(SoundCue.at("coconut-shake", body));
        world.emit(new Burst("leaf", body.x, body.top()));
    }

    private void fall(World world, Entity entity) {
        stage = Stage.FALLING;
        world.add(entity, new Weight());
        world.get(entity, Hazard.class).enabled = true;
        world.get(entity, Sprite.class).resting = "falling";
    }

    private void crack(World world, Entity entity, Body body) {
        stage = Stage.CRACKED;
        ticksLeft = CRACKED_TICKS;
        world.remove(entity, Weight.class);
        world.get(entity, Hazard.class).enabled = false;
        world.get(entity, Signal.class).complete = true;
        world.get(entity, Sprite.class).resting = "cracked";
        world.emit(SoundCue.at("coconut-crack", body));
        world.emit(new Burst("dust", body.x, body.bottom()));
    }

    private void vanish(World world, Entity entity, Body body) {
        stage = Stage.GONE;
        ticksLeft = regrowTicks;
        leaveGround(body);
        world.remove(entity, Sprite.class);
    }

    private static void leaveGround(Body body) {
        body.vx = 0;
        body.vy = 0;
        body.grounded = false;
        body.support = Entity.NONE;
    }
}
