package dev.hotcart.runtime.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Draft;
import dev.hotcart.runtime.asset.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads and writes a profile's TOML. A line that is not TOML costs only the setting that it holds. */
final class ProfileText {
    private static final Logger LOG = LoggerFactory.getLogger(ProfileText.class);

    /** Cuts before each line that does not carry on a list. */
    private static final Pattern STATEMENTS = Pattern.compile("(?<=\n)(?![ \\t]+[^=\\n]*(\\{|\\n)|[\\]{])");

    /** Each statement is tried with all that came before, so a file of more than this is not searched to its end. */
    private static final int MOST_STATEMENTS = 2000;

    private ProfileText() {}

    /** The file's tables, in its order. If it is not all TOML, it is kept aside and replaced by the part that is. */
    static Map<String, Object> read(Path file) {
        if (!Files.exists(file)) {
            return new LinkedHashMap<>();
        }
        FileAsset source = new FileAsset(file);
        byte[] content = source.bytes();
        try {
            return parse(new Draft(source, content));
        } catch (Problem damage) {
            byte[] rest = validPart(source, new String(content, UTF_8)).getBytes(UTF_8);
            Path aside = Disk.keepDamaged(file);
            Disk.write(file, rest);
            LOG.warn(
                    "{}. The other settings still count, and the whole file is kept as {}", damage.getMessage(), aside);
            return parse(new Draft(source, rest));
        }
    }

    static void write(Path file, Map<String, Object> tables) {
        Disk.write(file, Settings.toToml(tables).getBytes(UTF_8));
    }

    private static Map<String, Object> parse(Asset text) {
        Map<String, Object> tables = new LinkedHashMap<>();
        if (Settings.read(text) instanceof Map<?, ?> content) {
            content.forEach((name, table) -> tables.put((String) name, table));
        }
        return tables;
    }

    private static String validPart(Asset source, String text) {
        StringBuilder valid = new StringBuilder();
        boolean inBrokenTable = false;
        for (String statement :
                STATEMENTS.splitAsStream(text).limit(MOST_STATEMENTS).toList()) {
            boolean isValid = !statement.contains("\uFFFD") && isToml(source, valid + statement);
            if (statement.stripLeading().startsWith("[")) {
                inBrokenTable = !isValid;
            }
            if (isValid && !inBrokenTable) {
                valid.append(statement);
            }
        }
        return valid.toString();
    }

    private static boolean isToml(Asset source, String text) {
        try {
            parse(new Draft(source, text.getBytes(UTF_8)));
            return true;
        } catch (Problem invalid) {
            return false;
        }
    }
}
