package dev.hotcart.fonts.outline;

import dev.hotcart.api.asset.Asset;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;

/** Opens each file once for as long as some font uses it, since a large one often serves three sizes. */
public final class Typefaces {
    private final Map<String, Opened> byFile = new HashMap<>();

    private record Opened(long checksum, WeakReference<Typeface> typeface) {}

    public synchronized Typeface open(Asset file) {
        byte[] bytes = file.bytes();
        CRC32 content = new CRC32();
        content.update(bytes);
        Opened opened = byFile.get(file.name());
        Typeface typeface = opened != null && opened.checksum() == content.getValue()
                ? opened.typeface().get()
                : null;
        if (typeface == null) {
            typeface = Typeface.open(file.name(), bytes);
            byFile.put(file.name(), new Opened(content.getValue(), new WeakReference<>(typeface)));
        }
        return typeface;
    }
}
