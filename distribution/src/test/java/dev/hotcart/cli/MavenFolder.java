package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Maven repository of tiny libraries, all of version 1.0. Each has the one method {@code GROUP.Value.get()}. */
record MavenFolder(Path root, Path scratch) {
    /** A pom's entries, each given as {@code group:artifact:scope}. */
    static String dependencies(String... entries) {
        return Stream.of(entries)
                .map(entry -> ("<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>1.0</version>"
                                + "<scope>%s</scope></dependency>")
                        .formatted((Object[]) entry.split(":")))
                .collect(Collectors.joining());
    }

    Path library(String group, String artifact, String body, String... needs) throws IOException {
        return publish(group, artifact, body, "Manifest-Version: 1.0\n", needs);
    }

    /** A library with OSGi's headers, which knows nothing of Hotcart. */
    Path bundle(String group, String artifact, String body) throws IOException {
        return publish(group, artifact, body, """
                Bundle-ManifestVersion: 2
                Bundle-SymbolicName: example.%s
                Bundle-Version: 1.0.0
                Export-Package: %s;version=1.0.0
                """.formatted(artifact, group));
    }

    private Path publish(String group, String artifact, String body, String manifest, String... needs)
            throws IOException {
        Path source = scratch.resolve("Value.java");
        Disk.write(
                source,
                "package %s; public class Value { static int count; public static int get() { %s } }"
                        .formatted(group, body)
                        .getBytes(UTF_8));
        Path headers = Files.writeString(scratch.resolve("headers.txt"), manifest);
        Path jar = Files.createDirectories(root.resolve(group + "/" + artifact + "/1.0"))
                .resolve(artifact + "-1.0.jar");
        String classes = scratch.toString();
        tool("javac", "--release", "17", "-cp", classes, "-d", classes, source.toString());
        tool("jar", "cfm", jar.toString(), headers.toString(), "-C", classes, group);
        Path pom = Files.writeString(
                jar.resolveSibling(artifact + "-1.0.pom"), """
                <project><modelVersion>4.0.0</modelVersion><groupId>%s</groupId><artifactId>%s</artifactId>
                <version>1.0</version><dependencies>%s</dependencies></project>
                """.formatted(group, artifact, dependencies(needs)));
        for (Path file : List.of(jar, pom)) {
            Files.writeString(Path.of(file + ".sha1"), sha1(Files.readAllBytes(file)));
        }
        return jar;
    }

    private static String sha1(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
