package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes "Split Layers", which exports each layer of a frame by itself, as {@code hero (arm) 3.aseprite}. */
final class SplitLayers {
    private static final Pattern NAME =
            Pattern.compile("(.*?) \\((.+)\\)((?: #.*| \\d+)(?:\\.\\w+)?|\\.ase(?:prite)?)");
    private static final int FULL = 255;

    private record Cel(String layer, Frame frame) {}

    private SplitLayers() {}

    /** Paints each frame's layers into one picture. Items that are not of several layers come back as they are. */
    static List<Item> join(SheetBuilder sheet, List<Item> items, Data layers) {
        Map<String, List<Cel>> byFrame = new LinkedHashMap<>();
        Map<String, Integer> heights = new HashMap<>();
        for (Item item : items) {
            Matcher name = NAME.matcher(item.name());
            if (!name.matches()) {
                return items;
            }
            heights.putIfAbsent(name.group(2), heights.size());
            byFrame.computeIfAbsent(name.group(1) + name.group(3), absent -> new ArrayList<>())
                    .add(new Cel(name.group(2), item.frame()));
        }
        if (heights.size() == 1) {
            return items;
        }
        obey(layers.items(), heights);
        List<Item> joined = new ArrayList<>();
        Map<String, Integer> stems = new HashMap<>();
        byFrame.forEach((name, cels) -> {
            cels.sort(Comparator.comparing(cel -> heights.getOrDefault(cel.layer(), 0)));
            Item item = Item.of(name, flatten(sheet, cels));
            stems.putIfAbsent(item.stem(), stems.size());
            joined.add(item);
        });
        // With "Ignore Empty", a frame may first turn up in a higher layer.
        joined.sort(Comparator.<Item>comparingInt(item -> stems.getOrDefault(item.stem(), 0))
                .thenComparingInt(Item::number));
        return joined;
    }

    /** The list of layers, if it was exported, gives their order. A layer's opacity is already in its pixels. */
    private static void obey(List<Data> layers, Map<String, Integer> heights) {
        int above = heights.size();
        for (Data layer : layers) {
            Data mode = layer.get("blendMode");
            boolean exported = heights.replace(layer.get("name").text(""), above++) != null;
            if (exported && !mode.text("normal").equals("normal")) {
                throw mode.problem("layers that blend by " + mode.text() + " cannot be joined again; export without"
                        + " \"Split Layers\", or use the .aseprite file itself");
            }
        }
    }

    private static Frame flatten(SheetBuilder sheet, List<Cel> cels) {
        Frame first = cels.get(0).frame();
        int width = first.width();
        sheet.countPixels((long) width * first.height() * cels.size());
        int[] pixels = new int[width * first.height()];
        for (Cel cel : cels) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = over(cel.frame().pixel(i % width, i / width), pixels[i]);
            }
        }
        return Frame.of(new Image(width, first.height(), pixels).whole(), first.millis());
    }

    private static int over(int top, int below) {
        int cover = top >>> 24;
        if (cover == 0) {
            return below;
        }
        int alpha = cover + ((below >>> 24) * (FULL - cover) + FULL / 2) / FULL;
        int colour = alpha << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int under = (below >> shift) & FULL;
            colour |= (under + (((top >> shift) & FULL) - under) * cover / alpha) << shift;
        }
        return colour;
    }
}
