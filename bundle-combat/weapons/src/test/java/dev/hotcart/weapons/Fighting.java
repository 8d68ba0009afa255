package dev.hotcart.weapons;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the tests share: a game, a yard to fight in, and an add-on that watches and meddles. */
abstract class Fighting {
    /** The y of the floor. */
    static final int GROUND = 320;

    /** Where the player starts. */
    static final int START = 200;

    static final int WHIP_TICKS = 21;

    /** The tick of a throw, counted from 0, in which the weapon leaves the hand. */
    static final int RELEASE = 8;

    /** The probe's jar, built once because that takes longer than most tests. */
    private static byte[] probe;

    @RegisterExtension
    final TestGame game = new TestGame();

    static TestLevel yard() {
        return new TestLevel(80, 30).solid(-400, GROUND, 2400, 64).point("player", START, GROUND);
    }

    /** Adds a dummy with 100 hit points, as tall as the player. Its left edge is some way right of their centre. */
    static TestLevel dummy(TestLevel level, String name, double left, double width) {
        return level.box("dummy", START + left, GROUND - 40, width, 40)
                .named(name)
                .with("health", 100);
    }

    /** A yard with a dummy called {@code target} in easy reach. */
    static TestLevel yardWithTarget() {
        return dummy(yard(), "target", 24, 16);
    }

    int whole(String path) {
        return (int) game.number(path);
    }

    int harmTo(String dummy) {
        return 100 - whole(dummy + ".health");
    }

    boolean isAttacking() {
        return game.text("player.attack").equals("attacking");
    }

    boolean exists(String name) {
        return !game.run("try inspect " + name).isEmpty();
    }

    /** Holds some actions, or none, until something is so, and returns how many ticks that took. */
    int until(String actions, BooleanSupplier done) {
        for (int ticks = 0; ticks <= 1000; ticks++) {
            if (done.getAsBoolean()) {
                return ticks;
            }
            game.run(actions.isEmpty() ? "wait 1" : "hold " + actions + " 1");
        }
        throw new AssertionError("it never happened; the player is at " + game.run("get player.x player.y"));
    }

    int until(String actions, String path, String value) {
        return until(actions, () -> game.text(path).equals(value));
    }

    /** Adds commands such as {@code harm} and {@code ward}, and keeps {@link #events}. */
    void installProbe() {
        Path jar = game.folder().resolve("probe.jar");
        try {
            if (probe == null) {
                probe = Files.readAllBytes(game.build(probe()));
            }
            game.swap(Files.write(jar, probe));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static TestBundle probe() {
        return new TestBundle("probe").registering("""
                registry.singleton(Probe.class, Scope.WORLD);
                registry.on("cue", SoundCue.class, (world, cue) -> note(world, "cue:" + cue.name()));
                registry.on("noise", Noise.class, (world, noise) ->
                        note(world, "noise:" + noise.type() + "@" + Math.round(noise.x())));
                registry.on("hit", Hit.class, (world, hit) ->
                        note(world, (hit.landed() ? "hit:" : "stopped:") + world.nameOf(hit.target())));
                registry.command("events", (view, call) -> call.print(view.world().singleton(Probe.class).events));
                registry.command("lights", (view, call) -> call.print("" + view.world().store(Light.class).size()));
                registry.command("id NAME", (view, call) -> call.print(call.entity(0).toString()));
                registry.command("hud", (view, call) ->
                        view.world().run(new Hud()).entries().forEach(entry -> call.print(entry.toString())));
                registry.edit("harm NAME", (world, call) ->
                        world.run(new Damage(call.entity(0), Entity.NONE, "test", 1)));
                registry.edit("wield NAME WEAPON", (world, call) -> world.emit(new Attack(call.entity(0), call.text(1))));
                registry.edit("enlist NAME", (world, call) -> world.add(call.entity(0), new Team()).name = Team.PLAYER);
                registry.edit("ward TYPE", (world, call) -> world.singleton(Probe.class).warded = call.text(0));
                registry.link("ward", Damage.class, (world, damage, next) -> {
                    if (!damage.type.equals(world.singleton(Probe.class).warded)) {
                        next.pass();
                    }
                });
                registry.edit("rebound NAME", (world, call) -> {
                    world.get(call.entity(0), Projectile.class).deflected = true;
                    world.get(call.entity(0), Body.class).vx *= -1;
                });
                registry.kind("stranger", (world, spawn) -> {
                    world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 40));
                    world.add(spawn.entity(), Health.of(2));
                });
                """).declaring("""
                public static final class Probe {
                    public String events = "";
                    public String warded = "";
                }

                static void note(World world, String event) {
                    world.singleton(Probe.class).events += event + " ";
                }
                """);
    }

    List<String> events() {
        return List.of(game.run("events").strip().split(" "));
    }
}
