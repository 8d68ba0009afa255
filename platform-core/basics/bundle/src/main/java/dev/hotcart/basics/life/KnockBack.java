package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateChange;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.Recoil;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Throws a hurt player away from the blow, and keeps the controls from them until they land. */
final class KnockBack {
    private static final String HURT = Movement.HURT;

    private final DoubleSupplier speed;
    private final DoubleSupplier lift;
    private final IntSupplier longest;
    private final Recoil recoil = new Recoil();

    private KnockBack(Registry registry) {
        speed = registry.tunable("knockBackSpeed", 1.5, 0, 16, "How fast a blow throws a player back, px/tick");
        lift = registry.tunable("knockBackLift", 3.5, 0, 16, "How fast a blow throws a player up, px/tick");
        longest = registry.tunable("knockBackTicks", 30, 0, 600, "The longest that a blow takes the controls away");
    }

    static void register(Registry registry) {
        KnockBack knockBack = new KnockBack(registry);
        registry.component(Reeling.class);
        StateMachine.MOVEMENT.onExit(registry, HURT, KnockBack::forget);
        registry.on("knockBack", Hurt.class, knockBack::strike);
        StateMachine.MOVEMENT.whileIn(registry, HURT, Phase.THINK, knockBack::recover);
        registry.link("reel", Claim.class, (world, claim, next) -> {
                    if (isReeling(world, claim.entity)) {
                        claim.takeControls(Movement.HURT, Claim.FORCE);
                    }
                    next.pass();
                })
                .onlyWith(Player.class);
        registry.link("hurtPose", Pose.class, (world, pose, next) -> {
                    if (isReeling(world, pose.entity)) {
                        pose.animation = HURT;
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(Player.class);
        registry.want(Sheets.playerTags("hurt"));
    }

    private static boolean isReeling(World world, Entity entity) {
        return world.has(entity, Player.class) && StateMachine.MOVEMENT.isIn(world, entity, HURT);
    }

    private void strike(World world, Hurt hurt) {
        Entity player = hurt.entity();
        Body body = world.find(player, Body.class);
        if (body == null || !world.has(player, Player.class) || world.has(player, Dying.class)) {
            return;
        }
        if (body.stance == Stance.ROLLING) {
            // A crouch is as low as a roll, so it needs no headroom, but it bowls nothing over.
            body.stance = Stance.CROUCHING;
        }
        Facing away = away(body, world.find(hurt.source(), Body.class));
        recoil.entity = player;
        recoil.source = hurt.source();
        recoil.vx = away.sign() * speed.getAsDouble();
        recoil.vy = -lift.getAsDouble();
        recoil.ticks = longest.getAsInt();
        world.run(recoil);
        world.add(player, new Reeling()).longest = recoil.ticks;
        world.emit(Impulse.setY(player, recoil.vy));
        world.emit(Impulse.setX(player, recoil.vx));
        StateMachine.MOVEMENT.request(world, player, HURT);
        world.emit(SoundCue.at("hurt", body));
        world.emit(new Burst("star", body.x, body.y));
        world.emit(new Shake(2, 10));
    }

    /** From the middle of a source, such as a bed of spikes, the best way out is back. */
    private static Facing away(Body body, @Nullable Body source) {
        Facing back = body.facing.opposite();
        return source == null || Math.abs(body.x - source.x) < source.halfWidth
                ? back
                : back.towards(body.x - source.x);
    }

    private void recover(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body == null || !world.has(entity, Player.class)) {
            return;
        }
        if (body.grounded) {
            world.emit(Impulse.setX(entity, 0));
            StateMachine.MOVEMENT.request(world, entity, Movement.GROUNDED);
        } else if (StateMachine.MOVEMENT.ticks(world, entity) >= longest(world, entity)) {
            StateMachine.MOVEMENT.request(world, entity, Movement.AIRBORNE);
        }
    }

    /** Any bundle may put a player in the state, with no blow. */
    private int longest(World world, Entity player) {
        Reeling reeling = world.find(player, Reeling.class);
        return reeling == null ? longest.getAsInt() : reeling.longest;
    }

    private static void forget(World world, StateChange change) {
        if (!change.state().equals(HURT)) {
            world.remove(change.entity(), Reeling.class);
        }
    }

    /** What the {@link Recoil} chain said of the blow that a player is reeling from. */
    @Named("knockedBack")
    static final class Reeling {
        int longest;
    }
}
