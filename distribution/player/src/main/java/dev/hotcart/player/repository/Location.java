package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Where a repository is: a folder, or a folder's address on a web server. Its URI ends with a slash. */
public record Location(URI root, String indexName) {
    public static final String INDEX = "index.xml";

    /** Reads a folder or a URL, with or without the index's own name at its end. */
    public static Location of(String typed, Path base) {
        String text = typed.strip().replaceFirst("(^|[/\\\\])index\\.xml(\\.gz)?$", "$1");
        String index = text.equals(typed.strip()) ? INDEX : typed.strip().substring(text.length());
        if (!text.matches("(?is)(https?|file):.*")) {
            return withSlash(Disk.resolve(base, text).toUri(), index);
        }
        try {
            URI uri = new URI(text.replace(" ", "%20")).normalize();
            return withSlash(
                    uri.getScheme().equalsIgnoreCase("file") ? Path.of(uri).toUri() : uri.parseServerAuthority(),
                    index);
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw new Problem(
                    typed + " is not a valid URL (" + e.getMessage() + "); name a folder or an http(s) URL", e);
        }
    }

    private static Location withSlash(URI uri, String index) {
        return new Location(URI.create(uri.toASCIIString().replaceFirst("/*$", "/")), index);
    }

    public boolean isFolder() {
        return root.getScheme().equals("file");
    }

    public URI index() {
        return root.resolve(indexName);
    }

    public boolean holds(URI file) {
        return !root.relativize(file).isAbsolute() && !file.getPath().matches("(?s).*[/\\\\]\\.\\.([/\\\\].*)?");
    }

    /** The shortest address that means it. */
    private URI named() {
        return indexName.equals(INDEX) ? root : index();
    }

    /** As a lock file in that folder keeps it. */
    public String from(Path folder) {
        return isFolder() ? Disk.relative(folder, Path.of(named())) : named().toString();
    }

    /** Reads a file whole, and tells how many bytes have come so far. */
    byte[] fetch(URI file, LongConsumer progress) {
        if (isFolder()) {
            byte[] bytes = new FileAsset(Path.of(file)).bytes();
            progress.accept(bytes.length);
            return bytes;
        }
        return Download.of(file, progress);
    }

    @Override
    public String toString() {
        return isFolder() ? Path.of(named()).toString() : named().toString();
    }
}
