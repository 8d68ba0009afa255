package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the atlases that TexturePacker writes for Phaser and PixiJS, with all their pages. */
final class Atlas {
    /** A pivot may lie outside its frame, by up to this many times the frame's size. */
    private static final int FURTHEST_PIVOT = 100;

    private final SheetBuilder sheet;
    private final List<Item> items = new ArrayList<>();
    private final List<Data> animations = new ArrayList<>();
    private final Map<String, Frame> byName = new HashMap<>();

    private Atlas(SheetBuilder sheet) {
        this.sheet = sheet;
    }

    /** Tells an atlas from Aseprite's export, which gives every frame a duration. */
    static boolean isOne(Data root) {
        if (root.get("textures").isPresent() || root.get("anims").isPresent()) {
            return true;
        }
        return root.get("meta").get("frameTags").items().isEmpty()
                && (root.get("animations").isPresent()
                        || Page.entries(root.get("frames")).stream()
                                .limit(1)
                                .anyMatch(first -> !first.getKey().isEmpty()
                                        && !first.getValue().get("duration").isPresent()));
    }

    static Sheet read(SheetBuilder sheet, Data root) {
        Atlas atlas = new Atlas(sheet);
        if (root.get("anims").isPresent()
                && !root.get("frames").isPresent()
                && !root.get("textures").isPresent()) {
            throw root.problem("these are Phaser's animations, without frames; name the file after its atlas, as in"
                    + " hero" + PhaserAnimations.ENDING + " beside hero.json");
        }
        atlas.addPages(sheet.file(), root);
        for (Data related : root.get("meta").get("related_multi_packs").items()) {
            Asset file = sheet.file().sibling(related.text());
            if (!file.exists()) {
                throw related.problem("it needs \"" + related.text() + "\"; put every page of the atlas in one folder");
            }
            atlas.addPages(file, sheet.assets().data(file));
        }
        return atlas.build(root);
    }

    /** Phaser 3 lists its pages in one file. The other formats have a file for each. */
    private void addPages(Asset file, Data root) {
        List<Data> textures = root.get("textures").items();
        for (Data page : textures) {
            items.addAll(Page.read(sheet, file, page.get("frames"), page.get("image"), Atlas::pivoted));
        }
        if (textures.isEmpty()) {
            items.addAll(
                    Page.read(sheet, file, root.get("frames"), root.get("meta").get("image"), Atlas::pivoted));
        }
        animations.add(root.get("animations"));
    }

    /** The centre and the top left corner are what TexturePacker writes when nobody has placed the pivot. */
    private static Frame pivoted(Frame frame, Data entry) {
        if (entry.get("triangles").isPresent()) {
            throw entry.get("triangles")
                    .problem("frames that are packed as polygons overlap; in TexturePacker set \"Trim mode\" to Trim"
                            + " and \"Algorithm\" to MaxRects");
        }
        Data pivot = entry.get(entry.get("anchor").isPresent() ? "anchor" : "pivot");
        double x = pivot.get("x").within(-FURTHEST_PIVOT, FURTHEST_PIVOT).number(0);
        double y = pivot.get("y").within(-FURTHEST_PIVOT, FURTHEST_PIVOT).number(0);
        boolean placed = x != y || (x != 0 && x != 0.5);
        return placed ? frame.anchoredAt(onHalfPixel(x * frame.width()), onHalfPixel(y * frame.height())) : frame;
    }

    /** A share such as 0.333333 is meant to hit a pixel's edge, and would otherwise round to the next. */
    private static double onHalfPixel(double pixels) {
        return Math.round(pixels * 2) / 2.0;
    }

    private Sheet build(Data root) {
        Map<String, List<Item>> series = new LinkedHashMap<>();
        for (Item item : items) {
            series.computeIfAbsent(item.stem(), absent -> new ArrayList<>()).add(item);
            byName.putIfAbsent(item.name(), item.frame());
        }
        PhaserAnimations.read(sheet, root, this::frameNamed);
        animations.forEach(this::addListed);
        boolean hasTags = series.size() > 1 || !sheet.tagNames().isEmpty();
        List<Frame> all = new ArrayList<>();
        series.forEach((stem, members) -> {
            List<Frame> frames = members.stream()
                    .sorted(Comparator.comparingInt(Item::number))
                    .map(Item::frame)
                    .toList();
            all.addAll(frames);
            if (hasTags && !stem.isEmpty()) {
                sheet.loop(stem, frames);
            }
        });
        addShortNames();
        items.forEach(item -> sheet.still(Item.withoutEnding(item.name()), item.frame()));
        return sheet.build(all);
    }

    /** PixiJS lists each animation's frames by name. */
    private void addListed(Data table) {
        for (Map.Entry<String, Data> animation : table.entries()) {
            List<Frame> frames =
                    animation.getValue().items().stream().map(this::frameNamed).toList();
            if (!frames.isEmpty()) {
                sheet.loop(animation.getKey(), frames);
            }
        }
    }

    private Frame frameNamed(Data name) {
        Frame frame = byName.get(name.text());
        if (frame == null) {
            throw name.problem("the atlas has no frame \"" + name.text() + "\"; publish it again");
        }
        return frame;
    }

    /** Lets {@code hero/walk} be asked for as {@code walk}, and {@code hero_walk} too if every tag begins so. */
    private void addShortNames() {
        List<String> names = sheet.tagNames();
        int shared = sharedStart(names);
        names.forEach(name -> sheet.alias(name.substring(shared), name));
        names.forEach(name -> sheet.alias(Page.lastPart(name), name));
    }

    /** The length of the whole words that all these names begin with. */
    private static int sharedStart(List<String> names) {
        int shared = 0;
        for (int i = 0; !names.isEmpty() && i < names.get(0).length(); i++) {
            int at = i;
            char letter = names.get(0).charAt(at);
            if (!names.stream().allMatch(name -> name.length() > at && name.charAt(at) == letter)) {
                break;
            }
            shared = Item.SEPARATORS.indexOf(letter) >= 0 ? at + 1 : shared;
        }
        return shared;
    }
}
