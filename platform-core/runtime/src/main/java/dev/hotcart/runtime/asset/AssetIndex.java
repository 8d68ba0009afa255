package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Memo;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.names.Rank;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose file a path means. It follows the rule of {@link Directory}, with one exception: an add-on's file that has the
 * path of a shipped one replaces it, unless two add-ons have such a file. The {@link ModLayer} lies over the result.
 */
public final class AssetIndex {
    /** The game's files under this folder and an add-on's name replace that add-on's. */
    static final String OVERRIDES = "bundles/";

    private final OwnFiles own;
    private final Memo<String> qualified = new Memo<>();
    private final Memo<String> shortened = new Memo<>();
    private List<Owned<Pack>> packs = List.of();
    private List<String> stocked = List.of();
    private ModLayer mods = ModLayer.NONE;
    private int revision;
    private int edits;

    /**
     * A file that stands in the place of a bundle's.
     *
     * @param by the add-on that has it, or {@code game}
     * @param of the bundle whose file it hides
     */
    public record Replacement(String path, String by, String of) {}

    AssetIndex(@Nullable Path game) {
        this(new OwnFiles(game == null ? null : game.resolve("assets")));
    }

    private AssetIndex(OwnFiles own) {
        this.own = own;
    }

    /** A copy that knows no mod, and does not follow later changes. */
    AssetIndex withoutMods() {
        AssetIndex copy = new AssetIndex(own);
        copy.stock(packs(pack -> !isMod(pack)));
        return copy;
    }

    /** A copy that does not follow later changes, and so may be handed to another thread. */
    AssetIndex copy() {
        AssetIndex copy = new AssetIndex(own);
        copy.packs = packs;
        copy.mods = mods;
        copy.revision = revision;
        copy.edits = edits;
        return copy;
    }

    /** Replaces the bundles' assets. Where two shipped ones have the same path, the earlier counts. */
    public void stock(List<Owned<Pack>> installed) {
        List<String> next = installed.stream()
                .map(pack -> pack.name()
                        + pack.value().digest()
                        + (isShipped(pack) || pack.owner().running()))
                .toList();
        packs = installed;
        if (!next.equals(stocked)) {
            stocked = next;
            mods = new ModLayer(installed);
            revision++;
            forget();
        }
    }

    /** Goes up whenever the bundles' assets change. */
    int revision() {
        return revision;
    }

    void noteEdit() {
        edits++;
        forget();
    }

    int edits() {
        return edits;
    }

    private void forget() {
        qualified.clear();
        shortened.clear();
    }

    OwnFiles own() {
        return own;
    }

    List<Owned<Pack>> packs() {
        return packs;
    }

    ModLayer mods() {
        return mods;
    }

    boolean isMod(String bundle) {
        return packs.stream().anyMatch(pack -> isMod(pack) && pack.name().equals(bundle));
    }

    private static boolean isMod(Owned<Pack> pack) {
        return pack.owner().rank() == Rank.MOD;
    }

    /** Refuses a file outside the game's folder if one inside it has named it, and a mod may have written that name. */
    public Asset confined(Asset from, Asset named) {
        if (!mods.packs().isEmpty() && own.isInTheGame(from) && !own.isInTheGame(named)) {
            throw new Problem(named.name() + " is outside the game's folder, so it is not opened while a mod runs");
        }
        return named;
    }

    /** A file's path among the assets, whoever has it, unless it is not an asset. */
    Optional<String> pathOf(Asset file) {
        return file instanceof Packed
                ? Optional.of(AssetPath.of(file.name()).path())
                : own.pathOf(UnderMods.bare(file)).map(path -> path.replaceFirst("^" + OVERRIDES + "[^/]+/", ""));
    }

    boolean isSameFile(Asset first, Asset second) {
        return (first instanceof Packed && second instanceof Packed)
                ? pathOf(first).equals(pathOf(second))
                        && holders(AssetPath.of(first.name())).equals(holders(AssetPath.of(second.name())))
                : UnderMods.bare(first).equals(UnderMods.bare(second));
    }

    Asset find(String typed, String asker) {
        AssetPath place = AssetPath.of(typed);
        String path = place.path();
        if (!place.qualifier().isEmpty()) {
            return inBundle(place);
        }
        Asset askers = asker.isEmpty() ? null : inBundle(new AssetPath(asker, path));
        if (askers != null && askers.exists()) {
            return askers;
        }
        Owned<Pack> mod = mods.top(path).orElse(null);
        if (mod != null) {
            return new Packed(this, new AssetPath(mod.name(), path));
        }
        return own.find(path)
                .map(file -> mods.touches(path) ? new UnderMods(this, file) : file)
                .orElseGet(() -> {
                    List<Owned<Pack>> holders = holders(place);
                    return holders.size() == 1 && holders.get(0).owner().rank() == Rank.ADD_ON
                            ? inBundle(new AssetPath(holders.get(0).name(), path))
                            : new Packed(this, place);
                });
    }

