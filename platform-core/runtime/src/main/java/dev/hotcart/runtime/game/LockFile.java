package dev.hotcart.runtime.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The add-ons of a game, each pinned to its bytes. The file alone decides which of the jars in {@code addons} run, so
 * replacing it is the one step that changes a game.
 *
 * @param folder the game's
 */
public record LockFile(Path folder, List<Entry> entries) {
    public static final String NAME = "game.lock";

    private static final int FORMAT = 2;
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}\\.\\d{1,9}\\.\\d{1,9}(\\.[\\w-]+)?");
    private static final Pattern CHECKSUM = Pattern.compile("\\p{XDigit}{64}");

    /**
     * One add-on.
     *
     * @param symbolicName empty if the file has format 1, which leaves it to the jar
     * @param repository a URL, or a folder relative to the game's
     * @param wanted whether it was asked for by name, and not only needed by another
     * @param needs the names of the other add-ons that it needs
     */
    public record Entry(
            String name,
            String symbolicName,
            String version,
            String sha256,
            String repository,
            boolean wanted,
            List<String> needs) {
        /** Its keys in the file. */
        Map<String, Object> table() {
            Map<String, Object> table = new LinkedHashMap<>();
            table.put("name", name);
            table.put("symbolicName", symbolicName);
            table.put("version", version);
            table.put("sha256", sha256);
            table.put("repository", repository);
            table.put("wanted", wanted);
            table.put("needs", needs);
            table.remove("symbolicName", "");
            return table;
        }

        @Override
        public String toString() {
            return name + " " + version;
        }
    }

    /** A game with no such file has no add-ons. */
    public static LockFile read(Path folder) {
        FileAsset file = new FileAsset(folder.resolve(NAME));
        if (!file.exists()) {
            return new LockFile(folder, List.of());
        }
        Data data = Settings.parse(file);
        if (data.get("format").integer() > FORMAT) {
            throw data.problem("a newer Hotcart wrote it; upgrade Hotcart to open this game");
        }
        data.allowOnly("format", "addon");
        Map<String, Entry> entries = new TreeMap<>();
        for (Data item : data.get("addon").items()) {
            Entry entry = entry(item);
            if (entries.put(entry.name(), entry) != null) {
                throw item.problem(entry.name() + " is listed twice, as after a merge; delete one of the two");
            }
        }
        return new LockFile(folder, List.copyOf(entries.values()));
    }

    static Entry entry(Data item) {
        item.allowOnly("name", "symbolicName", "version", "sha256", "repository", "wanted", "needs");
        return new Entry(
                valid(item.get("name"), BundleJar::isShortName, "a bundle's short name"),
                item.get("symbolicName").text(""),
                valid(item.get("version"), VERSION.asMatchPredicate(), "a version such as 1.2.3"),
                valid(item.get("sha256"), CHECKSUM.asMatchPredicate(), "a SHA-256")
                        .toLowerCase(Locale.ROOT),
                item.get("repository").text(),
                item.get("wanted").flag(true),
                item.get("needs").items().stream().map(Data::text).toList());
    }

    private static String valid(Data setting, Predicate<String> test, String expected) {
        String text = setting.text().strip();
        if (!test.test(text)) {
            throw setting.problem("\"" + text + "\" is not " + expected + "; restore the file from version control");
        }
        return text;
    }

    /** Changes the file to say this, and leaves the rest of its text as it is. */
    public void write() {
        FileAsset file = new FileAsset(folder.resolve(NAME));
        LockText text = file.exists() ? LockText.of(new String(file.bytes(), UTF_8), file) : LockText.empty();
        Disk.write(file.path(), text.saying(FORMAT, entries).getBytes(UTF_8));
    }

    public Optional<Entry> find(String name) {
        return entries.stream()
                .filter(entry -> entry.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public Path place(Entry entry) {
        return folder.resolve("addons").resolve(entry.name() + "-" + entry.version() + ".jar");
    }

    /** The add-on's jar, if it is in its place with the bytes that were pinned. */
    public Optional<BundleJar> jar(Entry entry) {
        return Optional.of(new FileAsset(place(entry)))
                .filter(FileAsset::exists)
                .map(FileAsset::bytes)
                .filter(bytes -> Canonical.checksum(bytes).equals(entry.sha256()))
                .map(bytes -> BundleJar.of(place(entry), bytes));
    }

    /** Every add-on's jar. One that is missing or changed is a problem. */
    public List<BundleJar> jars() {
        return entries.stream()
                .map(entry -> jar(entry)
                        .orElseThrow(() -> new Problem(place(entry) + " is missing, or is not the jar that " + NAME
                                + " pins; run \"hotcart add\" in the game's folder to fetch it")))
                .toList();
    }
}
