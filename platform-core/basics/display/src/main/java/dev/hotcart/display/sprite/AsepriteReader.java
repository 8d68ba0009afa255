package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the JSON that Aseprite's "Export Sprite Sheet" writes, in its hash or its array form. */
final class AsepriteReader {
    /** The most that Aseprite allows for a frame's milliseconds, a tag's repeats and a canvas's side. */
    private static final int MOST = 65_535;

    private static final int DEFAULT_MILLIS = 100;

    private final Data meta;
    private final Image image;
    private final NavigableMap<Integer, Pivot> pivots;

    private record Pivot(double x, double y) {}

    private AsepriteReader(Data meta, Image image) {
        this.meta = meta;
        this.image = image;
        this.pivots = pivots(meta.get("slices"));
    }

    static Sheet read(Assets assets, String name) {
        Asset file = assets.find("sprites/" + name + ".json");
        Data root = assets.data(file);
        List<Data> entries = entries(root.get("frames"));
        Data meta = root.get("meta");
        AsepriteReader reader = new AsepriteReader(meta, assets.image(imageFile(file, meta.get("image"))));
        List<Frame> frames = IntStream.range(0, entries.size())
                .mapToObj(index -> reader.frame(entries.get(index), index))
                .toList();
        Animation whole = new Animation(frames, Animation.Direction.FORWARD, Animation.FOREVER);
        return new Sheet(file.name(), whole, reader.tags(frames));
    }

    private static List<Data> entries(Data frames) {
        List<Data> entries =
                frames.isTable() ? frames.keys().stream().map(frames::get).toList() : frames.items();
        if (entries.isEmpty()) {
            throw frames.problem("it lists no frames; export the sheet from Aseprite with \"JSON Data\" ticked");
        }
        return entries;
    }

    /** Aseprite often writes the image's whole path on the artist's machine, and then only its last part is of use. */
    private static Asset imageFile(Asset json, Data key) {
        String namesake = lastPart(json.name()).replaceFirst("\\.json$", ".png");
        String written = key.text(namesake).replace('\\', '/');
        boolean absolute = written.startsWith("/") || written.contains(":");
        return Stream.of(absolute ? lastPart(written) : written, lastPart(written), namesake)
                .filter(path -> !path.isEmpty())
                .map(json::sibling)
                .filter(Asset::exists)
                .findFirst()
                .orElseThrow(
                        () -> key.problem("it needs \"" + lastPart(written) + "\"; put that image beside this file"));
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The first slice that has a pivot gives the anchor. Each of its keys holds until the next one's frame. */
    private static NavigableMap<Integer, Pivot> pivots(Data slices) {
        NavigableMap<Integer, Pivot> pivots = new TreeMap<>();
        for (Data slice : slices.items()) {
            for (Data key : slice.get("keys").items()) {
                Data pivot = key.get("pivot");
                if (pivot.isPresent()) {
                    double x =
                            key.get("bounds").get("x").number() + pivot.get("x").number();
                    double y =
                            key.get("bounds").get("y").number() + pivot.get("y").number();
                    pivots.put(key.get("frame").integer(0), new Pivot(x, y));
                }
            }
            if (!pivots.isEmpty()) {
                break;
            }
        }
        return pivots;
    }

    private Frame frame(Data entry, int index) {
        Data box = entry.get("frame");
        boolean rotated = entry.get("rotated").flag(false);
        int keptWidth = box.get("w").within(1, MOST).integer();
        int keptHeight = box.get("h").within(1, MOST).integer();
        Region packed = rotated ? region(box, keptHeight, keptWidth) : region(box, keptWidth, keptHeight);
        int trimX = entry.get("spriteSourceSize").get("x").integer(0);
        int trimY = entry.get("spriteSourceSize").get("y").integer(0);
        int width = entry.get("sourceSize").get("w").within(1, MOST).integer(keptWidth);
        int height = entry.get("sourceSize").get("h").within(1, MOST).integer(keptHeight);
        int millis = entry.get("duration").within(1, MOST).integer(DEFAULT_MILLIS);
        Map.Entry<Integer, Pivot> key = pivots.floorEntry(index);
        Pivot anchor = key == null ? new Pivot(width / 2.0, height) : key.getValue();
        return new Frame(packed, rotated, trimX, trimY, width, height, anchor.x(), anchor.y(), millis);
    }

    private Region region(Data box, int width, int height) {
        int x = box.get("x").within(0, MOST).integer();
        int y = box.get("y").within(0, MOST).integer();
        if (x + width > image.width() || y + height > image.height()) {
            throw box.problem("it reaches (" + (x + width) + ", " + (y + height) + "), outside the " + image.width()
                    + " x " + image.height() + " image; export the image and this file together");
        }
        return new Region(image, x, y, width, height);
    }

    private SortedMap<String, Animation> tags(List<Frame> frames) {
        SortedMap<String, Animation> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Data tag : meta.get("frameTags").items()) {
            int from = tag.get("from").within(0, frames.size() - 1).integer();
            int to = tag.get("to").within(from, frames.size() - 1).integer();
            int repeats = tag.get("repeat").within(0, MOST).integer(Animation.FOREVER);
            Animation animation = new Animation(frames.subList(from, to + 1), direction(tag.get("direction")), repeats);
            tags.putIfAbsent(tag.get("name").text().strip(), animation);
        }
        return tags;
    }

    private static Animation.Direction direction(Data key) {
        String written = key.text("forward");
        return Stream.of(Animation.Direction.values())
                .filter(direction -> direction.name().equalsIgnoreCase(written))
                .findFirst()
                .orElseThrow(() -> key.problem(
                        "it is \"" + written + "\", but must be forward, reverse, pingpong or pingpong_reverse"));
    }
}
