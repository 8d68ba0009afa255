package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Lets one process at a time look at a folder's files and replace them. The system frees the lock of one that dies. */
public final class FolderLock {
    private static final String NAME = ".lock";

    /** A holder needs a few milliseconds. One that has been stopped must not hang the others, so they wait 1.5 s. */
    private static final int ATTEMPTS = 150;

    private static final long WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private FolderLock() {}

    public static void holding(Path folder, Runnable work) {
        holding(folder, () -> {
            work.run();
            return folder;
        });
    }

    /** Does the work under the lock. The system's locks belong to a whole process, so its threads take turns here. */
    public static synchronized <T> T holding(Path folder, Supplier<T> work) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (FileChannel lock =
                    FileChannel.open(folder.resolve(NAME), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                for (int attempt = 1; lock.tryLock() == null; attempt++) {
                    if (attempt == ATTEMPTS) {
                        throw new Problem(folder + " cannot be written: another window of the game is holding it");
                    }
                    LockSupport.parkNanos(WAIT_NANOS);
                }
                return work.get();
            }
        } catch (IOException e) {
            throw Disk.problem(folder, "written", e);
        }
    }
}
