package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.SheetBuilder.DEFAULT_MILLIS;
import static dev.hotcart.display.sprite.SheetBuilder.MOST;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** One image and the list of frames that are packed into it, in the JSON that Aseprite and TexturePacker share. */
final class Page {
    private static final int LONGEST_NAME = 1000;

    private final Image image;

    private Page(Image image) {
        this.image = image;
    }

    /**
     * Reads the frames in file order.
     *
     * @param json the file, beside which the image is looked for
     * @param finish applies what only one of the exporters writes in a frame's entry
     */
    static List<Item> read(
            SheetBuilder sheet, Asset json, Data frames, Data imageKey, BiFunction<Frame, Data, Frame> finish) {
        List<Map.Entry<String, Data>> entries = entries(frames);
        if (entries.isEmpty()) {
            throw frames.problem("it lists no frames; export the sheet from Aseprite with \"JSON Data\" ticked, or"
                    + " from TexturePacker for Phaser or PixiJS");
        }
        sheet.countFrames(entries.size());
        entries.forEach(entry -> sheet.limit(entry.getKey().length(), LONGEST_NAME, "letters in a frame's name"));
        Page page = new Page(sheet.image(imageFile(json, imageKey)));
        return entries.stream()
                .map(entry -> Item.of(entry.getKey(), finish.apply(page.frame(entry.getValue()), entry.getValue())))
                .toList();
    }

    /** Each frame's name and entry, from the hash form or the array form. */
    static List<Map.Entry<String, Data>> entries(Data frames) {
        return frames.isTable()
                ? frames.entries()
                : frames.items().stream()
                        .map(entry -> Map.entry(entry.get("filename").text(""), entry))
                        .toList();
    }

    /** Aseprite often writes the image's whole path on the artist's machine, and then only its last part is of use. */
    private static Asset imageFile(Asset json, Data key) {
        String namesake = lastPart(json.name()).replaceFirst("\\.json$", ".png");
        String written = key.text(namesake).replace('\\', '/').replaceFirst("\\?[^/]*$", "");
        boolean absolute = written.startsWith("/") || written.contains(":");
        return Stream.of(absolute ? lastPart(written) : written, lastPart(written), namesake)
                .filter(path -> !path.isEmpty())
                .map(json::sibling)
                .filter(Asset::exists)
                .findFirst()
                .orElseThrow(
                        () -> key.problem("it needs \"" + lastPart(written) + "\"; put that image beside this file"));
    }

    static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private Frame frame(Data entry) {
        Data box = entry.get("frame");
        boolean rotated = entry.get("rotated").flag(false);
        int keptWidth = box.get("w").within(1, MOST).integer();
        int keptHeight = box.get("h").within(1, MOST).integer();
        Region packed = rotated ? region(box, keptHeight, keptWidth) : region(box, keptWidth, keptHeight);
        int trimX = entry.get("spriteSourceSize").get("x").within(-MOST, MOST).integer(0);
        int trimY = entry.get("spriteSourceSize").get("y").within(-MOST, MOST).integer(0);
        int width = entry.get("sourceSize").get("w").within(1, MOST).integer(keptWidth);
        int height = entry.get("sourceSize").get("h").within(1, MOST).integer(keptHeight);
        int millis = entry.get("duration").within(1, MOST).integer(DEFAULT_MILLIS);
        return new Frame(packed, rotated, trimX, trimY, width, height, width / 2.0, height, millis);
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
}
