package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Applies each {@code NAME.patch.toml} to the file that {@code NAME.toml} means to the patch's owner. Shipped patches go first,
 * then add-ons' in the order of their names, then the game's, then mods' in the order that they load.
 */
public final class Patches {
    private static final String TOML = ".toml";
    private static final String ENDING = ".patch" + TOML;

    private final AssetIndex index;

    /** A patch, whose it is, and the file that it is meant for. */
    private record Patch(Asset file, String owner, Asset target) {}

    Patches(AssetIndex index) {
        this.index = index;
    }

    static boolean isOne(String path) {
        return path.endsWith(ENDING);
    }

    Data read(Asset file) {
        Setting data = (Setting) Settings.parse(file);
        for (Patch patch : meantFor(file)) {
            data = data.patchedBy((Setting) Settings.parse(patch.file()));
        }
        return data;
    }

    private List<Patch> meantFor(Asset file) {
        Optional<String> path = index.pathOf(file).filter(name -> name.endsWith(TOML));
        if (path.isEmpty()) {
            return List.of();
        }
        String name = AssetPath.stem(path.get()) + ENDING;
        Stream<String> own = Stream.concat(
                Stream.of(name),
                index.packs().stream()
                        .filter(pack -> pack.value().has(path.get()))
                        .map(pack -> AssetIndex.OVERRIDES + pack.name() + "/" + name));
        return patches(name::equals, own)
                .filter(patch -> index.isSameFile(patch.target(), file))
                .toList();
    }

    private Stream<Patch> patches(Predicate<String> wanted, Stream<String> own) {
        Stream<Owned<Pack>> below = index.packs().stream()
                .filter(pack -> pack.owner().rank() != Rank.MOD)
                .filter(pack -> pack.owner().running() || pack.owner().rank() == Rank.SHIPPED)
                .sorted(Comparator.comparing((Owned<Pack> pack) -> pack.owner().rank())
                        .reversed()
                        .thenComparing(Owned::name));
        return Stream.of(
                        inJars(below, wanted),
                        own.flatMap(path -> index.own().find(path).map(file -> inGame(file, path)).stream()),
                        inJars(index.mods().packs().stream(), wanted))
                .flatMap(patches -> patches);
    }

    private Stream<Patch> inJars(Stream<Owned<Pack>> packs, Predicate<String> wanted) {
        return packs.flatMap(pack ->
                pack.value().files().keySet().stream().filter(wanted).sorted().map(path -> inJar(pack, path)));
    }

    private Patch inJar(Owned<Pack> pack, String path) {
        String asker = pack.owner().rank().isAdded() ? pack.name() : Owner.NOBODY;
        return new Patch(
                new Packed(index, new AssetPath(pack.name(), path)), pack.name(), index.find(patched(path), asker));
    }

    private Patch inGame(Asset file, String path) {
        String[] steps = patched(path).split("/", 3);
        boolean forBundle = path.startsWith(AssetIndex.OVERRIDES) && steps.length == 3;
        return new Patch(
                file,
                Owner.GAME,
                index.find(forBundle ? Qualified.of(steps[1], steps[2]) : patched(path), Owner.NOBODY));
    }

    private static String patched(String patch) {
        return patch.substring(0, patch.length() - ENDING.length()) + TOML;
    }

    private List<Patch> all() {
        return patches(Patches::isOne, index.own().startingWith("").stream().filter(Patches::isOne))
                .toList();
    }

    /** A sentence for each patch that has no file to change. */
    public List<String> strays() {
        return all().stream()
                .filter(patch -> !patch.target().exists())
                .map(this::stray)
                .toList();
    }

    private String stray(Patch patch) {
        String path = index.pathOf(patch.target()).orElse("");
        List<String> beside = index.list(path.substring(0, Math.max(0, path.lastIndexOf('/'))), Owner.NOBODY);
        return patch.file().name() + ": there is no " + path + " to patch"
                + Suggestion.closeTo(path, beside)
                        .map(near -> "; did you mean \"" + near + "\"?")
                        .orElse("");
    }

    /** A sentence for each key to which two patches give different values. */
    public List<String> disagreements() {
        List<String> found = new ArrayList<>();
        List<Patch> patches = all();
        for (int later = 0; later < patches.size(); later++) {
            for (Patch earlier : patches.subList(0, later)) {
                if (index.isSameFile(earlier.target(), patches.get(later).target())) {
                    compare(earlier, patches.get(later), found);
                }
            }
        }
        return found;
    }

    private static void compare(Patch earlier, Patch later, List<String> found) {
        Map<String, Object> before = values(earlier);
        values(later).forEach((key, value) -> {
            Object other = before.get(key);
            if (other != null && !other.equals(value)) {
                found.add(later.target().name() + ": " + key + ": the patches of " + earlier.owner() + " (" + other
                        + ") and " + later.owner() + " (" + value + ") disagree, and that of " + later.owner()
                        + " comes later");
            }
        });
    }

    private static Map<String, Object> values(Patch patch) {
        Map<String, Object> values = new LinkedHashMap<>();
        try {
            gather((Setting) Settings.parse(patch.file()), values);
        } catch (Problem broken) {
            // Whoever loads the patched file reports that.
        }
        return values;
    }

    private static void gather(Setting setting, Map<String, Object> values) {
        if (setting.isTable()) {
            setting.keys().forEach(name -> gather((Setting) setting.get(name), values));
        } else if (setting.value() != null) {
            values.put(setting.key(), setting.value());
        }
    }
}
