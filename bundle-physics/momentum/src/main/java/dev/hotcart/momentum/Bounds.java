package dev.hotcart.momentum;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Stature;

/** The level's left and right edges, in pixels, which a player is held between. */
record Bounds(int left, int right) {
    /** How near them the centre of a body of the usual width may come. Other widths keep in proportion. */
    private static final int LEFT_MARGIN = 16;

    private static final int RIGHT_MARGIN = 24;

    /** The level is as wide as its map and all its objects, so that ground drawn past the map's edge can be used. */
    static Bounds of(Level level) {
        double left = level.bounds().left();
        double right = level.bounds().right();
        for (MapObject object : level.objects()) {
            left = Math.min(left, object.bounds().left());
            right = Math.max(right, object.bounds().right());
        }
        return new Bounds((int) Math.floor(left), (int) Math.ceil(right));
    }

    /** Stops a body that is about to move past either, unless another map of the world lies beyond. */
    void hold(Runner runner) {
        MomentumMotion motion = runner.motion;
        int first = left + LEFT_MARGIN * runner.size.width() / Stature.USUAL.width();
        int last = Math.max(first, right - RIGHT_MARGIN * runner.size.width() / Stature.USUAL.width());
        int next = Units.whole(motion.x + motion.xsp);
        if (next < first || next > last) {
            Box map = runner.world().level().bounds();
            if (runner.world().atlas().neighbourAt(next < first ? map.left() - 1 : map.right(), Units.pixels(motion.y))
                    != null) {
                return;
            }
            motion.x = (long) (next < first ? first : last) << Units.SHIFT;
            motion.xsp = 0;
            motion.gsp = 0;
        }
    }
}
