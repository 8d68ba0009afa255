package dev.hotcart.runtime.asset;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the files under a user's folder as a file browser shows them: through links, but not round a loop of them. */
public final class FileTree {
    private FileTree() {}

    /** Every file under a folder, in order. A folder that does not exist has none. */
    public static List<Path> files(Path root) {
        return files(root, Integer.MAX_VALUE, path -> true);
    }

    /**
     * The same, for part of the tree.
     *
     * @param depth 1 for the folder's own files
     * @param wanted which files to list and which folders to enter, below the root
     */
    public static List<Path> files(Path root, int depth, Predicate<Path> wanted) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    return folder.equals(root) || wanted.test(folder)
                            ? FileVisitResult.CONTINUE
                            : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && !file.equals(root) && wanted.test(file)) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                /** An editor's temporary file may be gone by the time that it is reached. */
                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    boolean harmless = e instanceof FileSystemLoopException || e instanceof NoSuchFileException;
                    if (!harmless && (file.equals(root) || wanted.test(file))) {
                        throw Disk.problem(file, "read", e);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw Disk.problem(root, "read", e);
        }
        return found.stream().sorted().toList();
    }
}
