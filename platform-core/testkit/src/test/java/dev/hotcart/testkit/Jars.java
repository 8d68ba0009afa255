package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Damages jars in the ways that builds and copies do. */
final class Jars {
    private Jars() {}

    /** Rewrites the entries whose names end in a way. A null result removes one. */
    static Path rewrite(Path jar, String ending, UnaryOperator<byte[]> change) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                byte[] content = in.getInputStream(entry).readAllBytes();
                byte[] changed = entry.getName().endsWith(ending) ? change.apply(content) : content;
                if (changed != null) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    out.write(changed);
                }
            }
        }
        return Files.write(jar, bytes.toByteArray());
    }

    static Path replaceInManifest(Path jar, String text, String replacement) throws IOException {
        return rewrite(
                jar,
                "MANIFEST.MF",
                manifest -> new String(manifest, UTF_8)
                        .replace("\r\n ", "")
                        .replace(text, replacement)
                        .getBytes(UTF_8));
    }

    static Path cutTo(Path jar, double share) throws IOException {
        byte[] bytes = Files.readAllBytes(jar);
        return Files.write(jar, Arrays.copyOf(bytes, (int) (bytes.length * share)));
    }
}
