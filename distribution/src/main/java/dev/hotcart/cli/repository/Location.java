package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Where a repository is: a folder, or a folder's address on a web server. Its URI ends with a slash. */
record Location(URI root) {
    static final String INDEX = "index.xml";

    /** The most that an index or a jar may weigh, in bytes. */
    private static final int LARGEST = 64 << 20;

    private static final int PATIENCE_MILLIS = 20_000;

    /** Reads a folder or a URL, with or without the index's own name at its end. */
    static Location of(String typed, Path base) {
        String text = typed.strip().replaceFirst("(^|[/\\\\])index\\.xml$", "$1");
        if (!text.matches("(?is)(https?|file):.*")) {
            return withSlash(Disk.resolve(base, text).toUri());
        }
        try {
            URI uri = new URI(text.replace(" ", "%20")).normalize();
            return withSlash(
                    uri.getScheme().equalsIgnoreCase("file") ? Path.of(uri).toUri() : uri.parseServerAuthority());
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw new Problem(
                    typed + " is not a valid URL (" + e.getMessage() + "); name a folder or an http(s) URL", e);
        }
    }

    private static Location withSlash(URI uri) {
        return new Location(URI.create(uri.toASCIIString().replaceFirst("/*$", "/")));
    }

    boolean isFolder() {
        return root.getScheme().equals("file");
    }

    URI index() {
        return root.resolve(INDEX);
    }

    boolean holds(URI file) {
        return !root.relativize(file).isAbsolute() && !file.getPath().matches("(?s).*[/\\\\]\\.\\.([/\\\\].*)?");
    }

    /** As a lock file in that folder keeps it. */
    String from(Path folder) {
        return isFolder() ? Disk.relative(folder, Path.of(root)) : root.toString();
    }

    /** Reads a file whole, and tells how many bytes have come so far. */
    byte[] fetch(URI file, LongConsumer progress) {
        if (isFolder()) {
            byte[] bytes = new FileAsset(Path.of(file)).bytes();
            progress.accept(bytes.length);
            return bytes;
        }
        try {
            return download(file, progress);
        } catch (IOException | IllegalArgumentException e) {
            String cause = e instanceof UnknownHostException ? "the host is unknown" : e.getMessage();
            throw new Problem(file + " cannot be downloaded: " + cause + "; check the address, and try again", e);
        }
    }

    private static byte[] download(URI file, LongConsumer progress) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) file.toURL().openConnection();
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
            throw new IOException("the server answered with the status " + connection.getResponseCode());
        }
        long promised = connection.getContentLengthLong();
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = connection.getInputStream()) {
            for (int count = 0; count >= 0; count = in.read(buffer)) {
                content.write(buffer, 0, count);
                if (Math.max(promised, content.size()) > LARGEST) {
                    throw new Problem(file + " is larger than " + (LARGEST >> 20) + " MB, the limit for a download");
                }
                progress.accept(content.size());
            }
        }
        if (content.size() < promised) {
            throw new IOException("it broke off after " + content.size() + " of " + promised + " bytes");
        }
        return content.toByteArray();
    }

    @Override
    public String toString() {
        return isFolder() ? Path.of(root).toString() : root.toString();
    }
}
