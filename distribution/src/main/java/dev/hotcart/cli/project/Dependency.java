package dev.hotcart.cli.project;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipException;

/**
 * A jar that a project is compiled against. Two are equal for as long as the file is unchanged.
 *
 * @param bundle its short name if it is a Hotcart bundle, and empty if it is a library
 * @param hidden the packages that a bundle keeps to itself
 */
record Dependency(Path jar, String stamp, String bundle, Set<String> exported, Set<String> hidden) {
    private static final Map<Path, Dependency> KNOWN = new ConcurrentHashMap<>();

    static Dependency of(Path jar) {
        try {
            String stamp = Files.size(jar) + " " + Files.getLastModifiedTime(jar);
            Dependency known = KNOWN.get(jar);
            if (known == null || !known.stamp.equals(stamp)) {
                known = read(jar, stamp);
                KNOWN.put(jar, known);
            }
            return known;
        } catch (ZipException e) {
            throw new Problem(jar + ": the jar is truncated or damaged; build or copy it again", e);
        } catch (IOException e) {
            throw Disk.problem(jar, "read", e);
        }
    }

    private static Dependency read(Path file, String stamp) throws IOException {
        try (JarFile jar = new JarFile(file.toFile())) {
            Attributes headers = Objects.requireNonNullElse(jar.getManifest(), new Manifest())
                    .getMainAttributes();
            if (headers.getValue("Hotcart-Name") == null
                    && !String.valueOf(headers.getValue("Import-Package")).contains(Cartridge.class.getPackageName())) {
                return new Dependency(file, stamp, "", Set.of(), Set.of());
            }
            BundleJar bundle = BundleJar.read(file);
            Set<String> hidden = bundle.classes().stream()
                    .map(name -> name.substring(0, Math.max(0, name.lastIndexOf('.'))))
                    .filter(name -> !bundle.exports().contains(name))
                    .collect(Collectors.toSet());
            return new Dependency(file, stamp, bundle.name(), bundle.exports(), hidden);
        }
    }

    boolean isBundle() {
        return !bundle.isEmpty();
    }
}
