package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers the images and tags of one sheet, whatever its format, and holds them to the limits of a sheet. */
final class SheetBuilder {
    /** The most that Aseprite allows for a frame's milliseconds, a tag's repeats and a canvas's side. */
    static final int MOST = 65_535;

    static final int DEFAULT_MILLIS = 100;

    private static final int FRAMES = 16_384;
    private static final int PLAYED_FRAMES = 1_000_000;
    private static final int PIXELS = 1 << 27;

    private final Assets assets;
    private final Asset file;
    private final Map<Asset, Image> images = new HashMap<>();
    private final SortedMap<String, Animation> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final SortedMap<String, Animation> aliases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long frames;
    private long played;
    private long pixels;

    SheetBuilder(Assets assets, Asset file) {
        this.assets = assets;
        this.file = file;
    }

    Assets assets() {
        return assets;
    }

    Asset file() {
        return file;
    }

    /** Decodes an image once, however many frames are cut from it. */
    Image image(Asset picture) {
        return images.computeIfAbsent(picture, absent -> {
            Image image = assets.image(picture);
            countPixels((long) image.width() * image.height());
            return image;
        });
    }

    /** Counts frames that are about to be made. */
    void countFrames(long count) {
        frames += count;
        limit(frames, FRAMES, "frames");
    }

    /** Counts pixels that are about to be held or painted. */
    void countPixels(long count) {
        pixels += count;
        limit(pixels, PIXELS, "pixels in a sheet's images and joined layers");
    }

    void limit(long amount, int most, String unit) {
        if (amount > most) {
            throw new Problem(
                    String.format(Locale.ROOT, "%s: too large: the limit is %,d %s", file.name(), most, unit));
        }
    }

    /** Adds an animation. Of two with one name, the first counts. */
    void tag(String name, List<Frame> shown, Direction direction, int repeats) {
        tags.putIfAbsent(name.strip(), animation(shown, direction, repeats));
    }

    void loop(String name, List<Frame> shown) {
        tag(name, shown, Direction.FORWARD, Animation.FOREVER);
    }

    /** Lets one frame be asked for by a name that no tag has. */
    void still(String name, Frame frame) {
        aliases.putIfAbsent(name, animation(List.of(frame), Direction.FORWARD, Animation.FOREVER));
    }

    /** Gives a tag a second name. */
    void alias(String name, String tag) {
        Animation animation = tags.get(tag);
        if (animation != null) {
            aliases.putIfAbsent(name, animation);
        }
    }

    List<String> tagNames() {
        return List.copyOf(tags.keySet());
    }

    /** The sheet, which plays these frames if it has no tags. */
    Sheet build(List<Frame> all) {
        return new Sheet(file.name(), new Animation(all, Direction.FORWARD, Animation.FOREVER), tags, aliases);
    }

    /** A direction as Aseprite's export spells it. */
    static Direction direction(Data key) {
        String written = key.text("forward");
        return Stream.of(Direction.values())
                .filter(direction -> direction.name().equalsIgnoreCase(written.strip()))
                .findFirst()
                .orElseThrow(() -> key.problem(
                        "it is \"" + written + "\", but must be forward, reverse, pingpong or pingpong_reverse"));
    }

    private Animation animation(List<Frame> shown, Direction direction, int repeats) {
        played += shown.size();
        limit(played, PLAYED_FRAMES, "frames in all tags together");
        return new Animation(shown, direction, repeats);
    }
}
