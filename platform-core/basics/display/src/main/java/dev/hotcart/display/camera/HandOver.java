package dev.hotcart.display.camera;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.show.Ease;

/** The glide from one zone to the next: a gap between the old picture and the new one that eases shut. */
final class HandOver {
    /** The zone that confines the camera, or none. */
    Entity zone = Entity.NONE;

    private double gapX;
    private double gapY;
    private double progress = 1;

    void begin(Entity next, double fromX, double fromY) {
        zone = next;
        gapX = fromX;
        gapY = fromY;
        progress = 0;
    }

    void advance(int ticksInAll) {
        progress = Math.min(1, progress + 1.0 / Math.max(1, ticksInAll));
    }

    double x() {
        return gapX * remaining();
    }

    double y() {
        return gapY * remaining();
    }

    private double remaining() {
        return 1 - Ease.IN_OUT.at(progress);
    }
}