    Optional<Asset> findFirst(List<String> paths, String asker) {
        return paths.stream()
                .map(path -> find(path, asker))
                .filter(Asset::exists)
                .min(Comparator.comparingInt(asset -> remoteness(asset, asker)));
    }

    /** The asker's own jar is nearest, then the mods, then the game's folder, then the jars by rank. */
    private int remoteness(Asset asset, String asker) {
        if (!(asset instanceof Packed packed)) {
            return 1;
        }
        Owner owner = holders(AssetPath.of(packed.name())).get(0).owner();
        if (owner.name().equals(asker)) {
            return Integer.MIN_VALUE;
        }
        return switch (owner.rank()) {
            case MOD -> mods.depthOf(owner.name()) - packs.size();
            case GAME -> 2;
            case ADD_ON -> 3;
            case SHIPPED -> 4;
        };
    }

    private Asset inBundle(AssetPath place) {
        String folder = place.qualifier().equals(Owner.GAME) ? "" : OVERRIDES + place.qualifier() + "/";
        return own.find(folder + place.path())
                .map(file -> mods.touches(place.path()) ? new UnderMods(this, file) : file)
                .orElseGet(() -> new Packed(this, place));
    }

    /** The jars that a path may mean: none, one, or several between which nothing decides. */
    List<Owned<Pack>> holders(AssetPath place) {
        String path = place.path();
        List<Owned<Pack>> having = packs(pack ->
                pack.value().has(path) && !(isMod(pack) && place.qualifier().isEmpty()));
        List<Owned<Pack>> shipped =
                having.stream().filter(AssetIndex::isShipped).limit(1).toList();
        if (shipped.size() == having.size() && place.qualifier().isEmpty()) {
            return shipped;
        }
        List<Owned<Pack>> best = Directory.choose(having, place.qualifier(), Owner.NOBODY);
        if (best.isEmpty()
                || !place.qualifier().isEmpty()
                || best.get(0).owner().rank() == Rank.GAME) {
            return best.stream().limit(1).toList();
        }
        boolean replacing = ships(AssetPath.stem(path));
        List<Owned<Pack>> addOns = addOnsWith(AssetPath.stem(path), !replacing);
        boolean theirs = addOns.stream().anyMatch(having::contains);
        return theirs && (addOns.size() == 1 || !replacing) ? addOns : shipped;
    }

    /** The add-ons whose asset a bare name may mean. None does if the game has one of that name. */
    private List<Owned<Pack>> addOnsWith(String stem, boolean evenIfOff) {
        List<Owned<Pack>> strangers = packs(pack -> !isShipped(pack)
                && !isMod(pack)
                && pack.value().hasStem(stem)
                && (evenIfOff || pack.owner().running()));
        List<Owned<Pack>> best = Directory.choose(strangers, "", Owner.NOBODY);
        return best.isEmpty() || best.get(0).owner().rank() == Rank.GAME || own.hasStem(stem) ? List.of() : best;
    }

    private List<Owned<Pack>> packs(Predicate<Owned<Pack>> test) {
        return packs.stream().filter(test).toList();
    }

    private static boolean isShipped(Owned<Pack> pack) {
        return pack.owner().rank() == Rank.SHIPPED;
    }

    /** Whether Hotcart has an asset of this name, in any form. */
    private boolean ships(String stem) {
        return packs.stream().anyMatch(pack -> isShipped(pack) && pack.value().hasStem(stem));
    }

    List<String> list(String folder, String asker) {
        AssetPath place = AssetPath.of(folder);
        String prefix = place.path().isEmpty() ? "" : place.path() + "/";
        Predicate<String> inside =
                path -> path.startsWith(prefix) && path.indexOf('/', prefix.length()) < 0 && !Patches.isOne(path);
        if (!place.qualifier().isEmpty()) {
            return Directory.choose(
                            packs(pack -> pack.value().files().keySet().stream().anyMatch(inside)),
                            place.qualifier(),
                            asker)
                    .stream()
                    .flatMap(pack -> pack.value().files().keySet().stream()
                            .filter(inside)
                            .map(path -> Qualified.of(pack.name(), path)))
                    .sorted()
                    .toList();
        }
        Stream<String> packed = packs.stream()
                .flatMap(pack -> pack.value().files().keySet().stream()
                        .filter(inside)
                        .map(path -> isFoundBare(pack, path, asker) ? path : AssetPath.qualifyFile(pack.name(), path)));
        return Stream.concat(own.startingWith(prefix).stream().filter(inside), packed)
                .distinct()
                .sorted()
                .toList();
    }

    private boolean isFoundBare(Owned<Pack> pack, String path, String asker) {
        if (isMod(pack)) {
            return pack.name().equals(asker)
                    || mods.top(path)
                            .filter(top -> top.name().equals(pack.name()))
                            .isPresent();
        }
        return pack.owner().rank() != Rank.ADD_ON
                || pack.name().equals(asker)
                || holders(new AssetPath("", path)).equals(List.of(pack));
    }

