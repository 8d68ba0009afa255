package dev.hotcart.runtime.game;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.runtime.asset.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a lock file, cut at each add-on so that a change leaves comments, quotes and line ends alone.
 *
 * @param head all before the first add-on
 * @param blocks by the add-on's name
 */
record LockText(String head, Map<String, Block> blocks, String lineEnd) {
    private static final String HEAD = """
            # The game's add-ons, as "hotcart add" has pinned them. Keep this file in version control:
            # with it, "hotcart add" and no name fetches the same bytes on any machine.
            """;

    /** An add-on's heading, with the comments directly above it and the blank lines above those. */
    private static final Pattern HEADING = Pattern.compile("(?m)^(\\h*\\R)*(\\h*#.*\\R)*\\h*\\[\\[\\h*addon\\h*]]");

    private static final String VALUE = "(\\[[^]]*]|'[^']*'|\"(\\\\.|[^\"\\\\])*\"|\\w+)";

    /** An add-on's lines, and the keys that they set. */
    record Block(String text, Map<String, Object> table) {}

    static LockText empty() {
        return new LockText(HEAD, Map.of(), "\n");
    }

    static LockText of(String text, Asset file) {
        List<LockFile.Entry> entries = Settings.parse(file).get("addon").items().stream()
                .map(LockFile::entry)
                .toList();
        List<Integer> starts =
                HEADING.matcher(text).results().map(found -> found.start()).toList();
        if (starts.size() != entries.size()) {
            // Inline tables have no lines of their own to keep.
            return empty();
        }
        Map<String, Block> blocks = new HashMap<>();
        int end = text.length();
        for (int i = entries.size() - 1; i >= 0; i--) {
            LockFile.Entry entry = entries.get(i);
            blocks.put(entry.name(), new Block(text.substring(starts.get(i), end), entry.table()));
            end = starts.get(i);
        }
        return new LockText(text.substring(0, end), blocks, text.contains("\r\n") ? "\r\n" : "\n");
    }

    String saying(int format, List<LockFile.Entry> entries) {
        StringBuilder text = new StringBuilder(with(ended(head), "format", format));
        for (LockFile.Entry entry : entries) {
            Block block = blocks.getOrDefault(entry.name(), new Block(lineEnd + "[[addon]]", Map.of()));
            String lines = ended(block.text());
            for (Map.Entry<String, Object> key : entry.table().entrySet()) {
                if (!key.getValue().equals(block.table().get(key.getKey()))) {
                    lines = with(lines, key.getKey(), key.getValue());
                }
            }
            text.append(lines);
        }
        return text.toString();
    }

    private String ended(String lines) {
        return lines.endsWith("\n") ? lines : lines + lineEnd;
    }

    private String with(String lines, String key, Object value) {
        String line = Settings.toToml(Map.of(key, value)).strip();
        Matcher old = Pattern.compile("(?m)^\\uFEFF?\\h*(['\"]?" + key + "['\"]?\\h*=\\h*" + VALUE + ")")
                .matcher(lines);
        return old.find()
                ? lines.substring(0, old.start(1)) + line + lines.substring(old.end(1))
                : lines + line + lineEnd;
    }
}
