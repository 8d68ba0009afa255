package dev.hotcart.cli.project;

import dev.hotcart.runtime.asset.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * The classes of some jars, in memory. Given the files, a warm compiler would hold them open, and Windows lets nobody
 * replace or delete an open jar.
 */
final class JarClasses {
    /** By folder, and then by path in a jar. Where two jars have a class, the earlier one's counts. */
    private final Map<String, Map<String, byte[]>> folders = new HashMap<>();

    JarClasses(List<Dependency> jars, int release) {
        Runtime.Version version = Runtime.Version.parse(String.valueOf(release));
        for (Dependency dependency : jars) {
            try {
                read(dependency.jar(), version);
            } catch (IOException e) {
                throw Disk.problem(dependency.jar(), "read", e);
            }
        }
    }

    private void read(Path file, Runtime.Version version) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), false, ZipFile.OPEN_READ, version)) {
            for (JarEntry entry : jar.versionedStream().toList()) {
                String path = entry.getName();
                if (path.endsWith(".class") && !path.endsWith("module-info.class")) {
                    folders.computeIfAbsent(path.substring(0, path.lastIndexOf('/') + 1), folder -> new TreeMap<>())
                            .putIfAbsent(path, jar.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    /** The class files directly in a folder, whose name is empty or ends with a slash. */
    Map<String, byte[]> in(String folder) {
        return folders.getOrDefault(folder, Map.of());
    }
}
