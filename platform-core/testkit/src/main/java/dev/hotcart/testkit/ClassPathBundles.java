package dev.hotcart.testkit;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Cartridge;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the Hotcart bundles on the class path. One that is still a folder of classes, as in a build, is made a jar. */
final class ClassPathBundles {
    private static @Nullable List<Path> found;

    private ClassPathBundles() {}

    /** The class path. Surefire hides the real one behind a single jar, and gives it in a property. */
    private static List<Path> entries() {
        String path = System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
        return Stream.of(path.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    static synchronized List<Path> find() {
        if (found == null) {
            try {
                List<Path> jars = new ArrayList<>();
                for (Path entry : entries()) {
                    if (isBundle(entry)) {
                        jars.add(Files.isDirectory(entry) ? pack(entry) : entry);
                    }
                }
                found = List.copyOf(jars);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    private static boolean isBundle(Path entry) throws IOException {
        Manifest manifest = manifest(entry);
        if (manifest == null) {
            return false;
        }
        Attributes headers = manifest.getMainAttributes();
        return headers.getValue("Hotcart-Name") != null
                || String.valueOf(headers.getValue("Provide-Capability")).contains(Cartridge.class.getName());
    }

    private static @Nullable Manifest manifest(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            Path file = entry.resolve(JarFile.MANIFEST_NAME);
            return Files.exists(file) ? new Manifest(new ByteArrayInputStream(Files.readAllBytes(file))) : null;
        }
        if (!entry.toString().endsWith(".jar")) {
            return null;
        }
        try (JarFile jar = new JarFile(entry.toFile())) {
            return jar.getManifest();
        }
    }

    private static Path pack(Path classes) throws IOException {
        Path jar = Files.createTempFile("hotcart-bundle-", ".jar");
        jar.toFile().deleteOnExit();
        Manifest manifest = requireNonNull(manifest(classes));
        if (BundleJar.isBuiltInAGame(classes)) {
            manifest.getMainAttributes().putIfAbsent(new Attributes.Name(BundleJar.GAME_HEADER), "true");
        }
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = Disk.relative(classes, file);
                if (!name.equals(JarFile.MANIFEST_NAME)) {
                    out.putNextEntry(new JarEntry(name));
                    Files.copy(file, out);
                }
            }
        }
        return jar;
    }
}
