package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A file on disk, of at most 64 MiB.
 *
 * @param path made absolute and normalised
 */
public record FileAsset(Path path) implements Asset {
    private static final List<BiConsumer<FileAsset, FileAsset>> OBSERVERS = new CopyOnWriteArrayList<>();

    public FileAsset {
        path = path.toAbsolutePath().normalize();
    }

    /** Tells of each file that names another, and of that other, until the result is run. It need not exist. */
    public static Runnable observeReferences(BiConsumer<FileAsset, FileAsset> observer) {
        OBSERVERS.add(observer);
        return () -> OBSERVERS.remove(observer);
    }

    @Override
    public String name() {
        return path.toString().replace(File.separatorChar, '/');
    }

    @Override
    public boolean exists() {
        return Files.isRegularFile(path);
    }

    @Override
    public byte[] bytes() {
        if (Files.isDirectory(path)) {
            throw problem("this is a folder, not a file");
        }
        if (Files.exists(path) && !exists()) {
            throw problem("this is a device or a pipe, not a file");
        }
        try {
            Limit.FILE_BYTES.check(Files.size(path), this::problem);
            return Files.readAllBytes(path);
        } catch (NoSuchFileException e) {
            throw problem("no such file");
        } catch (AccessDeniedException e) {
            throw problem("no permission to read this file");
        } catch (IOException e) {
            throw new Problem(name() + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /** Takes either kind of slash, and finds an accented name whichever way the disk composes its letters. */
    @Override
    public Asset sibling(String written) {
        try {
            Path steps = path.getFileSystem().getPath(written.replace('\\', '/'));
            Path found = steps.getRoot() != null ? path.resolve(steps.getRoot()) : folder();
            for (Path step : steps) {
                found = child(found, step.toString());
            }
            FileAsset named = new FileAsset(found);
            OBSERVERS.forEach(observer -> observer.accept(this, named));
            return named;
        } catch (InvalidPathException e) {
            throw problem("\"" + written + "\" cannot be a file's name on this system: " + e.getReason());
        }
    }

    @Override
    public List<String> siblingNames() {
        try (Stream<Path> files = Files.list(folder())) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new Problem(name() + ": its folder cannot be listed: " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return name();
    }

    private Path folder() {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    private static Path child(Path folder, String name) {
        Path asWritten = folder.resolve(name).normalize();
        if (name.chars().allMatch(letter -> letter < 0x80) || Files.exists(asWritten)) {
            return asWritten;
        }
        return Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD)
                .map(form -> folder.resolve(Normalizer.normalize(name, form)))
                .filter(Files::exists)
                .findFirst()
                .orElse(asWritten);
    }

    private Problem problem(String cause) {
        return new Problem(name() + ": " + cause);
    }
}
