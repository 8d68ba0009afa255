package dev.hotcart.basics.api.show;

import dev.hotcart.api.level.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * The chain that says where to see through scenery. It is run for each frame of a map layer that has the property
 * {@code fades}. Its last link makes the whole layer faint, so that a level can be played with nothing to cut it away;
 * a link that knows better opens holes, and answers.
 */
public final class Cutaway {
    /** The opacity away from all holes, from 0 to 1. */
    public double opacity = 1;

    private final List<Hole> holes = new ArrayList<>();

    /**
     * A place where scenery is fainter.
     *
     * @param feather how far outside the box the effect dies away, in pixels
     * @param depth upright scenery that stands at this y or above is behind the hole, and stays as it is
     */
    public record Hole(Box box, double opacity, double feather, double depth) {
        private double opacityOver(double left, double top, double right, double bottom) {
            double gap = Math.max(
                    Math.max(box.left() - right, left - box.right()), Math.max(box.top() - bottom, top - box.bottom()));
            if (gap < 0) {
                return opacity;
            }
            return gap >= feather ? 1 : opacity + (1 - opacity) * gap / feather;
        }
    }

    public void open(Hole hole) {
        holes.add(hole);
    }

    /** The opacity of a picture that covers a box moved by some pixels, and stands at a depth. */
    public double opacityOf(Box picture, double dx, double dy, double depth) {
        double least = opacity;
        for (int i = 0; i < holes.size(); i++) {
            Hole hole = holes.get(i);
            if (depth > hole.depth) {
                double left = picture.left() + dx;
                double top = picture.top() + dy;
                least = Math.min(least, hole.opacityOver(left, top, left + picture.width(), top + picture.height()));
            }
        }
        return least;
    }
}
