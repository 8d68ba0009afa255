package dev.hotcart.objects;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the tests share: a game, a floor, and an add-on that watches and meddles. */
abstract class Playing {
    static final int GROUND = 320;

    private static final TestBundle PROBE =
            new TestBundle("probe").registering("""
            registry.singleton(Probe.class, Scope.WORLD);
            registry.edit("hit AMOUNT", (world, call) ->
                    world.run(new Damage(Player.in(world), Entity.NONE, "spikes", call.integer(0))));
            registry.link("absorb", Damage.class, (world, damage, next) -> {
                world.singleton(Probe.class).harm = damage.type;
                if (world.singleton(Probe.class).shielded) {
                    damage.landed = true;
                    world.emit(new Hurt(damage.target, damage.source, damage.type));
                } else {
                    next.pass();
                }
            });
            registry.link("attract", Magnet.class, (world, magnet, next) ->
                    magnet.attracts = world.singleton(Probe.class).magnetic);
            registry.on("given", PowerUp.class, (world, gift) -> world.singleton(Probe.class).gifts += gift.name());
            registry.command("speeds", (view, call) -> {
                Store<Body> bodies = view.world().store(Body.class);
                for (int i = 0; i < bodies.size(); i++) {
                    if (view.world().kindOf(bodies.entity(i)).equals("ring")) {
                        call.print((int) (bodies.at(i).vx * 256) + " " + (int) (bodies.at(i).vy * 256));
                    }
                }
            });
            registry.command("hud", (view, call) ->
                    view.world().run(new Hud()).entries().forEach(entry -> call.print(entry.name())));
            """).declaring("""
            public static final class Probe {
                public boolean shielded;
                public boolean magnetic;
                public String gifts = "";
                public String harm = "";
            }
            """);

    @RegisterExtension
    final TestGame game = new TestGame();

    /** A long floor with the player on it at x = 100. */
    static TestLevel floor(String movement) {
        return empty(movement).solid(0, GROUND, 3200, 64).point("player", 100, GROUND);
    }

    static TestLevel empty(String movement) {
        return new TestLevel(200, 60).property("movement", movement);
    }

    void probe() {
        game.swap(PROBE);
    }

    double number(String path) {
        return game.number(path);
    }

    double x() {
        return number("player.x");
    }

    double feet() {
        return Math.floor(number("player.y") + number("player.body.halfHeight"));
    }

    void tick(String actions) {
        game.run(actions.isEmpty() ? "wait 1" : "hold " + actions + " 1");
    }

    /** Ticks until something is so, and returns how many ticks that took. */
    int until(String actions, BooleanSupplier done) {
        for (int ticks = 1; ticks <= 1500; ticks++) {
            tick(actions);
            if (done.getAsBoolean()) {
                return ticks;
            }
        }
        throw new AssertionError("it never happened; the player is at " + game.run("get player.x player.y"));
    }

    int until(String actions, String flag) {
        return until(actions, () -> game.flag(flag));
    }

    /** Starts a roll to the right, under either provider. */
    void roll(double speed) {
        game.run("set player.vx " + speed, "hold down 1", "expect player.stance == rolling");
    }

    /** Jumps, and is then put above some x, at the top of the arc. */
    void dropOn(double x) {
        game.run("hold jump 4", "set player.x " + x, "set player.y " + (GROUND - 160), "set player.vy 0");
    }

    /** The velocity of every ring, in 256ths of a pixel. */
    List<String> ringSpeeds() {
        return game.run("speeds").lines().toList();
    }
}
