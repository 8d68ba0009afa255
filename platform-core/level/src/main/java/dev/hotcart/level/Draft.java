package dev.hotcart.level;

import dev.hotcart.api.level.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object as it is written, before it is placed. What it leaves out comes from its template.
 *
 * @param properties its own, over its template's
 */
record Draft(
        Node node,
        @Nullable Draft template,
        Properties properties,
        @Nullable FlippedTile ownTile) {
    private static final Set<String> MARKERS = Set.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    /** The nearest node that sets an attribute. */
    Node setting(String attribute) {
        return template == null || node.has(attribute) ? node : template.setting(attribute);
    }

    String type() {
        return template == null || !node.type().isEmpty() ? node.type() : template.type();
    }

    /** A width or a height. Zero does not override the template's. */
    double size(String attribute) {
        double size = node.number(attribute, 0);
        return template == null || size != 0 ? size : template.size(attribute);
    }

    @Nullable
    FlippedTile tile() {
        return template == null || ownTile != null ? ownTile : template.tile();
    }

    /** The element that gives the shape. A rectangle has none. */
    @Nullable
    Node marker() {
        for (Node child : node.children()) {
            if (MARKERS.contains(child.tag())) {
                return child;
            }
        }
        return template == null ? null : template.marker();
    }
}
