package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.Project;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import io.methvin.watchservice.MacOSXListeningWatchService;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.slf4j.helpers.NOPLogger;

/**
 * Notices saved files. The system tells of those in some folders. Single files elsewhere, such as jars, are polled,
 * since their folders may be huge, or be deleted and made again by a build.
 */
final class Saves implements AutoCloseable {
    /** The pause that ends a save, in milliseconds. An editor's writes and renames follow each other faster. */
    private static final int QUIET = 8;

    /** The same for data, whose first half may pass for a whole file where that of a source or a jar does not. */
    private static final int QUIET_IF_DATA = 60;

    /** The same for an empty file, which is more likely about to be written than meant. */
    private static final int QUIET_IF_EMPTY = 500;

    /** A file that is written without end must not hold up the others. */
    private static final long LONGEST_WAIT = TimeUnit.SECONDS.toNanos(1);

    private final BlockingQueue<Path> changed = new LinkedBlockingQueue<>();
    private final Map<Path, String> stamps = new HashMap<>();
    private final Links links = new Links(path -> !isIgnored(path));
    private final List<Path> folders;
    private final DirectoryWatcher watcher;

    /** Files and folders that have changed, and when the first of them was noticed. */
    record Batch(Set<Path> paths, long noticedNanos) {}

    Saves(List<Path> roots) {
        folders = roots.stream()
                .distinct()
                .filter(root -> roots.stream().noneMatch(other -> !other.equals(root) && root.startsWith(other)))
                .toList();
        try {
            watcher = DirectoryWatcher.builder()
                    .watchService(
                            System.getProperty("os.name").startsWith("Mac")
                                    ? new MacOSXListeningWatchService(new MacWatching(this::visit))
                                    : FileSystems.getDefault().newWatchService())
                    .paths(folders)
                    .fileHashing(false)
                    .fileTreeVisitor(this::visit)
                    .logger(NOPLogger.NOP_LOGGER)
                    .listener(event -> notice(event.path()))
                    .build();
        } catch (IOException e) {
            throw cannotWatch(e);
        }
        var watching = watcher.watchAsync(work -> LiveGame.background("watcher", work));
        if (watching.isCompletedExceptionally()) {
            throw cannotWatch(watching.handle((done, thrown) -> thrown).join());
        }
    }

    private Problem cannotWatch(Throwable cause) {
        return new Problem(
                "the files cannot be watched (" + cause.getMessage()
                        + "); close other programs that watch files, or raise the system's limit",
                cause);
    }

    /** The path is null when the system has lost count. */
    private void notice(Path path) {
        if (path == null) {
            changed.addAll(folders);
        } else if (!isIgnored(path)) {
            links.note(path);
            changed.add(path);
        }
    }

    private static boolean isIgnored(Path path) {
        return Project.isLitter(path) || (path.endsWith("target") && Files.exists(path.resolveSibling("pom.xml")));
    }

    private void visit(Path path, FileTreeVisitor.Callback folder, FileTreeVisitor.Callback file) throws IOException {
        if (!Files.isDirectory(path)) {
            file.call(path);
            return;
        }
        folder.call(path);
        File[] children = path.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            if (!isIgnored(child.toPath()) && !links.note(child.toPath())) {
                visit(child.toPath(), folder, file);
            }
        }
    }

    /** Looks at single files. Each counts as changed when it is first seen, since it may have been read before. */
    void poll(Collection<Path> files) {
        changed.addAll(links.changes());
        stamps.keySet().retainAll(files);
        for (Path path : files) {
            String stamp = Links.stamp(path);
            if (!stamp.equals(stamps.put(path, stamp))) {
                changed.add(path);
            }
        }
    }

    /** Waits up to some milliseconds for a change, and then for the save to end. */
    Batch take(int millis) throws InterruptedException {
        Set<Path> paths = new TreeSet<>();
        Path path = changed.poll(millis, TimeUnit.MILLISECONDS);
        long noticed = System.nanoTime();
        while (path != null) {
            paths.add(path);
            changed.drainTo(paths);
            if (System.nanoTime() - noticed > LONGEST_WAIT) {
                break;
            }
            path = changed.poll(paths.stream().mapToInt(Saves::quietFor).max().orElse(QUIET), TimeUnit.MILLISECONDS);
        }
        return new Batch(paths, noticed);
    }

    private static int quietFor(Path path) {
        File file = path.toFile();
        if (!file.isFile()) {
            return QUIET;
        }
        if (file.length() == 0) {
            return QUIET_IF_EMPTY;
        }
        return file.getName().endsWith(".java") || file.getName().endsWith(".jar") ? QUIET : QUIET_IF_DATA;
    }

    @Override
    public void close() {
        try {
            watcher.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
