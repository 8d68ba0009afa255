package dev.hotcart.momentum;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the gameplay tests share: a game under momentum, a floor, and an add-on that watches and meddles. */
abstract class Playing {
    static final int GROUND = 400;
    static final int STANDING = GROUND - 20;

    @RegisterExtension
    final TestGame game = new TestGame();

    static TestLevel empty() {
        return new TestLevel(400, 60).property("movement", "momentum");
    }

    /** A long floor with the player on it at x = 400. */
    static TestLevel floor() {
        return empty().solid(0, GROUND, 6400, 64).point("player", 400, GROUND);
    }

    double player(String alias) {
        return game.number("player." + alias);
    }

    boolean grounded() {
        return game.flag("player.grounded");
    }

    /** Ticks with some actions down until something is so, and returns how many ticks that took. */
    int until(String actions, BooleanSupplier done) {
        return IntStream.rangeClosed(1, 1500)
                .filter(tick -> game.run(actions.isEmpty() ? "wait 1" : "hold " + actions + " 1")
                                .isEmpty()
                        && done.getAsBoolean())
                .findFirst()
                .orElseThrow(() -> new AssertionError("never; ended at " + game.run("get player.x player.y")));
    }

    /** Adds {@code hit}, {@code seize} and {@code attacking}, and keeps what happens in {@code spy.log}. */
    void installSpy() {
        game.swap(new TestBundle("spying").registering("""
                        registry.singleton(Spy.class, Scope.WORLD);
                        registry.on("landed", Landed.class, (world, event) -> note(world, "landed"));
                        registry.on("jumped", Jumped.class, (world, event) -> note(world, "jumped"));
                        registry.on("noise", Noise.class, (world, noise) -> note(world, "noise:" + noise.type()));
                        registry.on("bump", Bumped.class, (world, bump) -> note(world, "bump:" + bump.direction()));
                        registry.edit("hit SOURCE", (world, call) ->
                                world.run(new Damage(Player.in(world), call.entity(0), "test", 1)));
                        registry.edit("seize WHAT", (world, call) -> world.singleton(Spy.class).seized = call.text(0));
                        registry.alias("attacking", (world, entity) -> world.run(new Attacking().of(entity)).attacking);
                        registry.link("claim", Claim.class, (world, claim, next) -> {
                            claim.motion |= world.singleton(Spy.class).seized.equals("motion");
                            claim.steering |= world.singleton(Spy.class).seized.equals("steering");
                            next.pass();
                        });
                        """).declaring("""
                        public static final class Spy {
                            public String log = "";
                            public String seized = "";
                        }

                        static void note(World world, String event) {
                            world.singleton(Spy.class).log += event + ";";
                        }
                        """));
    }
}
