package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.level.FileAsset;
import dev.hotcart.player.Home;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Hotcart's own Maven artifacts, which are in no public repository, so that each project carries them. */
final class Sdk {
    /** Where a project keeps them. The template's pom names it too. */
    private static final String REPOSITORY = ".mvn/repository/dev/hotcart";

    private static final String DEPENDENCY = """
                <dependency>
                  <groupId>dev.hotcart</groupId>
                  <artifactId>%s</artifactId>
                  <version>${hotcart.version}</version>
                  <scope>%s</scope>
                </dependency>
            """;

    private final Path folder = Home.folder().resolve("sdk");
    private final String version =
            requireNonNull(Pom.read(Home.filesIn(folder, ".pom").get(0)).get("project.version"));

    String version() {
        return version;
    }

    /** A pom's entries for the contracts, to compile against, and for the other shipped bundles, to test with. */
    String dependencies() {
        return Home.shippedBundles().stream()
                .map(jar -> DEPENDENCY.formatted(
                        jar.getFileName().toString().replaceFirst("\\.jar$", ""),
                        Dependency.of(jar).exported().isEmpty() ? "test" : "provided"))
                .collect(Collectors.joining())
                .stripTrailing();
    }

    /** The files of a Maven repository, by their paths in a project. */
    Map<String, byte[]> repository() {
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : Home.filesIn(folder, "")) {
            String name = file.getFileName().toString();
            int end = name.indexOf("-" + version);
            if (end > 0) {
                String path = String.join("/", REPOSITORY, name.substring(0, end), version, name);
                byte[] bytes = new FileAsset(file).bytes();
                files.put(path, bytes);
                files.put(path + ".sha1", checksum(bytes));
            }
        }
        return files;
    }

    private static byte[] checksum(byte[] bytes) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-1").digest(bytes))
                    .getBytes(UTF_8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
