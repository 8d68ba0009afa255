package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;

/** Reads the JSON that Aseprite's "Export Sprite Sheet" writes, and undoes each of that dialog's options. */
final class AsepriteExport {
    private static final int MOST_TAGS = 1000;

    private AsepriteExport() {}

    static Sheet read(SheetBuilder sheet, Data root) {
        Data meta = root.get("meta");
        List<Item> listed =
                Page.read(sheet, sheet.file(), root.get("frames"), meta.get("image"), AsepriteExport::unpadded);
        List<Item> items = SplitLayers.join(sheet, listed, meta.get("layers"));
        List<Data> written = meta.get("frameTags").items();
        sheet.limit(written.size(), MOST_TAGS, "tags in an export");
        List<ExportedTag> tags = written.isEmpty()
                ? SplitTags.tagsNamedIn(items, meta)
                : written.stream().map(ExportedTag::read).toList();
        sheet.limit(tags.size(), MOST_TAGS, "tags in an export");

        NavigableMap<Integer, Frame> timeline = Timeline.of(items, tags, root);
        Anchors anchors = Anchors.exported(meta.get("slices").items());
        timeline.replaceAll((number, frame) -> anchors.apply(frame, number));
        Region nothing = new Image(1, 1, new int[1]).whole();
        for (ExportedTag tag : tags) {
            if (!timeline.subMap(tag.from(), tag.to() + 1).isEmpty()) {
                sheet.tag(tag.name(), framesOf(tag, timeline, nothing), tag.direction(), tag.repeats());
            }
        }
        return sheet.build(List.copyOf(timeline.values()));
    }

    /** "Inner Padding" makes a frame's box larger than its picture, by as much on every side. */
    private static Frame unpadded(Frame frame, Data entry) {
        Region box = frame.packed();
        Data kept = entry.get("spriteSourceSize");
        if (frame.trimX() >= frame.width() || frame.trimY() >= frame.height()) {
            throw kept.problem("it lies outside the sprite, as the cells of a grid do; export with \"Source\" set to"
                    + " the sprite and without \"Split Grid\"");
        }
        int across = box.width() - kept.get("w").within(0, SheetBuilder.MOST).integer(box.width());
        int down = box.height() - kept.get("h").within(0, SheetBuilder.MOST).integer(box.height());
        boolean padded =
                across == down && across > 0 && across % 2 == 0 && across < Math.min(box.width(), box.height());
        if (!padded || frame.rotated()) {
            return frame;
        }
        int padding = across / 2;
        return frame.showing(new Region(
                box.image(), box.x() + padding, box.y() + padding, box.width() - across, box.height() - down));
    }

    /** A frame that "Ignore Empty" left out shows nothing. Its duration is lost, so it takes its neighbour's. */
    private static List<Frame> framesOf(ExportedTag tag, NavigableMap<Integer, Frame> timeline, Region nothing) {
        List<Frame> frames = new ArrayList<>();
        NavigableMap<Integer, Frame> exported = timeline.subMap(tag.from(), true, tag.to(), true);
        for (int number = tag.from(); number <= tag.to(); number++) {
            Map.Entry<Integer, Frame> near =
                    Objects.requireNonNullElse(exported.floorEntry(number), exported.firstEntry());
            frames.add(
                    near.getKey() == number ? near.getValue() : near.getValue().showing(nothing));
        }
        return frames;
    }
}
