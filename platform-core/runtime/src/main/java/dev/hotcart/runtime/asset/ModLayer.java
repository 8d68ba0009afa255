package dev.hotcart.runtime.asset;

import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Rank;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The assets of the running mods. They lie over all others, and a later mod's lie over an earlier one's. */
final class ModLayer {
    static final ModLayer NONE = new ModLayer(List.of());

    private final List<Owned<Pack>> mods;
    private final Set<String> folders;

    ModLayer(List<Owned<Pack>> packs) {
        this.mods = packs.stream()
                .filter(pack -> pack.owner().rank() == Rank.MOD && pack.owner().running())
                .toList();
        this.folders = mods.stream()
                .flatMap(pack -> pack.value().files().keySet().stream())
                .map(ModLayer::folderOf)
                .collect(Collectors.toSet());
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** In the order that they load. */
    List<Owned<Pack>> packs() {
        return mods;
    }

    /** The mod whose file a bare path means. */
    Optional<Owned<Pack>> top(String path) {
        return mods.stream().filter(pack -> pack.value().has(path)).reduce((lower, upper) -> upper);
    }

    /** How many mods lie over one. */
    int depthOf(String mod) {
        return mods.size() - 1 - mods.stream().map(Owned::name).toList().indexOf(mod);
    }

    /** Whether a file of settings may name something that a mod has, or be patched by one. */
    boolean touches(String path) {
        return folders.contains(folderOf(path)) && (path.endsWith(".toml") || path.endsWith(".json"));
    }
}
