package dev.hotcart.cli.repository;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Compares what two jars hold, and passes over what only tells which tool packed them. */
final class JarContent {
    /** The last is compared through the bundle's name, for which it has a default. */
    private static final Set<String> OF_THE_TOOL = Set.of(
            "Created-By", "Build-Jdk", "Build-Jdk-Spec", "Bnd-LastModified", "Tool", "Private-Package", "Hotcart-Name");

    /** Maven fills these in from the pom. They count where both jars have them. */
    private static final Set<String> OF_THE_POM =
            Set.of("Bundle-Name", "Bundle-DocURL", "Bundle-License", "Bundle-Developers", "Bundle-SCM");

    private JarContent() {}

    /** The first file or header in which they differ. */
    static Optional<String> difference(BundleJar first, BundleJar second) {
        Map<String, String> ours = headers(first);
        Map<String, String> theirs = headers(second);
        for (String name : OF_THE_POM) {
            if (!ours.containsKey(name) || !theirs.containsKey(name)) {
                ours.remove(name);
                theirs.remove(name);
            }
        }
        return difference(files(first), files(second))
                .or(() -> difference(ours, theirs).map(name -> "the header " + name));
    }

    private static Optional<String> difference(Map<String, String> first, Map<String, String> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .sorted()
                .filter(name -> !Objects.equals(first.get(name), second.get(name)))
                .findFirst();
    }

    private static Map<String, String> headers(BundleJar jar) {
        Map<String, String> headers = new TreeMap<>();
        jar.manifest()
                .getMainAttributes()
                .forEach((name, value) ->
                        headers.put(name.toString(), value.toString().strip().replaceAll("\\s+", " ")));
        headers.keySet().removeAll(OF_THE_TOOL);
        headers.remove("Bundle-Name", jar.symbolicName());
        headers.put("Hotcart-Name", jar.name());
        return headers;
    }

    private static Map<String, String> files(BundleJar jar) {
        Map<String, String> digests = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar.bytes()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = zip.readAllBytes();
                if (!entry.isDirectory() && !isOfTheTool(entry.getName(), bytes)) {
                    digests.put(entry.getName(), Canonical.checksum(bytes));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return digests;
    }

    /** Maven makes up an empty class for a {@code package-info.java} with no annotation. */
    private static boolean isOfTheTool(String name, byte[] bytes) {
        return name.equals(JarFile.MANIFEST_NAME)
                || name.startsWith("META-INF/maven/")
                || (name.endsWith("package-info.class") && !new String(bytes, ISO_8859_1).contains("Annotations"));
    }
}
