package dev.hotcart.powerups.worn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;

/** Shows and sounds what goes about with a body. */
public final class Worn {
    private Worn() {}

    static void announce(World world, Entity wearer, String cue) {
        world.emit(SoundCue.at(cue, world.get(wearer, Body.class)));
    }

    /** Centres a tag's frame some pixels below the body's centre. */
    public static void draw(View view, Pen pen, Entity wearer, String sheet, String animation, double below) {
        World world = view.world();
        Body body = world.get(wearer, Body.class);
        Sheets sheets = world.service(Sheets.class);
        double x = body.xAt(view.blend());
        double y = body.yAt(view.blend()) + below;
        double bottom = y - sheets.bounds(sheet, animation).centreY();
        sheets.draw(pen, sheet, animation, (double) world.tick(), x, bottom, Facing.RIGHT);
    }
}
