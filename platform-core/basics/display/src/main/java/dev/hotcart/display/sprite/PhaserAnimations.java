package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.SheetBuilder.MOST;

import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import java.util.List;
import java.util.function.Function;

/** Reads the list that Phaser's {@code load.animation} takes, which gives an atlas's animations their timing. */
final class PhaserAnimations {
    static final String ENDING = ".anims.json";

    private static final double DEFAULT_RATE = 24;
    private static final int ENDLESS = -1;

    private PhaserAnimations() {}

    /** Adds those in the file beside an atlas, and those in the atlas itself. */
    static void read(SheetBuilder sheet, Data atlas, Function<Data, Frame> frameNamed) {
        Asset beside = sheet.file().sibling(Page.lastPart(sheet.file().name()).replaceFirst("\\.json$", ENDING));
        for (Data file : beside.exists() ? List.of(sheet.assets().data(beside), atlas) : List.of(atlas)) {
            file.get("anims").items().forEach(animation -> add(sheet, animation, frameNamed));
        }
    }

    private static void add(SheetBuilder sheet, Data animation, Function<Data, Frame> frameNamed) {
        List<Data> entries = animation.get("frames").items();
        if (entries.isEmpty()) {
            throw animation.get("frames").problem("it lists no frames");
        }
        double usual = millisEach(animation, entries.size());
        List<Frame> frames = entries.stream()
                .map(entry -> {
                    double own = entry.get("duration").within(0, MOST).number(0);
                    long millis = Math.round(own > 0 ? own : usual);
                    return frameNamed.apply(entry.get("frame")).lasting((int) Math.max(1, Math.min(MOST, millis)));
                })
                .toList();
        boolean yoyo = animation.get("yoyo").flag(false);
        // Phaser counts the plays after the first, and a yoyo's way there and back as one.
        int again = animation.get("repeat").within(ENDLESS, MOST).integer(0);
        int repeats = again == ENDLESS ? Animation.FOREVER : (again + 1) * (yoyo ? 2 : 1);
        sheet.tag(animation.get("key").text(), frames, yoyo ? Direction.PINGPONG : Direction.FORWARD, repeats);
    }

    /** A frame rate outranks the duration of the whole. */
    private static double millisEach(Data animation, int frames) {
        double rate = animation.get("frameRate").within(0, MOST).number(0);
        double whole = animation.get("duration").number(0);
        if (rate == 0 && whole > 0) {
            return whole / frames;
        }
        return 1000 / (rate > 0 ? rate : DEFAULT_RATE);
    }
}
