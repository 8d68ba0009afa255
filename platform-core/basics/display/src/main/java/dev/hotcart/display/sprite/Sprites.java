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
    private final SheetLibrary sheets;

    private final Viewpoint viewpoint = new Viewpoint();

    private Sprites(SheetLibrary sheets) {
        this.sheets = sheets;
    }

    /** Returns the sheets, for the other packages that draw. */
    public static SheetLibrary register(Registry registry) {
        SheetLibrary sheets = new SheetLibrary(registry);
        Sprites sprites = new Sprites(sheets);
        registry.provide(Sheets.class, sheets);

        registry.draw("sprites", sprites::draw);
        return sheets;
    }

    private void draw(View view, Canvas canvas) {
        Store<Sprite> sprites = view.world().store(Sprite.class);
        Store<Body> bodies = view.world().store(Body.class);
        boolean overhead = view.world().run(viewpoint.reset()).overhead;
        for (int i = 0; i < sprites.size(); i++) {
            Body body = bodies.find(sprites.entity(i));
            if (body != null && sprites.at(i).visible) {
                draw(canvas, sprites.at(i), body, view.blend(), overhead);
            }
        }
    }

    private void draw(Canvas canvas, Sprite sprite, Body body, double blend, boolean overhead) {
        double x = body.xAt(blend);
        double bottom = body.yAt(blend) + body.halfHeight;
        Frame frame = frameOf(sprite);
        if (Visible.near(canvas, x, bottom - body.halfHeight, frame.reach() + body.halfHeight)) {
            boolean sorted = overhead && sprite.layer >= Layers.PROPS && sprite.layer <= Layers.PLAYER;
            Pen pen = sorted ? canvas.world(Layers.ACTORS).depth(bottom) : canvas.world(sprite.layer);
            pen.tint(sprite.tint);
            if (sprite.rotation != 0) {
                pen.rotate(sprite.rotation, (double) Math.round(x), Math.round(bottom) - body.halfHeight);
            }
            frame.draw(pen, x, bottom, body.facing);
        }
    }

    /** A hero whose sheet has no {@code skid} looks better standing than replaced by the placeholder. */
    private Frame frameOf(Sprite sprite) {
        Animation playing = sheets.find(sprite.qualifiedSheet(), sprite.animation);
        Animation animation = playing != null ? playing : sheets.animation(sprite.qualifiedSheet(), sprite.resting);
        return sprite.frame >= 0 ? animation.frame(sprite.frame) : animation.after(sprite.time);
    }
}
