package dev.hotcart.player.mods;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.ContentMod;
import dev.hotcart.runtime.bundle.Versions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folders that mods are in. A mod is read again only when its files have changed. */
final class ModFolders {
    private static final Logger LOG = LoggerFactory.getLogger(ModFolders.class);

    private final Path own;
    private final List<Path> all;
    private Map<Path, Known> known = Map.of();

    private record Known(List<String> stamp, ModFile mod) {}

    /** @param own the player's, whose mods come before those of the others */
    ModFolders(Path own, List<Path> others) {
        this.own = own.toAbsolutePath().normalize();
        this.all = Stream.concat(Stream.of(this.own), others.stream()).toList();
    }

    Path own() {
        return own;
    }

    /** A folder may be somebody's work, and what is beside the launcher is every user's. */
    boolean canDelete(ModFile mod) {
        return own.equals(mod.path().getParent()) && Files.isRegularFile(mod.path());
    }

    /** Where a download goes. */
    Path placeFor(String name, String version) {
        return own.resolve(name + "-" + version + ".jar");
    }

    /** One file for each name. Of several versions of a mod, it is the newest. */
    List<ModFile> scan() {
        Map<Path, Known> now = new LinkedHashMap<>();
        for (Path path : all.stream().flatMap(ModFolders::candidatesIn).toList()) {
            List<String> stamp = stamp(path);
            Known before = known.get(path);
            now.put(path, before != null && before.stamp().equals(stamp) ? before : new Known(stamp, read(path)));
        }
        known = now;
        Map<String, ModFile> mods = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        now.values().forEach(each -> add(each.mod(), mods));
        return List.copyOf(mods.values());
    }

    private static ModFile read(Path path) {
        return Files.isDirectory(path) && !ContentMod.isAt(path)
                ? ModFile.flawed(
                        path, "this folder is no mod; a mod's has a folder called assets, and no game.toml or bnd.bnd")
                : ModFile.read(path);
    }

    private static void add(ModFile mod, Map<String, ModFile> mods) {
        ModFile first = mods.putIfAbsent(mod.name(), mod);
        BundleJar ours = mod.jar();
        BundleJar theirs = first == null ? null : first.jar();
        if (first == null || ours == null || theirs == null) {
            return;
        }
        if (!ours.symbolicName().equals(theirs.symbolicName())) {
            add(
                    ModFile.flawed(
                            mod.path(),
                            "it conflicts with " + first.path().getFileName() + ", another mod that is also called "
                                    + mod.name() + "; keep one"),
                    mods);
        } else if (Versions.isOlder(
                Version.parseVersion(theirs.label().version()),
                Version.parseVersion(ours.label().version()))) {
            mods.put(mod.name(), mod);
        }
    }

    private static Stream<Path> candidatesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return Stream.empty();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files
                    .filter(file -> !String.valueOf(file.getFileName()).matches("(?s)\\..*|__MACOSX"))
                    .filter(file -> Files.isDirectory(file) || file.toString().matches("(?is).*\\.(jar|zip)"))
                    .sorted()
                    .toList()
                    .stream();
        } catch (IOException | UncheckedIOException e) {
            LOG.warn("The mods in {} cannot be listed: {}", folder, e.getMessage());
            return Stream.empty();
        }
    }

    private static List<String> stamp(Path path) {
        try {
            return (Files.isDirectory(path) ? ContentMod.filesOf(path) : List.of(path))
                    .stream()
                            .map(file -> file + " " + file.toFile().length() + " "
                                    + file.toFile().lastModified())
                            .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            // Reading it will say why.
            return List.of();
        }
    }
}
