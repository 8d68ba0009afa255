package dev.hotcart.runtime.asset;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The assets inside one jar. */
public final class Pack {
    private final String digest;
    private final Map<String, byte[]> files;
    private final Set<String> stems;

    /** @param digest of the files, so that a swap which changes only code keeps every cache */
    public Pack(String digest, Map<String, byte[]> files) {
        this.digest = digest;
        this.files = files;
        this.stems = files.keySet().stream().map(AssetPath::stem).collect(Collectors.toSet());
    }

    String digest() {
        return digest;
    }

    public Map<String, byte[]> files() {
        return files;
    }

    boolean has(String path) {
        return files.containsKey(path);
    }

    boolean hasStem(String stem) {
        return stems.contains(stem);
    }
}
