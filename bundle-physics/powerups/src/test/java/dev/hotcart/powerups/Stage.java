package dev.hotcart.powerups;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the tests share: a game, a floor, and an add-on that asks the questions and deals blows. */
abstract class Stage {
    static final int GROUND = 2000;
    static final int STANDING = GROUND - 20;

    @RegisterExtension
    final TestGame game = new TestGame();

    static TestLevel sky(String movement) {
        return new TestLevel(400, 200).property("movement", movement);
    }

    /** A long floor with the player on it at x = 400. */
    static TestLevel floor(String movement) {
        return sky(movement).point("player", 400, GROUND).solid(0, GROUND, 6400, 64);
    }

    double player(String alias) {
        return game.number("player." + alias);
    }

    boolean is(String alias) {
        return game.flag("player." + alias);
    }

    void tick(String actions) {
        game.run(actions.isBlank() ? "wait 1" : "hold " + actions + " 1");
    }

    /** Returns how many ticks it took. */
    int tickUntil(String actions, BooleanSupplier done) {
        for (int ticks = 1; ticks <= 2000; ticks++) {
            tick(actions);
            if (done.getAsBoolean()) {
                return ticks;
            }
        }
        throw new AssertionError("it never happened; the player is at " + game.run("get player.x player.y"));
    }

    /** Holds jump until the rise ends, and returns how high above the floor the feet got. */
    double rise() {
        tickUntil("jump", () -> player("vy") >= 0);
        return GROUND - player("y") - player("body.halfHeight");
    }

    void installProbe() {
        game.swap(new TestBundle("probing")
                .registering("""
                registry.singleton(Heard.class, Scope.WORLD);
                registry.on("hear", SoundCue.class, (world, cue) -> {
                    if (cue.name().startsWith("air-")) {
                        world.singleton(Heard.class).cues += cue.name().charAt(6) + "" + (world.tick() + 1) + " ";
                    }
                });
                registry.edit("hit TYPE", (world, call) ->
                        world.run(new Damage(Player.in(world), Entity.NONE, call.text(0), 1)));
                registry.alias("attacks", (world, entity) -> world.run(new Attacking().of(entity)).attacking);
                registry.alias("attracts", (world, entity) -> world.run(new Magnet().of(entity)).attracts);
                registry.kind("dart", (world, spawn) -> {
                    world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 4, 4)).vx = -4;
                    world.add(spawn.entity(), new Projectile());
                    world.add(spawn.entity(), new Hazard());
                });
                registry.system("fly", Phase.MOVE, Projectile.class, Body.class, (world, entity, dart, body) -> {
                    body.x += body.vx;
                    body.y += body.vy;
                });
                """)
                .declaring("public static final class Heard { public String cues = \"\"; }"));
    }
}
