package dev.hotcart.display.camera;

import dev.hotcart.api.Entity;

/** Where the picture is in the level. Scripts read {@code camera.x} and {@code camera.y}. */
final class Camera {
    /** The centre of the picture before shake, in level pixels. */
    double x;

    double y;

    /** The centre one tick ago. */
    double lastX;

    double lastY;

    /** The picture's pixels to one of the level's, now and one tick ago. */
    double zoom = 1;

    double lastZoom = 1;

    /** The centre that the framing chain chose, within the level but regardless of zones. */
    double framedX;

    double framedY;

    /** The body that it follows, or followed last. None if this level has never had one. */
    Entity target = Entity.NONE;

    /** The view's count of cuts when the camera last moved. */
    int cuts = -1;

    /** Whether its next move is a jump straight to the target. */
    boolean snapping;

    /** How far it looks ahead of the target, in pixels to the right. */
    double lead;

    /** The height at which it keeps the target's feet. A small jump does not move it. */
    double footing;

    HandOver handOver = new HandOver();
    Tremor tremor = new Tremor();
}
