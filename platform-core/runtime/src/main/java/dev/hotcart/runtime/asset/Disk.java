package dev.hotcart.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.stream.LongStream;

/** Reads text and writes files, with a sentence for whatever goes wrong. */
public final class Disk {
    private Disk() {}

    /** Resolves a path that a person typed, with either kind of slash. */
    public static Path resolve(Path base, String typed) {
        try {
            return base.resolve(typed.replace('\\', '/')).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new Problem("\"" + typed + "\" is not a valid path: " + e.getReason(), e);
        }
    }

    /** A file's content as UTF-8, without the mark that some editors put first. */
    public static String text(Asset file) {
        try {
            String text =
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(file.bytes())).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new Problem(file.name() + ": it is not UTF-8 text; save it again as UTF-8", e);
        }
    }

    /**
     * Replaces a file whole or not at all, even if the process is killed or the power fails. The file keeps its links
     * and its permissions.
     */
    public static void write(Path file, byte[] content) {
        try {
            Replacement.write(file, content, (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
        } catch (IOException e) {
            throw problem(file, "written", e);
        }
    }

    /** Keeps a copy of a file that cannot be used beside it, under a name that nothing has, and returns that. */
    public static Path keepDamaged(Path file) {
        Path copy = LongStream.iterate(System.currentTimeMillis(), time -> time + 1)
                .mapToObj(time -> file.resolveSibling(file.getFileName() + ".damaged-" + time))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try {
            return Files.copy(file, copy);
        } catch (IOException e) {
            throw problem(file, "copied aside", e);
        }
    }

    /** Says that a file cannot be "read", "written" or whatever the verb is, and why. */
    public static Problem problem(Path file, String verb, IOException e) {
        String reason = e.getMessage();
        if (e instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (e instanceof FileAlreadyExistsException) {
            reason = e.getMessage() + " is not a folder";
        } else if (e instanceof FileSystemException system && system.getReason() != null) {
            reason = system.getReason();
        }
        return new Problem(file + " cannot be " + verb + ": " + reason, e);
    }

    /** The path from a folder to a file, with forward slashes, or the file's whole path if there is none. */
    public static String relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path path = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return path.toString().replace(File.separatorChar, '/');
    }

    /** The folder that holds a file. */
    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
