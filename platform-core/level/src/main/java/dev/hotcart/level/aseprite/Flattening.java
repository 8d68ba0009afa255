package dev.hotcart.level.aseprite;

import dev.hotcart.api.asset.Image;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Paints the cels of one frame into one image. */
final class Flattening {
    private final Header header;
    private final Palette palette;
    private final Allowance allowance;

    /** A cel or a whole group, which paints itself on a canvas when its turn comes. */
    private record Coat(Layer layer, int lift, Consumer<int[]> painter) {
        static final Comparator<Coat> BOTTOM_FIRST = Comparator.<Coat>comparingInt(coat -> coat.layer.index + coat.lift)
                .thenComparingInt(Coat::lift);
    }

    Flattening(Header header, Palette palette, Allowance allowance) {
        this.header = header;
        this.palette = palette;
        this.allowance = allowance;
    }

    Image of(Collection<Cel> cels) {
        return new Image(header.width(), header.height(), flatten(cels, 0));
    }

    /** Flattens cels that are all inside the same groups, down to a depth. */
    private int[] flatten(Collection<Cel> cels, int depth) {
        allowance.hold(header.pixels() * (depth + 1));
        allowance.paint(depth > 0 ? header.pixels() + cels.size() : 0);
        List<Coat> coats = new ArrayList<>();
        Map<Layer, List<Cel>> groups = new LinkedHashMap<>();
        for (Cel cel : cels) {
            Layer outermost = header.groupsBlend() ? outermost(cel.layer(), depth) : cel.layer();
            if (outermost.equals(cel.layer())) {
                coats.add(new Coat(cel.layer(), cel.lift(), canvas -> paint(canvas, cel)));
            } else {
                groups.computeIfAbsent(outermost, group -> new ArrayList<>()).add(cel);
            }
        }
        groups.forEach((group, inside) ->
                coats.add(new Coat(group, 0, canvas -> paint(canvas, flatten(inside, depth + 1), group))));
        int[] canvas = new int[(int) header.pixels()];
        coats.stream().sorted(Coat.BOTTOM_FIRST).forEachOrdered(coat -> coat.painter.accept(canvas));
        return canvas;
    }

    /** The layer itself, or the group around it that lies at this depth. */
    private static Layer outermost(Layer layer, int depth) {
        Layer found = layer;
        while (found.depth > depth && found.group != null) {
            found = found.group;
        }
        return found;
    }

    private static void paint(int[] canvas, int[] flattened, Layer group) {
        for (int i = 0; i < canvas.length; i++) {
            canvas[i] = group.blend.paint(canvas[i], flattened[i], group.opacity);
        }
    }

    private void paint(int[] canvas, Cel cel) {
        Layer layer = cel.layer();
        int left = Math.max(0, cel.x());
        int top = Math.max(0, cel.y());
        int right = (int) Math.min(header.width(), cel.x() + cel.picture().columns());
        int bottom = (int) Math.min(header.height(), cel.y() + cel.picture().rows());
        if (right <= left || bottom <= top) {
            return;
        }
        allowance.paint((long) (right - left) * (bottom - top));
        int opacity = Colours.scaled(cel.opacity(), layer.opacity);
        for (int y = top; y < bottom; y++) {
            for (int x = left, at = y * header.width() + left; x < right; x++, at++) {
                long stored = cel.picture().at((long) x - cel.x(), (long) y - cel.y());
                if (stored != Picture.NOTHING) {
                    canvas[at] = layer.blend.paint(canvas[at], colour((int) stored, layer), opacity);
                }
            }
        }
    }

    private int colour(int stored, Layer layer) {
        int first = stored & Colours.FULL;
        return switch (header.pixelBytes()) {
            case 1 -> first == header.clearIndex() && !layer.background ? 0 : palette.colour(first);
            case 2 -> Colours.of(first, first, first, stored >> Byte.SIZE);
            default -> Integer.rotateRight(Integer.reverseBytes(stored), Byte.SIZE);
        };
    }
}
