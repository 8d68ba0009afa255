package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.FileTree;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Polls what lies behind the symbolic links in watched folders, since the system tells nothing of saves there. */
final class Links {
    /** A link may lead to a whole library of art, so it is looked through less often than single files are. */
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(300);

    private final Set<Path> links = ConcurrentHashMap.newKeySet();
    private final Predicate<Path> wanted;
    private Map<Path, String> stamps = Map.of();
    private long polled = System.nanoTime() - INTERVAL;

    Links(Predicate<Path> wanted) {
        this.wanted = wanted;
    }

    /** Follows a path from now on if it is a link, and returns whether it is. Any thread may call it. */
    boolean note(Path path) {
        boolean isLink = Files.isSymbolicLink(path);
        if (isLink) {
            links.add(path);
        }
        return isLink;
    }

    /** The files that have come, gone or changed since the last look, by their paths through the links. */
    List<Path> changes() {
        if (System.nanoTime() - polled < INTERVAL) {
            return List.of();
        }
        Map<Path, String> before = stamps;
        stamps = links.stream()
                .flatMap(this::filesBehind)
                .distinct()
                .collect(Collectors.toMap(file -> file, Links::stamp));
        polled = System.nanoTime();
        return Stream.concat(before.entrySet().stream(), stamps.entrySet().stream())
                .filter(each ->
                        !before.entrySet().contains(each) || !stamps.entrySet().contains(each))
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    private Stream<Path> filesBehind(Path link) {
        try {
            return Files.isDirectory(link) ? FileTree.files(link, Integer.MAX_VALUE, wanted).stream() : Stream.of(link);
        } catch (Problem unreadable) {
            // Whatever needs these files reports it when it reads them.
            return Stream.of(link);
        }
    }

    /** What a save changes. */
    static String stamp(Path path) {
        File file = path.toFile();
        return file.length() + " " + file.lastModified();
    }
}
