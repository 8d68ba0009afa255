package dev.hotcart.testkit;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** A game under one movement provider, with an add-on that watches and meddles as other bundles would. */
final class MovementTrial {
    static final int FLOOR = 400;
    static final int START = 400;

    /** A thin wall, a block, a moving platform and a roof that is too low to stand under begin at these. */
    static final int WALL = 1000;

    static final int BLOCK = 1400;
    static final int PLATFORM = 1800;
    static final int ROOF = 2400;

    private static final int PATIENCE = 1200;

    private static final String PROBE = """
            registry.singleton(MovementProbe.class, Scope.WORLD);
            registry.on("landed", Landed.class, (world, event) -> probe(world).landings++);
            registry.on("jumped", Jumped.class, (world, event) -> probe(world).jumps++);
            registry.on("bumped", Bumped.class, (world, event) -> probe(world).bumps++);
            registry.link("claim", Claim.class, (world, claim, next) -> {
                claim.motion |= probe(world).claimsMotion;
                if (probe(world).claimsControls) {
                    claim.controls();
                }
                next.pass();
            });
            registry.link("gait", Gait.class, (world, gait, next) -> {
                gait.topSpeed *= probe(world).pace;
                gait.acceleration *= probe(world).pace;
                gait.jumpSpeed *= probe(world).lift;
                gait.gravity *= probe(world).weight;
                gait.fallGravity *= probe(world).weight;
                next.pass();
            });
            registry.link("takeoff", Takeoff.class, (world, takeoff, next) -> {
                next.pass();
                takeoff.allowed = (takeoff.allowed || probe(world).allowsJumps) && !probe(world).forbidsJumps;
                takeoff.strength *= probe(world).strength;
            }).first();
            registry.link("airMove", AirMove.class, (world, move, next) -> {
                probe(world).airMoves++;
                move.done = true;
                move.bounceSpeed = probe(world).bounce;
                world.get(move.entity, Body.class).vy = probe(world).dive;
            }).first();
            registry.link("pose", Pose.class, (world, pose, next) -> {
                if (probe(world).poses && world.has(pose.entity, Player.class)) {
                    pose.animation = "hurt";
                } else {
                    next.pass();
                }
            });
            registry.alias("probeOverhead", (world, entity) -> world.run(new Viewpoint().reset()).overhead);
            registry.alias("probeCanJump", (world, entity) -> world.run(new CanJump().of(entity)).able);
            registry.alias("probeAttacking", (world, entity) -> world.run(new Attacking().of(entity)).attacking);
            registry.edit("probe-push-x SPEED", (world, call) -> world.emit(Impulse.setX(Player.in(world), call.number(0))));
            registry.edit("probe-push-y SPEED", (world, call) -> world.emit(Impulse.setY(Player.in(world), call.number(0))));
            registry.edit("probe-lock TICKS", (world, call) -> world.emit(new SteeringLock(Player.in(world), call.integer(0))));
            registry.edit("probe-freeze TICKS", (world, call) -> world.freeze(Player.in(world), call.integer(0)));
            registry.edit("probe-enter STATE", (world, call) -> StateMachine.MOVEMENT.request(world, Player.in(world), call.text(0)));
            registry.edit("probe-size WIDTH HEIGHT LOW", (world, call) -> Stature.set(world, Player.in(world), call.integer(0), call.integer(1), call.integer(2)));
            registry.edit("probe-hurt", (world, call) -> world.emit(new Hurt(Player.in(world), Entity.NONE, "probe")));
            registry.edit("probe-respawn", (world, call) -> world.emit(new Respawned(Player.in(world))));
            """;

    private static final String PROBE_DATA = """
            public static final class MovementProbe {
                public int landings, jumps, bumps, airMoves;
                public boolean claimsMotion, claimsControls, allowsJumps, forbidsJumps, poses;
                public double pace = 1, lift = 1, weight = 1, strength = 1, dive, bounce;
            }

            static MovementProbe probe(World world) {
                return world.singleton(MovementProbe.class);
            }
            """;

    final String provider;
    final int lowHeight;
    private final String sizing;

    private final TestGame game;
    private final Path level;

    /** One thing that a provider must do, and the play that shows whether it does. */
    record Duty(String name, Runnable check) {}

    MovementTrial(TestGame game, String provider, int width, int height, int lowHeight) {
        this.game = game;
        this.provider = provider;
        this.lowHeight = lowHeight;
        sizing = "probe-size " + width + " " + height + " " + lowHeight;
        game.swap(new TestBundle("movement-probe").registering(PROBE).declaring(PROBE_DATA));
        game.swap(new TestBundle("movement-stand-in").registering("registry.fill(\"movement\");"));
        level = game.write(
                "movement-conformance.tmx",
                new TestLevel(250, 40)
                        .solid(0, FLOOR, 4000, 64)
                        .solid(WALL, 0, 2, FLOOR)
                        .box("platform", BLOCK, FLOOR - 64, 32, 64)
                        .box("platform", PLATFORM, FLOOR - 100, 64, 16)
                        .with("dx", 200)
                        .solid(ROOF, FLOOR - lowHeight - 2 - 64, 600, 64)
                        .point("player", START, FLOOR)
                        .xml());
    }

    /** Starts afresh, with the player at rest on the floor. */
    void start() {
        game.run("use " + provider);
        game.level(level);
        game.run("use " + provider, sizing, "wait 2", "set movementProbe.landings 0");
    }

    String run(String... script) {
        return game.run(script);
    }

    void set(String setting, Object value) {
        run("set movementProbe." + setting + " " + value);
    }

    int count(String what) {
        return (int) game.number("movementProbe." + what);
    }

    double player(String field) {
        return game.number("player." + field);
    }

    String text(String path) {
        return game.text(path);
    }

    boolean flag(String path) {
        return game.flag(path);
    }

    /** Puts the player's feet some pixels above the floor. */
    void place(double x, double height) {
        run("set player.x " + x, "set player.y " + (FLOOR - height - player("body.halfHeight")));
    }

    double feet() {
        return player("y") + player("body.halfHeight");
    }

    /** How far across the player gets while a script runs. */
    double travel(String... script) {
        double from = player("x");
        run(script);
        return player("x") - from;
    }

    /** Runs a line of script again and again until something is so. */
    void until(String line, BooleanSupplier done, String otherwise) {
        for (int tick = 0; tick < PATIENCE && !done.getAsBoolean(); tick++) {
            run(line);
        }
        expect(done.getAsBoolean(), otherwise);
    }

    /** Runs something with an ability switched off. */
    void without(String ability, Runnable play) {
        run("disable " + ability);
        try {
            play.run();
        } finally {
            run("enable " + ability);
        }
    }

    void expect(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(provider + ": " + otherwise + " (x, y, vx, vy and state: "
                    + run("get player.x player.y player.vx player.vy player.movement") + ")");
        }
    }
}
