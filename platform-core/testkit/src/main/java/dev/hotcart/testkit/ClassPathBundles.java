package dev.hotcart.testkit;

import static java.util.Objects.requireNonNull;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Constants;
import dev.hotcart.api.Cartridge;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Host;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
                addSharedLibraries(jars);
                found = List.copyOf(jars);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    /** Adds the plain OSGi libraries that the bundles cannot do without, and those that these cannot. */
    private static void addSharedLibraries(List<Path> jars) throws IOException {
        Set<String> offered = new HashSet<>(new Parameters(Host.EXPORTS).keySet());
        ModuleLayer.boot().modules().forEach(module -> offered.addAll(module.getPackages()));
        for (Path jar : jars) {
            offered.addAll(packages(jar, Constants.EXPORT_PACKAGE).keySet());
        }
        for (int next = 0; next < jars.size(); next++) {
            for (var wanted : packages(jars.get(next), Constants.IMPORT_PACKAGE).entrySet()) {
                if (!"optional".equals(wanted.getValue().get(Constants.RESOLUTION_DIRECTIVE))
                        && !offered.contains(wanted.getKey())) {
                    addExporter(wanted.getKey(), jars, offered);
                }
            }
        }
    }

    private static void addExporter(String wanted, List<Path> jars, Set<String> offered) throws IOException {
        for (Path entry : entries()) {
            Set<String> exported = packages(entry, Constants.EXPORT_PACKAGE).keySet();
            if (exported.contains(wanted)) {
                jars.add(Files.isDirectory(entry) ? pack(entry) : entry);
                offered.addAll(exported);
                return;
            }
        }
    }

    private static Parameters packages(Path entry, String header) throws IOException {
        Manifest manifest = manifest(entry);
        return manifest == null
                ? new Parameters()
                : new Parameters(manifest.getMainAttributes().getValue(header));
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
