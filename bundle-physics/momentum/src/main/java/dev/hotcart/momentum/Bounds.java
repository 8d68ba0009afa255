package dev.hotcart.momentum;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;

/** The pixel columns that a player's centre is held between. */
record Bounds(int left, int right) {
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
        int first = (int) Math.floor(left + LEFT_MARGIN);
        return new Bounds(first, Math.max(first, (int) Math.ceil(right - RIGHT_MARGIN)));
    }

    /** Stops a body that is about to move past either, unless another map of the world lies beyond. */
    void hold(Runner runner) {
        MomentumMotion motion = runner.motion;
        int next = Units.whole(motion.x + motion.xsp);
        if (next < left || next > right) {
            Box map = runner.world().level().bounds();
            if (runner.world().atlas().neighbourAt(next < left ? map.left() - 1 : map.right(), Units.pixels(motion.y))
                    != null) {
                return;
            }
            motion.x = (long) (next < left ? left : right) << Units.SHIFT;
            motion.xsp = 0;
            motion.gsp = 0;
        }
    }
}
