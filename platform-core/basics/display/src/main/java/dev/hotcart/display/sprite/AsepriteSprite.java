package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Aseprite;
import java.util.ArrayList;
import java.util.List;

/** Makes a sheet of the file that Aseprite saves. */
final class AsepriteSprite {
    private AsepriteSprite() {}

    static Sheet read(SheetBuilder sheet) {
        Aseprite sprite = sheet.assets().aseprite(sheet.file());
        sheet.countFrames(sprite.frames().size());
        Anchors anchors = Anchors.of(sprite.slices());
        List<Frame> frames = new ArrayList<>();
        for (Aseprite.Frame frame : sprite.frames()) {
            frames.add(anchors.apply(Frame.of(frame.image().whole(), frame.millis()), frames.size()));
        }
        for (Aseprite.Tag tag : sprite.tags()) {
            sheet.tag(tag.name(), frames.subList(tag.from(), tag.to() + 1), tag.direction(), tag.repeats());
        }
        return sheet.build(frames);
    }
}