    /** An asset's name, qualified if the add-on has one of that name in the folder. Asking again allocates nothing. */
    public String qualify(String addOn, String folder, String name) {
        String known = qualified.get(addOn, folder, name);
        return known != null
                ? known
                : qualified.put(
                        addOn, folder, name, has(addOn, folder + "/" + name) ? Qualified.of(addOn, name) : name);
    }

    private boolean has(String addOn, String stem) {
        return packs.stream()
                .anyMatch(pack -> pack.name().equals(addOn) && pack.value().hasStem(stem));
    }

    /** A qualified name without its qualifier, if that means the same to the asker. Asking again allocates nothing. */
    public String shorten(String asker, String folder, String name) {
        String known = shortened.get(asker, folder, name);
        return known != null
                ? known
                : shortened.put(
                        asker, folder, name, isUnderstoodBare(asker, folder, name) ? Qualified.bare(name) : name);
    }

    private boolean isUnderstoodBare(String asker, String folder, String name) {
        String bundle = Qualified.qualifier(name);
        String stem = folder + "/" + Qualified.bare(name);
        return has(bundle, stem)
                && (bundle.equals(asker)
                        || (packs(pack -> pack.value().hasStem(stem)).size() == 1 && !own.hasStem(stem)));
    }

    /** Every file of the game's or of a running add-on's that hides a bundle's, in the order of their paths. */
    public List<Replacement> replacements() {
        List<Replacement> found = new ArrayList<>();
        for (Owned<Pack> pack : packs) {
            Set<String> replaced = new HashSet<>();
            for (String path : pack.value().files().keySet()) {
                replacer(pack, path).ifPresent(by -> {
                    found.add(new Replacement(path, by, pack.name()));
                    replaced.add(AssetPath.stem(path));
                });
            }
            for (String path : new TreeSet<>(pack.value().files().keySet())) {
                if (isShipped(pack) && replaced.add(AssetPath.stem(path))) {
                    replacerInAnotherForm(AssetPath.stem(path))
                            .ifPresent(by -> found.add(new Replacement(path, by, pack.name())));
                }
            }
        }
        found.sort(Comparator.comparing(Replacement::path));
        return found;
    }

    private Optional<String> replacer(Owned<Pack> pack, String path) {
        if (own.find((isShipped(pack) ? "" : OVERRIDES + pack.name() + "/") + path)
                .isPresent()) {
            return Optional.of(Owner.GAME);
        }
        return holders(new AssetPath("", path)).stream()
                .filter(holder -> isShipped(pack) && !isShipped(holder))
                .map(holder -> holder.owner().rank() == Rank.GAME ? Owner.GAME : holder.name())
                .findFirst();
    }

    /** Who has a shipped asset with another ending, as {@code hero.aseprite} is for {@code hero.json}. */
    private Optional<String> replacerInAnotherForm(String stem) {
        if (own.hasStem(stem)
                || !packs(pack ->
                                pack.owner().rank() == Rank.GAME && pack.value().hasStem(stem))
                        .isEmpty()) {
            return Optional.of(Owner.GAME);
        }
        List<Owned<Pack>> addOns = addOnsWith(stem, false);
        return addOns.size() == 1 ? Optional.of(addOns.get(0).name()) : Optional.empty();
    }

    /** The assets of others that a mod replaces or patches, or would if it ran, by their paths without endings. */
    public List<String> replacedBy(String mod, Pack files) {
        Set<String> games = own.startingWith("").stream().map(AssetPath::stem).collect(Collectors.toSet());
        return files.files().keySet().stream()
                .map(path -> AssetPath.stem(Patches.isOne(path) ? AssetPath.stem(path) : path))
                .distinct()
                .filter(stem -> games.contains(stem)
                        || packs.stream()
                                .anyMatch(pack ->
                                        !pack.name().equals(mod) && pack.value().hasStem(stem)))
                .sorted()
                .toList();
    }

    /** A sentence for each shipped asset that several add-ons would replace. */
    public List<String> conflicts() {
        List<Owned<Pack>> addOns =
                packs(pack -> pack.owner().rank() == Rank.ADD_ON && pack.owner().running());
        List<String> conflicts = new ArrayList<>();
        Set<String> stems = new TreeSet<>();
        addOns.forEach(pack -> pack.value().files().keySet().stream()
                .filter(path -> addOns.size() > 1 && ships(AssetPath.stem(path)))
                .forEach(path -> stems.add(AssetPath.stem(path))));
        for (String stem : stems) {
            List<String> rivals =
                    addOnsWith(stem, false).stream().map(Owned::name).toList();
            if (rivals.size() > 1) {
                conflicts.add(String.join(" and ", rivals) + " each replace the shipped asset " + stem
                        + ", so it stays, and each uses its own; to choose one, copy it into the game's assets");
            }
        }
        return conflicts;
    }
}
