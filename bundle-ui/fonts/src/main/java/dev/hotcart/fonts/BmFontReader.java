package dev.hotcart.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.ui.api.font.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Imports BMFont's text format. Such a font keeps its own advances and kerning pairs, and has no outlines. */
final class BmFontReader {
    private static final Pattern FIELD = Pattern.compile("(\\w+)=(?:\"([^\"]*)\"|(\\S*))");

    private final Assets assets;
    private final Asset file;
    private final List<Entry> entries = new ArrayList<>();

    /** One line of the file. */
    private record Entry(String place, String type, Map<String, String> fields) {
        String text(String name) {
            String value = fields.get(name);
            if (value == null) {
                throw problem("it has no " + name);
            }
            return value;
        }

        int number(String name) {
            if (!text(name).matches("-?\\d{1,7}")) {
                throw problem(name + " is \"" + text(name) + "\", but must be a whole number");
            }
            return Integer.parseInt(text(name));
        }

        Problem problem(String cause) {
            return new Problem(place + ": " + cause + "; export the font again");
        }
    }

    BmFontReader(Assets assets, Asset file) {
        this.assets = assets;
        this.file = file;
    }

    Face read() {
        parse();
        Entry common = all("common")
                .findFirst()
                .orElseThrow(() -> new Problem(file.name()
                        + ": it has no \"common\" line; export it in BMFont's text format, not XML or binary"));
        Map<Integer, Image> pages = new HashMap<>();
        all("page").forEach(page -> pages.put(page.number("id"), assets.image(file.sibling(page.text("file")))));

        // BMFont's base is the first row below the letters.
        int base = common.number("base") - 1;
        Map<Token, Glyph> glyphs = new HashMap<>();
        all("char").forEach(entry -> glyphs.put(letter(entry, "id"), glyph(entry, pages, base)));
        glyphs.putIfAbsent(Face.SPACE, Glyph.space(Math.max(2, base / 2)));
        Map<Face.Pair, Integer> pairs = new HashMap<>();
        all("kerning")
                .forEach(entry -> pairs.put(
                        new Face.Pair(letter(entry, "first"), letter(entry, "second")), entry.number("amount")));

        int top = all("char")
                .filter(entry -> entry.number("id") == 'H')
                .mapToInt(entry -> entry.number("yoffset"))
                .findFirst()
                .orElse(0);
        return new Face(common.number("lineHeight"), new Ruling(top, (top + base) / 2, base), glyphs, pairs);
    }

    private void parse() {
        List<String> lines =
                new String(file.bytes(), UTF_8).replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Map<String, String> fields = new HashMap<>();
            FIELD.matcher(lines.get(i))
                    .results()
                    .forEach(field ->
                            fields.put(field.group(1), Objects.requireNonNullElse(field.group(2), field.group(3))));
            entries.add(
                    new Entry(file.name() + ":" + (i + 1), lines.get(i).strip().split("\\s", 2)[0], fields));
        }
    }

    private Stream<Entry> all(String type) {
        return entries.stream().filter(entry -> entry.type().equals(type));
    }

    /** BMFont gives its mark of a missing glyph the id -1. */
    private static Token letter(Entry entry, String field) {
        return entry.number(field) < 0 ? Face.MISSING : new Token.Letter(entry.number(field));
    }

    private static Glyph glyph(Entry entry, Map<Integer, Image> pages, int base) {
        int advance = entry.number("xadvance");
        if (entry.number("width") <= 0 || entry.number("height") <= 0) {
            return new Glyph(null, null, advance, advance, Edges.NONE, true);
        }
        Stamp fill = new Stamp(region(entry, pages), entry.number("xoffset"), entry.number("yoffset") - base);
        return new Glyph(fill, null, fill.x() + fill.picture().width(), advance, Edges.NONE, true);
    }

    private static Region region(Entry entry, Map<Integer, Image> pages) {
        Image page = pages.get(entry.number("page"));
        if (page == null) {
            throw entry.problem("there is no page " + entry.number("page"));
        }
        Region region =
                new Region(page, entry.number("x"), entry.number("y"), entry.number("width"), entry.number("height"));
        if (Math.min(region.x(), region.y()) < 0
                || region.x() + region.width() > page.width()
                || region.y() + region.height() > page.height()) {
            throw entry.problem("character " + entry.number("id") + " lies outside its page's picture");
        }
        return region;
    }
}
