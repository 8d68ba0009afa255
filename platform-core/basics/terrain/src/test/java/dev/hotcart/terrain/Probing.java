package dev.hotcart.terrain;

import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A game with an add-on that lets scripts question the terrain service, and place crates and walls. */
abstract class Probing {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void installProbe() {
        game.swap(new TestBundle("probe")
                .registering("""
                registry.command("sense X Y WAY LAYER FEET", (view, call) -> {
                    World world = view.world();
                    Sensor sensor = new Sensor().at(call.integer(0), call.integer(1), Direction.valueOf(call.text(2)));
                    sensor.layer = call.integer(3);
                    sensor.feelsOneWay = call.text(4).equals("true");
                    boolean found = world.service(Terrain.class).sense(world, sensor);
                    call.print(sensor.distance + (found ? " at " + sensor.angle : " clear")
                            + (sensor.oneWay ? " oneWay " : " ") + world.nameOf(sensor.entity));
                });
                registry.command("cast X1 Y1 X2 Y2", (view, call) -> {
                    World world = view.world();
                    Ray ray = new Ray().between(call.number(0), call.number(1), call.number(2), call.number(3));
                    boolean stopped = world.service(Terrain.class).cast(world, ray);
                    call.print(Math.round(ray.x) + "," + Math.round(ray.y) + (stopped ? " at " + ray.angle : " clear")
                            + " " + world.nameOf(ray.entity));
                });
                registry.kind("wall", (world, spawn) -> {
                    world.add(spawn.entity(), Body.filling(spawn.object().bounds()));
                    world.add(spawn.entity(), new Solid());
                });
                registry.kind("crate", (world, spawn) -> {
                    world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 16));
                    world.add(spawn.entity(), new Weight());
                    world.add(spawn.entity(), new Solid());
                });
                registry.singleton(Heard.class, Scope.WORLD);
                registry.on("bumped", Bumped.class, (world, bump) ->
                        world.singleton(Heard.class).bumps += world.nameOf(bump.solid()) + ":" + bump.direction() + " ");
                registry.command("bumps", (view, call) -> call.print(view.world().singleton(Heard.class).bumps));
                """)
                .declaring("public static final class Heard { public String bumps = \"\"; }"));
    }

    String sense(int x, int y, Direction way) {
        return sense(x, y, way, 0, false);
    }

    String sense(int x, int y, Direction way, int layer, boolean feet) {
        return game.run("sense " + x + " " + y + " " + way + " " + layer + " " + feet)
                .strip();
    }

    String cast(double x1, double y1, double x2, double y2) {
        return game.run("cast " + x1 + " " + y1 + " " + x2 + " " + y2).strip();
    }
}
