package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.SheetBuilder.DEFAULT_MILLIS;
import static dev.hotcart.display.sprite.SheetBuilder.MOST;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the TOML that cuts pictures into a grid and names its animations. */
final class Grid {
    private final SheetBuilder sheet;
    private final Data root;
    /** One animation's own settings. What it leaves out comes from the top of the file. */
    private final Data own;

    private Grid(SheetBuilder sheet, Data root, Data own) {
        this.sheet = sheet;
        this.root = root;
        this.own = own;
    }

    static Sheet read(SheetBuilder sheet) {
        Data root = sheet.assets().data(sheet.file());
        root.allowOnly("image", "size", "margin", "spacing", "anchor", "millis", "animations");
        if (root.keys().isEmpty()) {
            throw root.problem("it is empty; give the size of one frame, as in size = [16, 24], or delete it");
        }
        List<Frame> all = new ArrayList<>();
        for (Map.Entry<String, Data> animation : root.get("animations").entries()) {
            all.addAll(new Grid(sheet, root, animation.getValue()).add(animation.getKey()));
        }
        return sheet.build(all.isEmpty() ? new Grid(sheet, root, root).frames() : all);
    }

    private List<Frame> add(String name) {
        if (own.isTable()) {
            own.allowOnly(
                    "frames",
                    "row",
                    "from",
                    "to",
                    "direction",
                    "repeat",
                    "image",
                    "size",
                    "margin",
                    "spacing",
                    "anchor",
                    "millis");
        }
        List<Frame> frames = frames();
        int repeats = setting("repeat").within(0, MOST).integer(Animation.FOREVER);
        sheet.tag(name, frames, SheetBuilder.direction(setting("direction")), repeats);
        return frames;
    }

    private Data setting(String key) {
        return own.isTable() && own.get(key).isPresent() ? own.get(key) : root.get(key);
    }

    private List<Frame> frames() {
        Cells cells = cells();
        List<Integer> numbers = numbers(cells);
        Data millis = setting("millis");
        List<Data> each = millis.isList() ? millis.items() : List.of();
        if (millis.isList() && each.size() != numbers.size()) {
            throw millis.problem("it lists " + each.size() + " durations for " + numbers.size()
                    + " frames; give one number, or one for each frame");
        }
        List<Frame> frames = new ArrayList<>();
        for (int number : numbers) {
            Data duration = each.isEmpty() ? millis : each.get(frames.size());
            frames.add(anchored(
                    Frame.of(cells.cell(number), duration.within(1, MOST).integer(DEFAULT_MILLIS))));
        }
        return frames;
    }

    private Frame anchored(Frame frame) {
        if (!setting("anchor").isPresent()) {
            return frame;
        }
        List<Data> point = pair(setting("anchor"), "[x, y]");
        return frame.anchoredAt(
                point.get(0).within(-MOST, MOST).number(),
                point.get(1).within(-MOST, MOST).number());
    }

    private Cells cells() {
        Image image = image();
        Data size = setting("size");
        int margin = setting("margin").within(0, MOST).integer(0);
        int spacing = setting("spacing").within(0, MOST).integer(0);
        if (!size.isPresent()) {
            return new Cells(image, image.width(), image.height(), 0, 0);
        }
        List<Data> sides = size.isList() ? pair(size, "[width, height]") : List.of(size, size);
        int width = sides.get(0).within(1, MOST).integer();
        int height = sides.get(1).within(1, MOST).integer();
        Cells cells = new Cells(image, width, height, margin, spacing);
        if (cells.count() == 0) {
            throw size.problem("no frame of " + width + " x " + height + " fits in the " + image.width() + " x "
                    + image.height() + " image");
        }
        return cells;
    }

    private Image image() {
        Data key = setting("image");
        String path = key.text(Page.lastPart(sheet.file().name()).replaceFirst("\\.toml$", ".png"));
        Asset picture = sheet.file().sibling(path);
        if (!picture.exists()) {
            throw key.problem("it needs \"" + path + "\"; put that image beside this file");
        }
        return sheet.image(picture);
    }

    /** The cells that are played. With a row, those that are written count from its start. */
    private List<Integer> numbers(Cells cells) {
        Data row = setting("row").within(0, cells.rows() - 1);
        int first = row.integer(0) * cells.columns();
        int last = (row.isPresent() ? cells.columns() : cells.count()) - 1;
        Data listed = own.isTable() ? setting("frames") : own;
        if (!setting("size").isPresent() && (listed.isList() || row.isPresent())) {
            throw root.get("size").problem("it is missing; give the size of one frame, as in size = [16, 24]");
        }
        if (listed.isPresent()) {
            return listed(listed, first, last);
        }
        int from = setting("from").within(0, last).integer(0);
        Data end = setting("to").within(from, last);
        int to = end.isPresent() ? first + end.integer() : cells.lastDrawn(first + from, first + last);
        // Looking through clear cells takes as long as painting them.
        sheet.countPixels(end.isPresent() ? 0 : (long) (first + last - to) * cells.width() * cells.height());
        sheet.countFrames(to - first - from + 1L);
        return IntStream.rangeClosed(first + from, to).boxed().toList();
    }

    private List<Integer> listed(Data listed, int first, int last) {
        if (setting("from").isPresent() || setting("to").isPresent()) {
            throw listed.problem("give either frames, or from and to");
        }
        List<Data> written = listed.isList() ? listed.items() : List.of(listed);
        if (written.isEmpty()) {
            throw listed.problem("it lists no frames");
        }
        sheet.countFrames(written.size());
        return written.stream()
                .map(number -> first + number.within(0, last).integer())
                .toList();
    }

    private static List<Data> pair(Data key, String form) {
        if (!key.isList() || key.items().size() != 2) {
            throw key.problem("it must be two numbers, as " + form);
        }
        return key.items();
    }
}
