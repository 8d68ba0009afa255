package dev.hotcart.runtime.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Draft;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.text.Literals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts values into the text of a {@code game.toml}, and leaves its comments, order and spacing as they are. */
public final class TunablesWriter {
    private static final String TABLE = "tunables";
    private static final String KEY = "([\\p{L}\\p{N}_:.\"' \\t-]+?)";
    private static final Pattern HEADER = Pattern.compile("\\uFEFF?\\s*\\[" + KEY + "]\\s*(#.*)?\\R?");
    private static final Pattern SETTING = Pattern.compile("\\uFEFF?" + KEY + "=\\s*([^\\s#]+).*\\R?");

    /** Each with its own ending. */
    private final List<String> lines;

    private final String ending;

    private TunablesWriter(String text) {
        lines = new ArrayList<>(List.of(text.split("(?<=\n)", -1)));
        ending = text.contains("\r\n") ? "\r\n" : "\n";
    }

    /**
     * Writes the tunables whose values are not yet in the file, and returns their names.
     *
     * @param values as scripts write them, by the tunable's name
     * @param meaning the name of the tunable that a key of the file stands for
     */
    public static List<String> write(Path file, Map<String, String> values, UnaryOperator<String> meaning) {
        FileAsset original = new FileAsset(file);
        Map<String, String> changes = unsaid(original, values, meaning);
        if (changes.isEmpty()) {
            return List.of();
        }
        TunablesWriter writer = new TunablesWriter(new String(original.bytes(), UTF_8));
        changes.forEach(writer::put);
        byte[] content = String.join("", writer.lines).getBytes(UTF_8);
        if (!says(new Draft(original, content), values, meaning)) {
            throw new Problem(
                    original.name()
                            + ": its tunables cannot be rewritten safely, so it is left as it is; put them one to a line under [tunables]");
        }
        Disk.write(file, content);
        return List.copyOf(changes.keySet());
    }

    private static boolean says(Asset draft, Map<String, String> values, UnaryOperator<String> meaning) {
        try {
            return unsaid(draft, values, meaning).isEmpty();
        } catch (Problem invalid) {
            return false;
        }
    }

    /** The values that the file lacks, by the key that it has for each already, or else by the tunable's name. */
    private static Map<String, String> unsaid(Asset file, Map<String, String> values, UnaryOperator<String> meaning) {
        Map<String, Data> present = new LinkedHashMap<>();
        GameFile.flatten("", Settings.parse(file).get(TABLE), present);
        Map<String, String> keys = new TreeMap<>();
        present.keySet().forEach(key -> keys.put(meaning.apply(key), key));
        Map<String, String> unsaid = new TreeMap<>();
        values.forEach((name, value) -> {
            String key = keys.getOrDefault(name, name);
            if (!holds(present.get(key), value)) {
                unsaid.put(key, value);
            }
        });
        return unsaid;
    }

    private static boolean holds(@Nullable Data setting, String value) {
        if (setting == null) {
            return false;
        }
        return Literals.isNumber(value)
                ? setting.number() == Literals.number(value)
                : setting.flag() == Literals.flag(value);
    }

    /** Replaces the value where it stands, or else adds a line to the innermost table that can hold it. */
    private void put(String name, String value) {
        String wanted = TABLE + "." + name;
        String table = "";
        String home = "";
        int after = -1;
        for (int i = 0; i < lines.size(); i++) {
            Matcher header = HEADER.matcher(lines.get(i));
            Matcher setting = SETTING.matcher(lines.get(i));
            String path = "";
            if (header.matches()) {
                table = bare(header.group(1)) + ".";
                path = table;
            } else if (setting.matches()) {
                path = table + bare(setting.group(1));
            }
            if (path.equals(wanted)) {
                lines.set(
                        i,
                        new StringBuilder(lines.get(i))
                                .replace(setting.start(2), setting.end(2), value)
                                .toString());
                return;
            }
            if (path.startsWith(TABLE + ".") && wanted.startsWith(table) && table.length() >= home.length()) {
                home = table;
                after = i;
            }
        }
        if (after < 0) {
            insertAfter(lines.size() - 1, ending + "[" + TABLE + "]");
            insertAfter(lines.size() - 1, quoted(name) + " = " + value);
        } else {
            insertAfter(after, quoted(wanted.substring(home.length())) + " = " + value);
        }
    }

    private void insertAfter(int line, String text) {
        String before = lines.get(line);
        if (!before.isEmpty() && !before.endsWith("\n")) {
            lines.set(line, before + ending);
        }
        lines.addAll(line + 1, text.lines().map(each -> each + ending).toList());
    }

    private static String quoted(String key) {
        return key.matches("[\\w.-]+") ? key : '"' + key + '"';
    }

    private static String bare(String key) {
        return key.replaceAll("[\"'\\s]", "");
    }
}
