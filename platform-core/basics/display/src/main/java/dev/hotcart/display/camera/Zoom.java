package dev.hotcart.display.camera;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.show.Framing;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The zoom that the camera rests at, and its glide to another. */
final class Zoom {
    /** The least change in a tick, as a share of the zoom. Without it a glide would never reach a crisp whole number. */
    private static final double SLOWEST = 0.001;

    private final DoubleSupplier usual;
    private final DoubleSupplier easing;

    Zoom(Registry registry) {
        usual = registry.tunable(
                "cameraZoom", 1.0, Framing.LEAST_ZOOM, Framing.MOST_ZOOM, "How much the camera enlarges the level");
        easing = registry.tunable(
                "cameraZoomEasing", 0.1, 0.01, 1, "Share of the way to a new zoom that the camera goes each tick");
    }

    double restingIn(@Nullable CameraZone zone) {
        return Math.max(Framing.LEAST_ZOOM, zone != null && zone.zoom > 0 ? zone.zoom : usual.getAsDouble());
    }

    /** It goes by ratios, so that zooming in and out feel alike. */
    double approach(double from, double wanted, boolean atOnce) {
        double to = Double.isNaN(wanted) ? from : Math.max(Framing.LEAST_ZOOM, Math.min(Framing.MOST_ZOOM, wanted));
        double gap = Math.log(to / from);
        double step = Math.max(Math.abs(gap) * easing.getAsDouble(), SLOWEST);
        return atOnce || step >= Math.abs(gap) ? to : from * Math.exp(Math.copySign(step, gap));
    }
}
