package dev.hotcart.cli.project;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Processor;
import dev.hotcart.api.Problem;
import dev.hotcart.bnd.Provided;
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
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipException;

/**
 * A jar that a project is compiled against. Two are equal for as long as the file is unchanged.
 *
 * @param bundle the name by which another jar replaces it, or empty if it is no OSGi bundle
 * @param ofHotcart whether it is an add-on or a shipped bundle, and no library
 * @param hidden the packages that a bundle keeps to itself
 */
record Dependency(Path jar, String stamp, String bundle, boolean ofHotcart, Set<String> exported, Set<String> hidden) {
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
            String symbolicName = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
            boolean ofHotcart = Provided.isHotcartBundle(headers);
            if (symbolicName == null && !ofHotcart) {
                return new Dependency(file, stamp, "", false, Set.of(), Set.of());
            }
            String name = ofHotcart
                    ? BundleJar.read(file).name()
                    : String.valueOf(symbolicName).replaceFirst("\\s*;.*", "");
            Set<String> exported = new Parameters(headers.getValue(Constants.EXPORT_PACKAGE))
                    .keySet().stream().map(Processor::removeDuplicateMarker).collect(Collectors.toSet());
            Set<String> hidden = jar.stream()
                    .map(JarEntry::getName)
                    .filter(path -> path.endsWith(".class") && !path.endsWith("-info.class"))
                    .map(path -> path.substring(0, Math.max(0, path.lastIndexOf('/')))
                            .replace('/', '.'))
                    .filter(each -> !exported.contains(each))
                    .collect(Collectors.toSet());
            return new Dependency(file, stamp, name, ofHotcart, exported, hidden);
        }
    }

    boolean isBundle() {
        return !bundle.isEmpty();
    }
}
