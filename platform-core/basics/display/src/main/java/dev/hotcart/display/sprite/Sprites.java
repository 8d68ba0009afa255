package dev.hotcart.display.sprite;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shading;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.show.Visible;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Draws each {@link Sprite} where its body is between two ticks. */
public final class Sprites {
    private final Viewpoint viewpoint = new Viewpoint();
    private final Resource<Palette> palettes;
    private final Function<World, List<Costume>> costumes;

    /** Who wears what in this frame. */
    private final Map<Entity, Costume> worn = new HashMap<>();

    private Sprites(Registry registry) {
        palettes = registry.resource(Palette::read, Palette::names);
        costumes = registry.perLevel(Costume::in);
    }

    /** Returns the sheets, for painting the ground, which takes their pixels. */
    public static SheetLibrary register(Registry registry) {
        SheetLibrary sheets = new SheetLibrary(registry);
        Sprites sprites = new Sprites(registry);
        registry.provide(Sheets.class, sheets);
        Flashes.register(registry);
        // A wrong property refuses the level as it loads, with or without a window.
        registry.on("checkCostumes", LevelStarted.class, (world, started) -> Costume.in(world.level()));
        registry.review(sprites::review);
        registry.draw("sprites", sprites::draw);
        return sheets;
    }

    private void review(World world, Review review) {
        for (Costume costume : costumes.apply(world)) {
            try {
                if (!costume.palette().isEmpty()) {
                    palettes.get(costume.palette());
                }
            } catch (Problem problem) {
                review.warn(
                        world.level().file().name() + ": " + costume.object().describe() + ": " + problem.getMessage());
            }
        }
    }

    private void draw(View view, Canvas canvas) {
        World world = view.world();
        Sheets sheets = world.service(Sheets.class);
        Store<Sprite> sprites = world.store(Sprite.class);
        Store<Body> bodies = world.store(Body.class);
        world.run(viewpoint.reset());
        worn.clear();
        List<Costume> all = costumes.apply(world);
        for (int i = 0; i < all.size(); i++) {
            worn.put(world.entityOf(all.get(i).object()), all.get(i));
        }
        for (int i = 0; i < sprites.size(); i++) {
            Body body = bodies.find(sprites.entity(i));
            if (body != null && sprites.at(i).visible) {
                draw(view, canvas, sheets, sprites.entity(i), sprites.at(i), body);
            }
        }
    }

    private void draw(View view, Canvas canvas, Sheets sheets, Entity entity, Sprite sprite, Body body) {
        double x = body.xAt(view.blend());
        double bottom = body.yAt(view.blend()) + body.halfHeight;
        Costume costume = worn.get(entity);
        double scaleX = sprite.scaleX * (costume == null ? 1 : costume.scale());
        double scaleY = sprite.scaleY * (costume == null ? 1 : costume.scale());
        double most = Math.max(1, Math.max(Math.abs(scaleX), Math.abs(scaleY)));
        if (Visible.near(canvas, x, bottom - body.halfHeight, most * (sheets.reach(sprite) + body.halfHeight))) {
            boolean sorted = viewpoint.overhead && sprite.layer >= Layers.PROPS && sprite.layer <= Layers.PLAYER;
            Pen pen = sorted ? canvas.world(Layers.ACTORS).depth(bottom) : canvas.world(sprite.layer);
            pen.tint(sprite.tint).scale(scaleX, scaleY, (double) Math.round(x), (double) Math.round(bottom));
            if (sprite.rotation != 0) {
                pen.rotate(sprite.rotation, (double) Math.round(x), Math.round(bottom) - body.halfHeight * scaleY);
            }
            recolour(view, pen, entity, sprite, costume);
            sheets.draw(pen, sprite, x, bottom, body.facing);
        }
    }

    private void recolour(View view, Pen pen, Entity entity, Sprite sprite, @Nullable Costume costume) {
        String colours = costume == null || !sprite.palette.isEmpty() ? sprite.palette : costume.palette();
        Palette palette = colours.isEmpty() ? null : palettes.find(colours);
        if (palette != null) {
            pen.palette(palette.table(), palette.row());
        }
        pen.flash(sprite.flash != 0 ? sprite.flash : Flashes.of(view, entity));
        pen.shader(Shading.of(
                view, costume == null || !sprite.shader.isEmpty() ? sprite.shader : costume.shader(), entity));
    }
}
