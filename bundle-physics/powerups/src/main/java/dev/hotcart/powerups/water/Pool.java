package dev.hotcart.powerups.water;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shading;
import dev.hotcart.basics.api.show.Sheets;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A box of water. Its top is a surface, unless another pool lies on it. */
@Named("waterPool")
final class Pool {
    private static final int BLUE = 0xFF2A86B0;
    private static final Property<Properties.Colour> COLOUR = Property.colour("colour", BLUE);
    private static final int PIECE = 16;

    /** How far the waves' frame reaches below the surface, in pixels. */
    private static final int WAVE_DEPTH = 5;

    /** Over the actors and their effects, and under the foreground. */
    private static final int LAYER = Layers.FOREGROUND - 1;

    /** Just under the surface. Its alpha is how well the water hides the distance. */
    int colour = BLUE;

    static void register(Registry registry) {
        registry.component(Pool.class);
        registry.kind("water", (world, spawn) -> {
                    Box box = spawn.object().bounds();
                    if (box.width() == 0 || box.height() == 0) {
                        spawn.warn("it has no area, so it holds no water; draw it as a rectangle");
                    }
                    world.add(spawn.entity(), Body.filling(box));
                    world.add(spawn.entity(), new Pool()).colour =
                            spawn.get(COLOUR).argb();
                })
                .with(COLOUR);
        Depths depths = new Depths();
        BooleanSupplier ripples = registry.tunable("waterRipples", true, "Whether what lies under water ripples");
        registry.draw("pools", (view, canvas) -> drawAll(view, canvas, depths, ripples.getAsBoolean()));
        registry.want(Sheets.tags("water", "surface"));
    }

    /** The pool that a point is in, or {@link Entity#NONE}. A pool's top row of pixels is still air. */
    static Entity at(World world, double x, double y) {
        double row = Math.floor(y);
        Store<Pool> pools = world.store(Pool.class);
        for (int i = 0; i < pools.size(); i++) {
            Body box = world.get(pools.entity(i), Body.class);
            if (x >= box.left() && x < box.right() && row > box.top() && row <= box.bottom()) {
                return pools.entity(i);
            }
        }
        return Entity.NONE;
    }

    private static void drawAll(View view, Canvas canvas, Depths depths, boolean ripples) {
        World world = view.world();
        Store<Pool> pools = world.store(Pool.class);
        for (int i = 0; i < pools.size(); i++) {
            Body box = world.get(pools.entity(i), Body.class);
            if (depths.frame(canvas, box, surfaceOver(pools, world, box), pools.at(i).colour)) {
                depths.paintBehind(canvas.world(Layers.MIDDLE_DISTANCE), world.tick());
                ripple(canvas, box, ripples ? Shading.of(view, "water", pools.entity(i)) : null);
                depths.paintInFront(canvas.world(LAYER));
            }
            drawWaves(world, canvas, box);
        }
    }

    /** The top of the highest pool that is reached from this one by going up or sideways, so that no seam shows between them. */
    private static double surfaceOver(Store<Pool> pools, World world, Body box) {
        for (int i = 0; i < pools.size(); i++) {
            Body other = world.get(pools.entity(i), Body.class);
            if (other.top() < box.top()
                    && other.bottom() >= box.top()
                    && other.left() <= box.right()
                    && other.right() >= box.left()) {
                return surfaceOver(pools, world, other);
            }
        }
        return box.top();
    }

    /** The colour is drawn apart, so that water can be seen whatever becomes of the shader. */
    private static void ripple(Canvas canvas, Body box, @Nullable Shader water) {
        if (water != null) {
            Shader clear = water.source().uniforms().containsKey("tint") ? water.with("tint", 0) : water;
            canvas.world(LAYER).filter(clear, box.left(), box.top(), 2 * box.halfWidth, 2 * box.halfHeight);
        }
    }

    private static void drawWaves(World world, Canvas canvas, Body box) {
        int left = (int) Math.round(box.left());
        int top = (int) Math.round(box.top());
        int from = Math.max(left, canvas.cameraLeft());
        int to = (int) Math.min(Math.round(box.right()), canvas.cameraLeft() + canvas.cameraWidth());
        if (from >= to) {
            return;
        }
        Sheets sheets = world.service(Sheets.class);
        for (int x = from - Math.floorMod(from, PIECE); x < to; x += PIECE) {
            if (at(world, Math.max(from, x), box.top()).equals(Entity.NONE)) {
                Pen pen = canvas.world(LAYER).clip(from, top - PIECE, to - from, 2 * PIECE);
                sheets.draw(
                        pen,
                        "water",
                        "surface",
                        (double) world.tick(),
                        x + PIECE / 2.0,
                        top + WAVE_DEPTH,
                        Facing.RIGHT);
            }
        }
    }
}
