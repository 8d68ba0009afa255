package dev.hotcart.display.sprite;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.show.Visible;

/** Draws each {@link Sprite} where its body is between two ticks. */
public final class Sprites {

    private final Viewpoint viewpoint = new Viewpoint();

    private Sprites() {}

    /** Returns the sheets, for painting the ground, which takes their pixels. */
    public static SheetLibrary register(Registry registry) {
        SheetLibrary sheets = new SheetLibrary(registry);
        Sprites sprites = new Sprites();
        registry.provide(Sheets.class, sheets);

        registry.draw("sprites", sprites::draw);
        return sheets;
    }

    private void draw(View view, Canvas canvas) {
        Sheets sheets = view.world().service(Sheets.class);
        Store<Sprite> sprites = view.world().store(Sprite.class);
        Store<Body> bodies = view.world().store(Body.class);
        boolean overhead = view.world().run(viewpoint.reset()).overhead;
        for (int i = 0; i < sprites.size(); i++) {
            Body body = bodies.find(sprites.entity(i));
            if (body != null && sprites.at(i).visible) {
                draw(sheets, canvas, sprites.at(i), body, view.blend(), overhead);
            }
        }
    }

    private static void draw(Sheets sheets, Canvas canvas, Sprite sprite, Body body, double blend, boolean overhead) {
        double x = body.xAt(blend);
        double bottom = body.yAt(blend) + body.halfHeight;
        if (Visible.near(canvas, x, bottom - body.halfHeight, sheets.reach(sprite) + body.halfHeight)) {
            boolean sorted = overhead && sprite.layer >= Layers.PROPS && sprite.layer <= Layers.PLAYER;
            Pen pen = sorted ? canvas.world(Layers.ACTORS).depth(bottom) : canvas.world(sprite.layer);
            pen.tint(sprite.tint);
            if (sprite.rotation != 0) {
                pen.rotate(sprite.rotation, (double) Math.round(x), Math.round(bottom) - body.halfHeight);
            }
            sheets.draw(pen, sprite, x, bottom, body.facing);
        }
    }
}
