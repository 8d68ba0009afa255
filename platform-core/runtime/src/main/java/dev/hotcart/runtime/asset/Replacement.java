package dev.hotcart.runtime.asset;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a draft, {@code .NAME.PID.part}, beside a file, and then renames it over the file. */
final class Replacement {
    private static final Logger LOG = LoggerFactory.getLogger(Replacement.class);

    /** Windows refuses a rename while a virus scanner or an indexer has either file open. This waits up to 0.9 s. */
    private static final int RENAME_ATTEMPTS = 10;

    private static final long WAIT_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int MOST_LINKS = 40;

    @FunctionalInterface
    interface Rename {
        void move(Path from, Path to) throws IOException;
    }

    private Replacement() {}

    static void write(Path named, byte[] content, Rename rename) throws IOException {
        Path file = target(named);
        boolean exists = Files.exists(file);
        if (Files.exists(named) && !Files.isRegularFile(named)) {
            String what = Files.isDirectory(named) ? "a folder" : "a device or a pipe";
            throw new Problem(named + ": it is " + what + "; name a file");
        }
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = file.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        clearLeftovers(file);
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            if (exists) {
                // The copy brings the permissions, the owner and the extended attributes.
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(draft, content, CREATE, TRUNCATE_EXISTING, SYNC);
            if (exists && hasOtherNames(file)) {
                // A rename would part it from them. The draft has shown that there is room.
                Files.delete(draft);
                Files.write(file, content, TRUNCATE_EXISTING, SYNC);
            } else {
                renamePatiently(draft, file, rename);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Where a symbolic link leads, even if nothing is there yet. */
    private static Path target(Path named) throws IOException {
        Path file = named.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(named.toString(), null, "its links lead in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static boolean hasOtherNames(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                && (Integer) Files.getAttribute(file, "unix:nlink") > 1;
    }

    /** Deletes the file's drafts whose processes have ended. */
    private static void clearLeftovers(Path file) throws IOException {
        Pattern draft = Pattern.compile(Pattern.quote("." + file.getFileName() + ".") + "(\\d{1,18})\\.part");
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(file.resolveSibling(""), ".*.part")) {
            for (Path sibling : siblings) {
                Matcher name = draft.matcher(String.valueOf(sibling.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    discard(sibling);
                }
            }
        }
    }

    /** A leftover that cannot be deleted is no reason to lose the write. */
    private static void discard(Path leftover) {
        try {
            Files.deleteIfExists(leftover);
        } catch (IOException e) {
            LOG.debug("{} cannot be deleted", leftover, e);
        }
    }

    private static void renamePatiently(Path draft, Path file, Rename rename) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                rename.move(draft, file);
                return;
            } catch (FileSystemException refused) {
                if (attempt == RENAME_ATTEMPTS) {
                    throw refused;
                }
                LockSupport.parkNanos(attempt * WAIT_STEP_NANOS);
            }
        }
    }
}
