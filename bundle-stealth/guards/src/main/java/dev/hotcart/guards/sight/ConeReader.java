package dev.hotcart.guards.sight;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads {@code cones/NAME.toml}. */
final class ConeReader {
    private static final int FURTHEST = 4096;
    private static final int DULLEST = 1000;

    private ConeReader() {}

    static Cone read(Assets assets, String name) {
        Asset file = assets.find("cones/" + name + ".toml");
        if (!file.exists()) {
            throw new Problem("there is no cone \"" + name + "\"; add the asset cones/" + name + ".toml, or use one of "
                    + String.join(", ", names(assets)));
        }
        Data cone = assets.data(file);
        cone.allowOnly("alert", "area", "variant");
        Map<String, Double> alerts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String level : cone.get("alert").keys()) {
            alerts.put(level, cone.get("alert").get(level).within(0, DULLEST).number());
        }
        List<Area> usual = areas(cone);
        if (usual.isEmpty()) {
            throw cone.problem("a cone needs at least one [[area]]");
        }
        return new Cone(
                alerts,
                cone.get("variant").items().stream().map(ConeReader::variant).toList(),
                usual);
    }

    static List<String> names(Assets assets) {
        return assets.names("cones", ".toml");
    }

    private static Cone.Variant variant(Data variant) {
        variant.allowOnly("activity", "alert", "area");
        return new Cone.Variant(word(variant.get("activity"), ""), word(variant.get("alert"), ""), areas(variant));
    }

    private static List<Area> areas(Data owner) {
        return owner.get("area").items().stream().map(ConeReader::area).toList();
    }

    private static Area area(Data area) {
        double modifier = area.get("modifier").within(0, DULLEST).number(1);
        return switch (word(area.get("shape"), "sector")) {
            case "sector" -> {
                area.allowOnly("shape", "reach", "angle", "modifier");
                double half = Math.toRadians(area.get("angle").within(0, 360).number() / 2);
                yield new Area.Sector(length(area, "reach"), StrictMath.cos(half), modifier);
            }
            case "circle" -> {
                area.allowOnly("shape", "reach", "modifier");
                yield new Area.Sector(length(area, "reach"), -1, modifier);
            }
            case "box" -> {
                area.allowOnly("shape", "reach", "width", "modifier");
                yield new Area.Beam(length(area, "reach"), length(area, "width") / 2, modifier);
            }
            default -> throw area.get("shape").problem("must be sector, circle or box");
        };
    }

    private static String word(Data value, String ifAbsent) {
        return value.text(ifAbsent).strip().toLowerCase(Locale.ROOT);
    }

    private static double length(Data area, String key) {
        double length = area.get(key).number();
        if (length > 0 && length <= FURTHEST) {
            return length;
        }
        throw area.get(key).problem("must be above 0 and at most " + FURTHEST);
    }
}
