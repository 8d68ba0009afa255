package dev.hotcart.guards.sight;

import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Eyes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of an asset {@code cones/NAME.toml}. */
public final class Cone {
    /** Keeps a product such as 50 × 1.1 from coming out a hair above the figure that a person would get. */
    private static final double ROUNDING = 1e-9;

    private final Map<String, Double> alerts;
    private final List<Variant> variants;
    private final List<Area> usual;
    private final double reach;

    /** Areas for one activity, one alert level or one pair of them. An empty name matches any. */
    record Variant(String activity, String alert, List<Area> areas) {
        boolean suits(Eyes eyes) {
            return (activity.isEmpty() || activity.equalsIgnoreCase(eyes.activity))
                    && (alert.isEmpty() || alert.equalsIgnoreCase(eyes.alert));
        }
    }

    Cone(Map<String, Double> alerts, List<Variant> variants, List<Area> usual) {
        this.alerts = alerts;
        this.variants = variants;
        this.usual = usual;
        reach = Stream.concat(usual.stream(), variants.stream().flatMap(variant -> variant.areas().stream()))
                .mapToDouble(area ->
                        area instanceof Area.Beam beam ? Lengths.of(beam.reach(), beam.halfWidth()) : area.extent(1, 0))
                .max()
                .orElse(0);
    }

    /** The distance beyond which no variant holds anything. */
    double reach() {
        return reach;
    }

    List<Area> areas(Eyes eyes) {
        for (int i = 0; i < variants.size(); i++) {
            if (variants.get(i).suits(eyes)) {
                return variants.get(i).areas();
            }
        }
        return usual;
    }

    /** The first area that holds a point. */
    @Nullable
    Area holding(Eyes eyes, double ahead, double aside) {
        double distance = Lengths.of(ahead, aside);
        List<Area> areas = areas(eyes);
        for (int i = 0; i < areas.size(); i++) {
            Area area = areas.get(i);
            if (distance == 0 || distance <= area.extent(ahead / distance, aside / distance) + ROUNDING) {
                return area;
            }
        }
        return null;
    }

    /** Whether this much light is enough to be seen by in an area. */
    boolean reveals(Eyes eyes, Area area, double light) {
        Double alert = alerts.get(eyes.alert);
        return light >= eyes.threshold * area.modifier() * (alert == null ? 1 : alert) - ROUNDING;
    }
}
