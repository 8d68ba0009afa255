package dev.hotcart.climbing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;

/** The kind {@code rope}. It hangs straight down the middle of its object, and a climber on it still meets terrain. */
final class Ropes implements Climbable {
    private static final Property<Boolean> DRAWN = Property.flag("drawn", true);

    /** The length of one that was placed as a point, from which it hangs, in pixels. */
    private static final double USUAL_LENGTH = 96;

    /** How far to the side it can be caught from, in pixels, unless the climber is wider still. */
    private static final double REACH = 10;

    private static final double CENTRING_SPEED = 2;

    /** The height of one drawn piece, in pixels. */
    private static final int PIECE = 8;

    private final DoubleSupplier speed;
    private final Move move = new Move();

    /** Marks a body as a rope. */
    static final class Rope {}

    Ropes(Registry registry) {
        speed = registry.tunable("ropeSpeed", 1.0, 0.05, 8, "Speed on a rope, px/tick");
        registry.component(Rope.class);
        registry.component(Drawn.class);
        registry.kind(Kinds.ROPE, Ropes::spawn).with(DRAWN);
        registry.draw("ropes", (view, canvas) -> drawAll(view.world(), canvas));
        registry.want(Sheets.tags("rope", "top", "middle", "end"));
        registry.want(Sheets.playerTags("climb"));
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        double length = box.height() > 0 ? box.height() : USUAL_LENGTH;
        world.add(spawn.entity(), Body.standingOn(spawn.x(), box.top() + length, PIECE, length));
        world.add(spawn.entity(), new Rope());
        if (spawn.get(DRAWN)) {
            world.add(spawn.entity(), new Drawn());
        }
    }

    @Override
    public Entity grab(World world, Entity entity, Body body, Controls controls, Climber climber) {
        Store<Rope> ropes = world.store(Rope.class);
        for (int i = 0; i < ropes.size() && controls.y() < 0; i++) {
            if (isWithinReach(world.get(ropes.entity(i), Body.class), body, Stature.of(world, entity))) {
                return ropes.entity(i);
            }
        }
        return Entity.NONE;
    }

    @Override
    public boolean holds(World world, Entity entity, Body body, Climber climber) {
        Body rope = world.find(climber.hold, Body.class);
        return rope != null && isWithinReach(rope, body, Stature.of(world, entity));
    }

    /** Measured from the feet, which stay put when a crouching or rolling body straightens to take hold. */
    private static boolean isWithinReach(Body rope, Body body, Stature size) {
        double chest = body.bottom() - size.height() / 2.0;
        double reach = Math.max(REACH, size.width() / 2.0);
        return Math.abs(body.x - rope.x) <= reach && chest >= rope.top() && chest <= rope.bottom() + PIECE;
    }

    @Override
    public boolean climb(World world, Entity entity, Body body, Climber climber, int x, int y) {
        Body rope = world.get(climber.hold, Body.class);
        double dx = Math.max(-CENTRING_SPEED, Math.min(CENTRING_SPEED, rope.x - body.x));
        double dy = Math.max(y * speed.getAsDouble(), Math.min(0, rope.top() - body.top()));
        body.facing = body.facing.towards(x);
        move.of(entity, dx, dy).followsSlopes = false;
        world.service(Terrain.class).move(world, move);
        return !(y > 0 && body.grounded);
    }

    @Override
    public String animation(World world, Body body, Climber climber) {
        return "climb";
    }

    private static void drawAll(World world, Canvas canvas) {
        Store<Rope> ropes = world.store(Rope.class);
        for (int i = 0; i < ropes.size(); i++) {
            Body rope = world.get(ropes.entity(i), Body.class);
            if (world.has(ropes.entity(i), Drawn.class)
                    && Drawn.isInSight(canvas, rope.x, rope.y, PIECE, 2 * rope.halfHeight)) {
                draw(world.service(Sheets.class), canvas.world(Layers.PROPS), rope);
            }
        }
    }

    private static void draw(Sheets sheets, Pen pen, Body rope) {
        for (int down = 2 * PIECE; down < 2 * rope.halfHeight; down += PIECE) {
            sheets.draw(pen, "rope", "middle", 0, rope.x, rope.top() + down, Facing.RIGHT);
        }
        sheets.draw(pen, "rope", "top", 0, rope.x, rope.top() + PIECE, Facing.RIGHT);
        sheets.draw(pen, "rope", "end", 0, rope.x, rope.bottom(), Facing.RIGHT);
    }
}
