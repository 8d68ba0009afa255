package dev.hotcart.runtime.asset;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The assets inside one jar. */
public final class Pack {
    private final String digest;
    private final Map<String, byte[]> files;
    private final Set<String> stems;
    private final @Nullable Path jar;

    /** Assets that are in no file. */
    public Pack(String digest, Map<String, byte[]> files) {
        this(digest, files, null);
    }

    /** @param digest of the files, so that a swap which changes only code keeps every cache */
    public Pack(String digest, Map<String, byte[]> files, @Nullable Path jar) {
        this.jar = jar;
        this.digest = digest;
        this.files = files;
        this.stems = files.keySet().stream().map(AssetPath::stem).collect(Collectors.toSet());
    }

    @Nullable
    Path jar() {
        return jar;
    }

    String digest() {
        return digest;
    }

    public Map<String, byte[]> files() {
        return files;
    }

    /** The names of its TOML files directly in a folder. */
    public List<String> names(String folder) {
        return names(files.keySet(), folder);
    }

    static List<String> names(Collection<String> paths, String folder) {
        return paths.stream()
                .filter(path -> path.startsWith(folder + "/") && path.endsWith(".toml") && !Patches.isOne(path))
                .map(path -> AssetPath.stem(path).substring(folder.length() + 1))
                .filter(name -> !name.contains("/") && !name.startsWith(".") && !name.isEmpty())
                .sorted()
                .toList();
    }

    boolean has(String path) {
        return files.containsKey(path);
    }

    boolean hasStem(String stem) {
        return stems.contains(stem);
    }
}
