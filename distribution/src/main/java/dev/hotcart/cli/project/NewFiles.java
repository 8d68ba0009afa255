package dev.hotcart.cli.project;

import dev.hotcart.runtime.asset.Disk;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Files that belong together. Unless {@link #keep} is reached, closing deletes each file and folder that was new. */
public final class NewFiles implements AutoCloseable {
    private final List<Path> made = new ArrayList<>();

    public void write(Path file, byte[] content) {
        for (Path path = file.toAbsolutePath().normalize();
                path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                path = path.getParent()) {
            made.add(path);
        }
        Disk.write(file, content);
    }

    public void keep() {
        made.clear();
    }

    @Override
    public void close() {
        made.stream()
                .sorted(Comparator.reverseOrder())
                .forEach(path -> path.toFile().delete());
    }
}
