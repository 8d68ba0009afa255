package dev.hotcart.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Seating;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Button;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.Images;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Namesakes;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Suggestion;
import dev.hotcart.runtime.view.ActionMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code game.toml} says. Names in it are checked once the bundles that define them are running.
 *
 * @param folder the game's folder, or null for the sandbox
 * @param data the whole file, for messages that point into it
 */
public record GameFile(
        @Nullable Path folder,
        Data data,
        String name,
        int width,
        int height,
        boolean fullScreen,
        long seed,
        Seating seating) {
    public static final String NAME = "game.toml";

    /** Windows keeps a few names for devices. */
    private static final Pattern ID = Pattern.compile(
            "(?i)(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._-]{0,63}(?<!\\.)");

    private static final int DEFAULT_WIDTH = 384;
    private static final int DEFAULT_HEIGHT = 216;
    private static final int LONGEST_SIDE = 4096;

    /** All shipped bundles with their defaults, and no level. */
    public static GameFile sandbox() {
        return of(null, Settings.none(), "Hotcart");
    }

    /** Reads a game from its folder, or from its {@code game.toml}. */
    public static GameFile read(Path path) {
        FileAsset file = new FileAsset(Files.isRegularFile(path) ? path : path.resolve(NAME));
        if (!file.exists()) {
            throw new Problem(path + " is not a game: name a folder that has a " + NAME + " in it");
        }
        if (!file.name().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            throw new Problem(path + " is not a game: name the folder that has the " + NAME + ", not a file in it");
        }
        Path folder = Disk.folderOf(file.path());
        return of(folder, Settings.parse(file), String.valueOf(folder.getFileName()));
    }

    private static GameFile of(@Nullable Path folder, Data data, String defaultName) {
        data.allowOnly(
                "name",
                "id",
                "level",
                "bundles",
                "disabled",
                "enabled",
                "abilities",
                "seed",
                "players",
                "seats",
                "providers",
                "tunables",
                "controls",
                "mods",
                "window");
        checkId(data.get("id"));
        ModPolicy.of(data.get("mods"));
        String name = data.get("name").text("");
        Data window = data.get("window");
        window.allowOnly("width", "height", "fullScreen", "icon");
        return new GameFile(
                folder,
                data,
                name.isBlank() ? defaultName : name,
                side(window.get("width"), DEFAULT_WIDTH),
                side(window.get("height"), DEFAULT_HEIGHT),
                window.get("fullScreen").flag(false),
                data.get("seed").integer(0),
                seating(data));
    }

    private static Seating seating(Data data) {
        int players = people(data.get("players"), 1);
        return new Seating(players, people(data.get("seats"), players));
    }

    private static int people(Data setting, int least) {
        int count = setting.integer(least);
        if (count < least || count > Seating.MOST_SEATS) {
            throw setting.problem(count + " is out of range; use " + least + " to " + Seating.MOST_SEATS);
        }
        return count;
    }

    private static void checkId(Data id) {
        if (id.isPresent() && !ID.matcher(id.text()).matches()) {
            throw id.problem("\"" + id.text()
                    + "\" cannot name a folder on every system; use up to 64 letters, digits and hyphens");
        }
    }

    private static int side(Data setting, int initial) {
        int pixels = setting.integer(initial);
        if (pixels < 1 || pixels > LONGEST_SIDE) {
            throw setting.problem(pixels + " is out of range; use 1 to " + LONGEST_SIDE + " pixels");
        }
        return pixels;
    }

    /** The game's jars: those that it lists, and its add-ons, which replace their namesakes. */
    public List<BundleJar> jars(List<Path> shippedFiles) {
        List<BundleJar> addOns =
                folder == null ? List.of() : LockFile.read(folder).jars();
        return jars(shippedFiles, jar -> true, addOns);
    }

    /** The same with only some of the jar files that it lists, and with other add-ons. */
    public List<BundleJar> jars(List<Path> shippedFiles, Predicate<Path> wanted, List<BundleJar> addOns) {
        return replace(listedJars(shippedFiles, wanted), addOns);
    }

    private static List<BundleJar> replace(Collection<BundleJar> jars, List<BundleJar> newcomers) {
        Stream<BundleJar> staying =
                jars.stream().filter(jar -> newcomers.stream().noneMatch(newcomer -> Namesakes.are(jar, newcomer)));
        return Stream.concat(staying, newcomers.stream()).toList();
    }

    /** The shipped contracts, the always-on bundles and those that {@code bundles} lists, each with its family. */
    private List<BundleJar> listedJars(List<Path> shippedFiles, Predicate<Path> wanted) {
        List<BundleJar> shipped =
                shippedFiles.stream().map(BundleJar::readShipped).toList();
        if (!data.get("bundles").isPresent()) {
            return shipped;
        }
        Map<String, BundleJar> chosen = new TreeMap<>();
        List<BundleJar> own = new ArrayList<>();
        Set<String> alwaysThere = shipped.stream()
                .filter(jar -> jar.label().always())
                .map(BundleJar::name)
                .collect(Collectors.toSet());
        shipped.stream()
                .filter(jar -> alwaysThere.contains(jar.label().family())
                        || jar.label().exports())
                .forEach(jar -> chosen.put(jar.name(), jar));
        for (Data entry : list(data.get("bundles"))) {
            String listed = entry.text().strip();
            if (listed.toLowerCase(Locale.ROOT).endsWith(".jar")) {
                Path jar = at(entry, () -> Disk.resolve(requireNonNull(folder), listed));
                if (wanted.test(jar)) {
                    own.add(at(entry, () -> BundleJar.read(jar)));
                }
                continue;
            }
            List<BundleJar> named = shipped.stream()
                    .filter(jar -> jar.label().answersTo(listed)
                            || jar.label().domain().equals(listed))
                    .toList();
            if (named.isEmpty()) {
                Set<String> known = shipped.stream()
                        .flatMap(jar -> Stream.of(jar.name(), jar.label().domain()))
                        .collect(Collectors.toSet());
                throw entry.problem("\"" + listed + "\" is not a shipped bundle, a domain or a .jar file"
                        + Suggestion.after(listed, known));
            }
            named.forEach(jar -> chosen.put(jar.name(), jar));
        }
        return replace(chosen.values(), own);
    }

    /** The providers, tunables, order and disabled names that the game begins with. */
    Switches switches(Schedule schedule) {
        Library library = schedule.library();
        Map<String, List<String>> offers = new TreeMap<>(library.services());
        offers.putAll(library.slots());
        Switches switches = Switches.NONE;
        for (String typed : data.get("providers").keys()) {
            Data provider = data.get("providers").get(typed);
            String slot = at(provider, () -> Lookup.known("slot or service", typed, offers.keySet()));
            List<String> providers = requireNonNull(offers.get(slot));
            String chosen = provider.text();
            switches = switches.withProvider(
                    slot, at(provider, () -> Lookup.known("provider of " + slot, chosen, providers)));
        }
        Map<String, Data> tunables = new LinkedHashMap<>();
        flatten("", data.get("tunables"), tunables);
        for (Map.Entry<String, Data> entry : tunables.entrySet()) {
            Tunable tunable = at(entry.getValue(), () -> Lookup.tunable(library, entry.getKey()));
            String value = entry.getValue().text();
            switches = switches.withTunable(tunable.name(), at(data, () -> tunable.parse(value)));
        }
        for (Data entry : list(data.get("enabled"))) {
            Switches before = switches;
            String listed = entry.text();
            switches = at(entry, () -> Lookup.toggle(schedule, before, listed, true));
        }
        for (Data entry : list(data.get("disabled"))) {
            Switches before = switches;
            String listed = entry.text();
            switches = at(entry, () -> Lookup.toggle(schedule, before, listed, false));
        }
        List<String> order =
                list(data.get("abilities")).stream().map(Data::text).toList();
        return switches.withOrder(at(data.get("abilities"), () -> Lookup.abilities(schedule, order)));
    }

    /** TOML makes nested tables of {@code arcade.jumpHeight} unless it is quoted. Both mean the same. */
    static void flatten(String prefix, Data table, Map<String, Data> settings) {
        for (String key : table.keys()) {
            if (table.get(key).isTable()) {
                flatten(prefix + key + ".", table.get(key), settings);
            } else {
                settings.put(prefix + key, table.get(key));
            }
        }
    }

    Map<String, List<Button>> controls(Schedule schedule) {
        Map<String, List<Button>> controls = new TreeMap<>();
        for (String action : data.get("controls").keys()) {
            Data buttons = data.get("controls").get(action);
            List<String> names = list(buttons).stream().map(Data::text).toList();
            controls.put(
                    at(buttons, () -> control(schedule, action)),
                    at(buttons, () -> names.stream().map(ActionMap::button).toList()));
        }
        return controls;
    }

    /** A game may give buttons to more seats than it has now. */
    private static String control(Schedule schedule, String typed) {
        InputWord word = InputWord.parse(typed);
        int seat = InputWord.checkSeat(word.seat(), new Seating(1, Seating.MOST_SEATS));
        return InputWord.action(seat, schedule.actions().action(word.name(), Owner.NOBODY))
                .control();
    }

    public ModPolicy mods() {
        return ModPolicy.of(data.get("mods"));
    }

    /** The path of the first level, relative to the game's folder. */
    public Optional<String> firstLevel() {
        return Optional.of(data.get("level").text("")).filter(level -> !level.isBlank());
    }

    /** The window's icon, if the game names one. A file that is no picture is a {@link Problem}. */
    public Optional<Image> icon() {
        Data icon = data.get("window").get("icon");
        return Optional.of(icon.text(""))
                .filter(path -> !path.isBlank())
                .map(path -> at(
                        icon,
                        () -> Images.decode(new FileAsset(requireNonNull(folder).resolve(NAME)).sibling(path))));
    }

    /** The name of the player's folder, wherever the game is. */
    public Optional<String> id() {
        return Optional.of(data.get("id").text(""))
                .filter(id -> !id.isEmpty())
                .map(id -> Normalizer.normalize(id, Normalizer.Form.NFC));
    }

    /** What tells this game's saves from another's: its id, or else its folder. The sandbox has none. */
    public String identity() {
        return id().map(id -> "id:" + id).orElseGet(() -> folder == null ? "" : folder.toString());
    }

    /** Whether a save with this {@link #identity} is the game's own, even if it is from before the game had an id. */
    public boolean wrote(String identity) {
        if (identity.equals(identity())) {
            return true;
        }
        try {
            return folder != null && !identity.isEmpty() && Files.isSameFile(folder, Path.of(identity));
        } catch (IOException | InvalidPathException elsewhere) {
            return false;
        }
    }

    /** A list of one may be written without its brackets. */
    static List<Data> list(Data setting) {
        return setting.isPresent() && !setting.isList() ? List.of(setting) : setting.items();
    }

    private static <T> T at(Data setting, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Problem problem) {
            throw setting.problem(problem.getMessage());
        }
    }
}
