package dev.hotcart.fonts;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.fonts.bmfont.Descriptor;
import dev.hotcart.fonts.bmfont.Entry;
import dev.hotcart.fonts.bmfont.Inks;
import dev.hotcart.ui.api.font.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Imports a BMFont. Such a font keeps its own advances and kerning pairs. */
final class BmFontReader {
    private static final Logger LOG = LoggerFactory.getLogger(BmFontReader.class);
    private static final long MAX_PIXELS = 32 << 20;

    /** Generators let a glyph's padding hang this far over the edge of its page. */
    private static final int OVERHANG = 2;

    private final Assets assets;
    private final Asset file;
    private final Descriptor font;
    private final Map<Integer, Asset> pages;
    private final Map<Plane, Inks> inks = new HashMap<>();
    private long pixels;

    private record Plane(int page, int channels) {}

    BmFontReader(Assets assets, Asset file) {
        this.assets = assets;
        this.file = file;
        font = new Descriptor(file);
        pages = font.pages();
    }

    Face read() {
        Entry common = font.common();
        List<Entry> characters = font.all("char").toList();
        if (characters.isEmpty()) {
            throw common.problem("the font has no characters, so it may be cut short");
        }
        int lineHeight = common.number("lineHeight");
        // BMFont's base is the first row below the letters.
        int base = common.number("base", lineHeight) - 1;
        Map<Token, Glyph> glyphs = new HashMap<>();
        characters.forEach(entry -> glyphs.put(letter(entry, "id"), glyph(entry, base)));
        glyphs.putIfAbsent(Face.SPACE, Glyph.space(Math.max(2, base / 2)));
        Map<Glyphs.Pair, Integer> pairs = new HashMap<>();
        font.all("kerning")
                .forEach(entry -> pairs.put(
                        new Glyphs.Pair(letter(entry, "first"), letter(entry, "second")), entry.number("amount")));
        compareCount("chars", characters.size());
        compareCount("kernings", font.all("kerning").count());

        int top = characters.stream()
                .filter(entry -> entry.number("id") == 'H')
                .mapToInt(entry -> entry.number("yoffset"))
                .findFirst()
                .orElse(0);
        return new Face(lineHeight, new Ruling(top, (top + base) / 2, base), new Glyphs.Drawn(glyphs, pairs));
    }

    /** Some generators miscount by one, and people take lines out by hand, so the font is still used. */
    private void compareCount(String heading, long found) {
        font.all(heading)
                .filter(entry -> entry.number("count", 0) > found + 1)
                .forEach(entry -> LOG.warn(
                        "{}: it has {} of its {} {}, so it may be cut short; export the font again, or mend the count",
                        entry.place(),
                        found,
                        entry.number("count"),
                        heading));
    }

    private Token letter(Entry entry, String field) {
        int codePoint = font.codePoint(entry, field);
        return codePoint < 0 ? Face.MISSING : new Token.Letter(codePoint);
    }

    private Glyph glyph(Entry entry, int base) {
        int advance = entry.number("xadvance");
        if (entry.number("width") <= 0 || entry.number("height") <= 0) {
            return Glyph.blank(advance);
        }
        Inks page = inks.computeIfAbsent(
                new Plane(entry.number("page", 0), entry.number("chnl", 0)), plane -> inksOf(plane, entry));
        Stamp fill = stamp(entry, page.fills(), base);
        Stamp outline = page.outlines() == null ? null : stamp(entry, page.outlines(), base);
        return new Glyph(fill, outline, fill.x() + fill.picture().width(), advance, Edges.NONE, true);
    }

    private Inks inksOf(Plane plane, Entry user) {
        Asset picture = pages.get(plane.page());
        if (picture == null) {
            throw user.problem("there is no page " + plane.page());
        }
        if (!picture.exists()) {
            throw new Problem(file.name() + ": its page " + picture.name() + " is missing; copy it there");
        }
        Image page = assets.image(picture);
        pixels += page.pixels().length;
        if (pixels > MAX_PIXELS) {
            throw new Problem("%s: its pages have over %d pixels; export fewer or smaller characters"
                    .formatted(file.name(), MAX_PIXELS));
        }
        return Inks.of(font, page, plane.channels());
    }

    private static Stamp stamp(Entry entry, Image page, int base) {
        int x = entry.number("x");
        int y = entry.number("y");
        int left = Math.max(0, x);
        int top = Math.max(0, y);
        int width = Math.min(page.width(), x + entry.number("width")) - left;
        int height = Math.min(page.height(), y + entry.number("height")) - top;
        if (width < Math.max(1, entry.number("width") - OVERHANG)
                || height < Math.max(1, entry.number("height") - OVERHANG)) {
            throw entry.problem("character " + entry.number("id") + " lies outside its page's picture");
        }
        return new Stamp(
                new Region(page, left, top, width, height),
                entry.number("xoffset") + left - x,
                entry.number("yoffset") + top - y - base);
    }
}
