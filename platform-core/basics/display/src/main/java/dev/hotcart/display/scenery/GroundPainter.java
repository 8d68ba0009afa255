package dev.hotcart.display.scenery;

import dev.hotcart.api.View;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.sprite.Frame;
import dev.hotcart.display.sprite.SheetLibrary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws the {@code solid} objects of a level that has no tiles. They are painted together into square patches as those
 * come into view, so shapes that touch read as one piece of land.
 */
final class GroundPainter implements Painter {
    private static final String SHEET = "ground";
    static final int ORDER = Layers.PROPS - 100;

    /** About 32 MB of pixels, and several times what the largest picture shows. */
    private static final int MOST_PATCHES = 512;

    private final SheetLibrary sheets;
    private final List<GroundShape> shapes;

    /** The patch that was seen longest ago comes first. */
    private final Map<Place, Optional<Region>> patches = new LinkedHashMap<>(64, 0.75f, true);

    private @Nullable Frame paintedFrom;

    private record Place(int left, int top) {}

    GroundPainter(SheetLibrary sheets, List<GroundShape> shapes) {
        this.sheets = sheets;
        this.shapes = shapes;
    }

    @Override
    public void paint(View view, Canvas canvas) {
        Frame fill = sheets.animation(SHEET, "fill").after(0);
        Frame top = sheets.animation(SHEET, "top").after(0);
        if (!fill.equals(paintedFrom)) {
            patches.clear();
            paintedFrom = fill;
        }
        Pen pen = canvas.world(ORDER);
        int size = GroundPatch.SIZE;
        for (int y = -Math.floorMod(canvas.cameraTop(), size); y < canvas.cameraHeight(); y += size) {
            for (int x = -Math.floorMod(canvas.cameraLeft(), size); x < canvas.cameraWidth(); x += size) {
                Place place = new Place(canvas.cameraLeft() + x, canvas.cameraTop() + y);
                patches.computeIfAbsent(place, at -> new GroundPatch(at.left(), at.top(), fill, top).paint(shapes))
                        .ifPresent(patch -> pen.sprite(patch, place.left(), place.top()));
            }
        }
        while (patches.size() > MOST_PATCHES) {
            patches.remove(patches.keySet().iterator().next());
        }
    }
}
