package dev.hotcart.powerups.track;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.space.Movers;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.SteeringLock;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Sets the speed of a player, or a body with weight, that touches its face. It is solid, unless it is diagonal. */
@Named("launchSpring")
public final class Spring {
    private static final Property<Aim> DIRECTION = Property.choice("direction", Aim.UP);
    private static final Property<Boolean> STRONG = Property.flag("strong", false);
    private static final Property<Double> SPEED = Property.number("speed", 0, 0, 64);
    private static final Property<Boolean> STRAIGHT = Property.flag("straight", false);

    /** In pixels per tick. */
    private static final double WEAK_SPEED = 10;

    private static final double STRONG_SPEED = 16;

    /** In pixels. */
    private static final int LENGTH = 32;

    private static final int THICKNESS = 16;
    private static final int DIAGONAL_SIZE = 24;

    /** How far a player sinks into it before being thrown. */
    private static final int GIVE = 8;

    /** Momentum's wall sensors keep a body up to this far from a face. */
    private static final double TOUCH = 2;

    private static final int LOCK_TICKS = 15;
    private static final int FIRING_TICKS = 10;

    /** It cannot fire again for this long, so that a body that is still leaving is left alone. */
    private static final int RESET_TICKS = 4;

    /** A body with weight that is thrown along the ground hops at this speed, or its feet would stop it at once. */
    private static final double HOP = 1.5;

    Aim aim = Aim.UP;
    double speed;

    /** Whether it also stops the speed across its aim. */
    boolean straight;

    int sinceFired = FIRING_TICKS;

    /** Marks a body that is rising from a spring. */
    static final class Sprung {}

    public static void register(Registry registry) {
        registry.component(Spring.class);
        registry.component(Sprung.class);
        registry.kind("spring", Spring::spawn).with(DIRECTION, STRONG, SPEED, STRAIGHT);
        Body trial = new Body();
        BooleanSupplier throwsAll =
                registry.tunable("springsThrowAll", true, "Whether springs throw more than players");
        Movers.system(registry, "springs", Spring.class, (world, entity, spring, movers) -> {
            spring.advance(world, entity, movers, trial, throwsAll.getAsBoolean());
        });
        Flung.register(registry);
        registry.system("stopSoaring", Phase.THINK, Sprung.class, Body.class, (world, entity, sprung, body) -> {
            if (body.grounded || body.vy >= 0) {
                world.remove(entity, Sprung.class);
            }
        });
        registry.link("soar", Pose.class, (world, pose, next) -> {
                    next.pass();
                    if (pose.animation.equals("jump")) {
                        pose.animation = "spring";
                    }
                })
                .onlyWith(Sprung.class);
        for (Aim aim : Aim.values()) {
            registry.want(Sheets.tags("spring", aim.resting, aim.firing));
            registry.want(Sheets.tags("spring-strong", aim.resting, aim.firing));
        }
        registry.want(Sheets.playerTags("spring"));
    }

    private static void spawn(World world, Spawn spawn) {
        Spring spring = world.add(spawn.entity(), new Spring());
        Aim aim = spawn.get(DIRECTION);
        double speed = spawn.get(SPEED);
        double usual = spawn.get(STRONG) ? STRONG_SPEED : WEAK_SPEED;
        spring.aim = aim;
        spring.speed = speed > 0 ? speed : usual;
        spring.straight = spawn.get(STRAIGHT);

        int width = aim.x == 0 ? LENGTH : THICKNESS;
        int height = aim.y == 0 ? LENGTH : THICKNESS;
        Body box = aim.isDiagonal()
                ? Body.standingOn(spawn.x(), spawn.y(), DIAGONAL_SIZE, DIAGONAL_SIZE)
                : Body.standingOn(spawn.x(), spawn.y(), width, height);
        box.facing = box.facing.towards(aim.x);
        world.add(spawn.entity(), box);
        world.add(spawn.entity(), new Solid()).enabled = !aim.isDiagonal();
        String sheet = spawn.get(STRONG) ? "spring-strong" : "spring";
        world.add(spawn.entity(), Sprite.of(sheet, aim.resting)).layer = Layers.PROPS;
    }

