package dev.hotcart.guards.brain;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.space.Lengths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The level's {@code room} boxes. */
record Rooms(List<Box> boxes) {
    static final String KIND = "room";

    /** A room further than this many pixels from where the player was lost is not the next one. */
    private static final double FURTHEST = 320;

    /** From the side, a room on another floor counts as this many times as far. */
    private static final double STOREY = 8;

    static Rooms of(Level level) {
        return new Rooms(level.objects().stream()
                .filter(object -> object.type().strip().equalsIgnoreCase(KIND))
                .map(MapObject::bounds)
                .filter(Rooms::hasArea)
                .toList());
    }

    static boolean hasArea(Box box) {
        return box.width() > 0 && box.height() > 0;
    }

    /** The nearest room that lies the way that the player was going, other than any that they were in. */
    @Nullable
    Box next(GuardMind mind, boolean overhead) {
        Box next = null;
        double least = FURTHEST;
        for (Box room : boxes) {
            double dx = Lengths.clamp(mind.placeX, room.left(), room.right()) - mind.placeX;
            double dy = Lengths.clamp(mind.placeY, room.top(), room.bottom()) - mind.placeY;
            double distance = Lengths.of(dx, overhead ? dy : dy * STOREY);
            if (dx * mind.courseX + dy * mind.courseY > 0 && distance < least) {
                next = room;
                least = distance;
            }
        }
        return next;
    }
}
