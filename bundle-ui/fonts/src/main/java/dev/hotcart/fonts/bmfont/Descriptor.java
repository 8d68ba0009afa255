package dev.hotcart.fonts.bmfont;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The entries of a BMFont file, in whichever form it has them. */
public final class Descriptor {
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_PAGES = 256;

    /** A font that is not Unicode numbers its letters as Windows does. The binary form gives the set's number. */
    private static final Map<String, List<String>> CODE_PAGES = Map.of(
            "windows-1250", List.of("EASTEUROPE", "238"),
            "windows-1251", List.of("RUSSIAN", "204"),
            "windows-1252", List.of("ANSI"),
            "windows-1253", List.of("GREEK", "161"),
            "windows-1254", List.of("TURKISH", "162"),
            "windows-1257", List.of("BALTIC", "186"));

    private final Asset file;
    private final List<Entry> entries;
    private final Entry info;
    private final Charset codePage;

    public Descriptor(Asset file) {
        this.file = file;
        entries = entriesOf(file.name(), file.bytes());
        info = all("info").findFirst().orElse(new Entry(file.name(), "info", Map.of()));
        String set = info.fields().getOrDefault("charset", "").toUpperCase(Locale.ROOT);
        codePage = CODE_PAGES.entrySet().stream()
                .filter(page -> page.getValue().contains(set) && info.number("unicode", 0) == 0)
                .map(page -> Charset.forName(page.getKey()))
                .findFirst()
                .orElse(ISO_8859_1);
    }

    private static List<Entry> entriesOf(String file, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new Problem(file + ": it is larger than " + (MAX_BYTES >> 20) + " MiB; export fewer characters");
        }
        String start = new String(bytes, 0, Math.min(3, bytes.length), ISO_8859_1);
        if (start.equals(BinaryForm.MARK)) {
            return BinaryForm.entries(file, bytes);
        }
        boolean wide = start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF");
        String text = new String(bytes, wide ? UTF_16 : UTF_8).replace("\uFEFF", "");
        return text.stripLeading().startsWith("<") ? XmlForm.entries(file, text) : TextForm.entries(file, text);
    }

    public Stream<Entry> all(String type) {
        return entries.stream().filter(entry -> entry.type().equals(type));
    }

    Entry info() {
        return info;
    }

    public Entry common() {
        return all("common")
                .findFirst()
                .orElseThrow(() -> new Problem(file.name()
                        + ": it has no \"common\" entry; export it in BMFont's text, XML or binary format"));
    }

    /** The pictures by their numbers. A file that names none has the one of its own name, as Phaser's do. */
    public Map<Integer, Asset> pages() {
        Map<Integer, Asset> pages = new HashMap<>();
        all("page").forEach(page -> pages.put(page.number("id", pages.size()), file.sibling(page.text("file"))));
        if (pages.size() > MAX_PAGES) {
            throw new Problem(file.name() + ": it has over " + MAX_PAGES + " pages; export it with larger ones");
        }
        String own = file.name().substring(file.name().lastIndexOf('/') + 1).replaceFirst("\\.\\w+$", ".png");
        return pages.isEmpty() ? Map.of(0, file.sibling(own)) : pages;
    }

    /** The code point that a field names, or a negative number for the mark of a missing glyph. */
    public int codePoint(Entry entry, String field) {
        int id = entry.number(field);
        return id >= 0x80 && id <= 0xFF ? new String(new byte[] {(byte) id}, codePage).charAt(0) : id;
    }
}