    private void advance(World world, Entity entity, Movers movers, Body trial, boolean throwsAll) {
        sinceFired = Math.min(sinceFired + 1, FIRING_TICKS);
        Body box = world.get(entity, Body.class);
        Solid solid = world.get(entity, Solid.class);
        solid.enabled = !aim.isDiagonal();
        double reach = TOUCH + 1;
        List<Entity> near = sinceFired < RESET_TICKS
                ? List.of()
                : movers.within(
                        world, box.left() - reach, box.top() - reach, box.right() + reach, box.bottom() + reach);
        for (int i = 0; i < near.size(); i++) {
            Entity thrown = near.get(i);
            Body body = world.get(thrown, Body.class);
            boolean throwable = world.has(thrown, Player.class) || (throwsAll && world.has(thrown, Weight.class));
            if (throwable && isTouchedBy(body, box) && Surroundings.actOn(world, thrown, Surroundings.SPRING)) {
                // It gives way for the one move that takes the body out of it again.
                solid.enabled = false;
                sinceFired = 0;
                sink(world, thrown, body, box, trial);
                launch(world, thrown, body);
            }
        }
        if (sinceFired == 0) {
            world.emit(SoundCue.at("spring", box));
        }
        world.get(entity, Sprite.class).resting = sinceFired < FIRING_TICKS ? aim.firing : aim.resting;
    }

    private boolean isTouchedBy(Body body, Body box) {
        if (aim.isDiagonal()) {
            return box.overlaps(body) && Math.min(aim.x * body.vx, aim.y * body.vy) < speed / 2;
        }
        double gap = gap(body, box);
        boolean abreast = aim.x == 0
                ? Math.abs(body.x - box.x) <= body.halfWidth + box.halfWidth
                : Math.abs(body.y - box.y) < body.halfHeight + box.halfHeight - TOUCH;
        return abreast && gap >= -GIVE - 1 && gap <= (aim == Aim.UP ? 0 : TOUCH);
    }

    /** From the spring's face to the body's nearest side. */
    private double gap(Body body, Body box) {
        return aim.x == 0
                ? aim.y * (body.y - box.y) - body.halfHeight - box.halfHeight
                : aim.x * (body.x - box.x) - body.halfWidth - box.halfWidth;
    }

    /** Only as far as the throw takes it back out at once, and never into other terrain. */
    private void sink(World world, Entity entity, Body body, Body box, Body trial) {
        if (aim.isDiagonal() || speed < WEAK_SPEED || gap(body, box) < -1) {
            return;
        }
        // The trial box is a pixel smaller, since a body that keeps fractions stands that far in the floor.
        trial.teleport(body.x - aim.x * GIVE, body.y - aim.y * GIVE);
        trial.halfWidth = body.halfWidth - 1;
        trial.halfHeight = body.halfHeight - 1;
        trial.layer = body.layer;
        if (!world.service(Terrain.class).isBlocked(world, entity, trial)) {
            body.x = trial.x;
            body.y = trial.y;
        }
    }

    private void launch(World world, Entity entity, Body body) {
        if (aim.y != 0 || straight) {
            world.emit(Impulse.setY(entity, aim.y * speed));
        }
        if (aim.x != 0 || straight) {
            world.emit(Impulse.setX(entity, aim.x * speed));
        }
        body.facing = body.facing.towards(aim.x);
        if (!world.has(entity, Player.class)) {
            if (!new Viewpoint().isOverhead(world)) {
                world.add(entity, new Flung());
                world.emit(Impulse.setY(entity, aim.y == 0 ? -HOP : aim.y * speed));
            }
        } else if (aim.y == 0) {
            world.emit(new SteeringLock(entity, LOCK_TICKS));
        } else if (aim.y < 0) {
            body.stance = Stance.STANDING;
            world.add(entity, new Sprung());
            // It is a way out of a knock-back, which otherwise ends only on the ground.
            if (StateMachine.MOVEMENT.isIn(world, entity, Movement.HURT)) {
                StateMachine.MOVEMENT.request(world, entity, Movement.AIRBORNE);
            }
        }
    }
}
