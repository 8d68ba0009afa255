package dev.hotcart.powerups.water;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.States;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Immunity;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.Submerged;
import dev.hotcart.powerups.worn.Worn;
import java.util.List;
import java.util.function.IntSupplier;

/** The ability that counts down a submerged player's air, and then sinks them. */
public final class Drowning {
    /** The sort of harm, and the movement state of a body that sinks. */
    private static final String DROWNING = DamageTypes.DROWNING;

    private static final int SECOND = World.TICKS_PER_SECOND;
    private static final int CHIME_EVERY = 5 * SECOND;
    private static final int COUNTDOWN_FROM = 12 * SECOND;
    private static final int DIGIT_TICKS = 2 * SECOND;
    private static final List<String> DIGITS = List.of("0", "1", "2", "3", "4", "5");
    private static final int SINK_TICKS = 120;

    /** In pixels per tick. */
    private static final double SINK_SPEED = 0.5;

    private final IntSupplier seconds;
    private final Immunity immunity = new Immunity();
    private final Move move = new Move();

    private Drowning(Registry registry) {
        seconds = registry.tunable("airSeconds", 30, 1, 3600, "How long a player lasts under water, seconds");
    }

    /** For how long a player has gone without air. */
    static final class Breath {
        int heldTicks;
    }

    public static void register(Registry registry) {
        Drowning drowning = new Drowning(registry);
        registry.component(Breath.class);
        registry.trait(Player.KIND, Breath.class);
        registry.alias("air", (world, entity) -> {
            Breath breath = world.find(entity, Breath.class);
            return breath == null ? null : (drowning.ticksLeft(breath) + SECOND - 1) / SECOND;
        });

        Parts ability = registry.ability(DROWNING);
        ability.system("breathe", Phase.SETTLE, Breath.class, Body.class, drowning::breathe);
        ability.draw("countdown", drowning::drawCountdown);
        StateMachine.MOVEMENT.whileIn(ability, DROWNING, Phase.MOVE, drowning::sink);
        takeOverTheDrowned(ability);
        registry.want(Sheets.playerTags("hurt"));
        registry.want(Sheets.tags("countdown", "0", "1", "2", "3", "4", "5"));
    }

    private static void takeOverTheDrowned(Parts ability) {
        ability.link("drowned", Claim.class, (world, claim, next) -> {
                    if (hasDrowned(world, claim.entity)) {
                        claim.controls();
                        // The drowned sink, even when they are dead.
                        claim.takeMotion("drowned", Claim.DEATH + 1);
                    }
                    next.pass();
                })
                .onlyWith(States.class);
        ability.link("limp", Intent.class, (world, intent, next) -> {
            next.pass();
            if (hasDrowned(world, intent.entity)) {
                intent.releaseAll();
            }
        });
        ability.link("pastHarm", Immunity.class, (world, question, next) -> {
            question.immune |= hasDrowned(world, question.entity);
            next.pass();
        });
        ability.link("sinking", Pose.class, (world, pose, next) -> {
                    if (StateMachine.MOVEMENT.isIn(world, pose.entity, DROWNING)) {
                        pose.animation = Movement.HURT;
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(States.class);
    }

    /** It stays so while the body lies dead. */
    static boolean hasDrowned(World world, Entity entity) {
        return StateMachine.MOVEMENT.isIn(world, entity, DROWNING)
                || (isDead(world, entity)
                        && StateMachine.MOVEMENT.previous(world, entity).equals(DROWNING));
    }

    private static boolean isDead(World world, Entity entity) {
        return StateMachine.MOVEMENT.isIn(world, entity, Movement.DEAD);
    }

    private int ticksLeft(Breath breath) {
        return Math.max(0, seconds.getAsInt() * SECOND - breath.heldTicks);
    }

    private void breathe(World world, Entity entity, Breath breath, Body body) {
        if (StateMachine.MOVEMENT.isIn(world, entity, DROWNING)) {
            return;
        }
        if (!world.has(entity, Submerged.class)
                || isDead(world, entity)
                || world.run(immunity.of(entity, DROWNING)).immune) {
            breath.heldTicks = 0;
            return;
        }
        breath.heldTicks++;
        int left = ticksLeft(breath);
        if (left == 0) {
            body.vx = 0;
            body.vy = 0;
            StateMachine.MOVEMENT.request(world, entity, DROWNING);
            world.emit(SoundCue.at("drown", body));
        } else if (left <= COUNTDOWN_FROM ? left % DIGIT_TICKS == 0 : left % CHIME_EVERY == 0) {
            world.emit(SoundCue.at(left <= COUNTDOWN_FROM ? "air-countdown" : "air-chime", body));
        }
        if (left % DIGIT_TICKS == 0) {
            exhale(world, body);
        }
    }

    private static void exhale(World world, Body body) {
        // The bubbles rise by about the usual height of a body, and must not be seen in the air.
        if (!Pool.at(world, body.x, body.top() - Player.HEIGHT / 2.0).equals(Entity.NONE)) {
            world.emit(new Burst("breath", body.x + body.facing.sign() * body.halfWidth, body.y - body.halfHeight / 2));
        }
    }

    private void sink(World world, Entity entity) {
        world.service(Terrain.class).move(world, move.of(entity, 0, SINK_SPEED));
        if (StateMachine.MOVEMENT.ticks(world, entity) >= SINK_TICKS) {
            world.emit(new Died(entity, DROWNING));
        }
    }

    private void drawCountdown(View view, Canvas canvas) {
        World world = view.world();
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            drawCountdown(view, canvas, players.entity(i));
        }
    }

    private void drawCountdown(View view, Canvas canvas, Entity player) {
        World world = view.world();
        Breath breath = world.find(player, Breath.class);
        int left = breath == null || breath.heldTicks == 0 ? 0 : ticksLeft(breath);
        if (left > 0 && left <= COUNTDOWN_FROM) {
            String digit = DIGITS.get((left - 1) / DIGIT_TICKS);
            Worn.draw(
                    view,
                    canvas.world(Layers.OVERLAY),
                    player,
                    "countdown",
                    digit,
                    -Stature.of(world, player).height());
        }
    }
}
