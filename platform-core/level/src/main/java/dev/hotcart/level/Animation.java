package dev.hotcart.level;

import dev.hotcart.api.asset.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pictures that a tile shows in turn, for ever. A still tile has one. */
final class Animation {
    private final Frame[] frames;

    /** When each frame ends, in milliseconds. */
    private final long[] ends;

    record Frame(@Nullable Region picture, @Nullable Region outline, int millis) {
        static final Frame BLANK = new Frame(null, null, 0);

        Frame lasting(int duration) {
            return new Frame(picture, outline, duration);
        }
    }

    /** As in Tiled, a frame with no duration is where the animation stops. */
    Animation(List<Frame> frames) {
        this.frames = frames.toArray(Frame[]::new);
        this.ends = new long[frames.size()];
        long end = 0;
        for (int i = 0; i < ends.length; i++) {
            int millis = this.frames[i].millis;
            end = millis == 0 || end == Long.MAX_VALUE ? Long.MAX_VALUE : end + millis;
            ends[i] = end;
        }
    }

    Frame at(long millis) {
        if (frames.length == 1) {
            return frames[0];
        }
        long time = Math.floorMod(millis, ends[ends.length - 1]);
        int frame = 0;
        while (ends[frame] <= time) {
            frame++;
        }
        return frames[frame];
    }
}
