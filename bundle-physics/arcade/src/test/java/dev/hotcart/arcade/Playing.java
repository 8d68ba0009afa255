package dev.hotcart.arcade;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the gameplay tests share: a game, a floor, and an add-on that watches and meddles. */
abstract class Playing {
    /** The y of the floor. */
    static final int GROUND = 320;

    /** The y of a player who stands on it. */
    static final int STANDING = GROUND - 20;

    @RegisterExtension
    final TestGame game = new TestGame();

    /** A long floor with the player on it at x = 100. */
    static TestLevel floor() {
        return floorOnly().point("player", 100, GROUND);
    }

    static TestLevel floorOnly() {
        return new TestLevel(200, 60).solid(-400, GROUND, 3600, 64);
    }

    double x() {
        return game.number("player.x");
    }

    double y() {
        return game.number("player.y");
    }

    double vx() {
        return game.number("player.vx");
    }

    double vy() {
        return game.number("player.vy");
    }

    boolean grounded() {
        return game.flag("player.grounded");
    }

    String state() {
        return game.text("player.movement");
    }

    /** Runs one tick with some actions down, or with none. */
    void tick(String actions) {
        game.run(actions.isBlank() ? "wait 1" : "hold " + actions + " 1");
    }

    /** Ticks until something is so, and returns how many ticks that took. */
    int until(String actions, BooleanSupplier done) {
        for (int ticks = 1; ticks <= 2000; ticks++) {
            tick(actions);
            if (done.getAsBoolean()) {
                return ticks;
            }
        }
        throw new AssertionError("it never happened; the player is at " + x() + ", " + y());
    }

    /** Holds the actions until the player stops rising, and returns the least y. */
    double peak(String actions) {
        double least = y();
        do {
            tick(actions);
            least = Math.min(least, y());
        } while (vy() < 0);
        return least;
    }

    /** Adds the commands {@code shove}, {@code stop} and {@code seize}, and starts keeping {@link #events}. */
    void installProbe() {
        game.swap(new TestBundle("probe").registering("""
                registry.singleton(Probe.class, Scope.WORLD);
                registry.on("landed", Landed.class, (world, event) -> note(world, "landed"));
                registry.on("jumped", Jumped.class, (world, event) -> note(world, "jumped"));
                registry.on("cue", SoundCue.class, (world, cue) -> note(world, "cue:" + cue.name()));
                registry.on("burst", Burst.class, (world, burst) -> note(world, "burst:" + burst.effect()));
                registry.on("state", Transition.class, (world, change) -> note(world, "state:" + change.state()));
                registry.command("events", (view, call) -> call.print(view.world().singleton(Probe.class).events));
                registry.edit("shove VY", (world, call) -> world.emit(Impulse.setY(Player.in(world), call.number(0))));
                registry.edit("stop TICKS", (world, call) -> world.freeze(Player.in(world), call.integer(0)));
                registry.edit("enter STATE", (world, call) ->
                        StateMachine.MOVEMENT.request(world, Player.in(world), call.text(0)));
                registry.edit("seize WHAT", (world, call) -> world.singleton(Probe.class).claimed = call.text(0));
                registry.link("claim", Claim.class, (world, claim, next) -> {
                    switch (world.singleton(Probe.class).claimed) {
                        case "motion" -> claim.motion = true;
                        case "controls" -> claim.controls();
                        default -> {}
                    }
                    next.pass();
                });
                """).declaring("""
                public static final class Probe {
                    public String events = "";
                    public String claimed = "";
                }

                static void note(World world, String event) {
                    world.singleton(Probe.class).events += event + " ";
                }
                """));
    }

    List<String> events() {
        return Stream.of(game.run("events").split("\\s+"))
                .filter(event -> !event.isEmpty())
                .toList();
    }
}
