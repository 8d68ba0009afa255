package dev.hotcart.basics.api.show;

import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import org.osgi.annotation.versioning.ProviderType;

/** The service for drawing more than one {@link Sprite} can, such as a platform in pieces. */
@ProviderType
public interface Sheets {
    /**
     * Draws the frame that a sheet's tag shows after some ticks, with its bottom centre on a point. A missing sheet or
     * tag is reported once, and a placeholder is drawn.
     */
    void draw(Pen pen, String sheet, String animation, double ticks, double x, double y, Facing facing);

    /** The box that the tag's first frame covers when it is drawn on the point (0, 0), facing right. */
    Box bounds(String sheet, String animation);

    /** How many ticks the tag takes to play once, or 0 if there is no such tag. */
    int duration(String sheet, String animation);
}
