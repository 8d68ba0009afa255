package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sprite;

/** Repeats a sprite's frame over a body that was drawn in another size than the art. */
final class Tiling {
    /** The size of a frame. */
    int width;

    int height;
    boolean upsideDown;
    /** Whether only the top row is drawn, as for an open door's lintel. */
    boolean topRowOnly;

    static void register(Registry registry) {
        registry.component(Tiling.class);
        registry.link("tiledSprite", Pose.class, (world, pose, next) -> {
                    pose.visible = false;
                    next.pass();
                })
                .onlyWith(Tiling.class)
                .first();
        registry.draw("tilings", Tiling::drawAll);
    }

    /** Gives a prop its sprite, tiled unless the body is the size of a frame. */
    static void dress(World world, Entity entity, String sheet, String animation, int width, int height) {
        Body body = world.get(entity, Body.class);
        world.add(entity, Sprite.of(sheet, animation)).layer = Layers.PROPS;
        if (2 * body.halfWidth != width || 2 * body.halfHeight != height) {
            cover(world, entity, width, height);
        }
    }

    /** Tiles the sprite that a prop has. */
    static Tiling cover(World world, Entity entity, int width, int height) {
        world.get(entity, Sprite.class).visible = false;
        Tiling tiling = world.add(entity, new Tiling());
        tiling.width = width;
        tiling.height = height;
        return tiling;
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        TiledBrush brush = new TiledBrush(view, canvas);
        Store<Tiling> tilings = world.store(Tiling.class);
        for (int i = 0; i < tilings.size(); i++) {
            Entity entity = tilings.entity(i);
            Sprite sprite = world.find(entity, Sprite.class);
            if (sprite != null) {
                tilings.at(i).draw(brush, world.get(entity, Body.class), sprite);
            }
        }
    }

    private void draw(TiledBrush brush, Body body, Sprite sprite) {
        double top = brush.topOf(body);
        brush.of(sprite.qualifiedSheet(), width, height, sprite.layer)
                .across(body)
                .tint(sprite.tint)
                .upsideDown(upsideDown);
        brush.fill(sprite.animation, sprite.time, top, top + (topRowOnly ? height : 2 * body.halfHeight));
    }
}
