package dev.hotcart.runtime.save;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.data.Canonical;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** The two files of a slot: {@code slot-N.save} is its latest save, and {@code slot-N.save.bak} the one before. */
public record SlotFiles(Path folder, int number) {
    /** The {@link #digest} of an empty slot. */
    public static final String EMPTY = "";

    /** A save that could be read, and where from. */
    public record Found(Path file, SaveFile save, FileTime written) {}

    public Path latest() {
        return folder.resolve("slot-" + number + ".save");
    }

    private Path previous() {
        return folder.resolve("slot-" + number + ".save.bak");
    }

    /** A link that leads nowhere counts as a save, since its drive may only be away. */
    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    public boolean isEmpty() {
        return !exists(latest()) && !exists(previous());
    }

    /** Changes whenever anyone writes the slot. */
    public String digest() {
        Path file = exists(latest()) ? latest() : previous();
        if (!exists(file)) {
            return EMPTY;
        }
        try {
            return Canonical.digestOfBytes(new FileAsset(file).bytes());
        } catch (Problem unreadable) {
            return unreadable.getMessage();
        }
    }

    /** The latest save or, if that is damaged, the previous one. If neither will do, the latest's {@link Problem}. */
    public Found read() {
        try {
            return read(latest());
        } catch (Problem damage) {
            if (Files.isRegularFile(latest()) && SaveFile.isNewer(new FileAsset(latest()).bytes())) {
                throw damage;
            }
            try {
                return read(previous());
            } catch (Problem alsoDamaged) {
                throw damage;
            }
        }
    }

    private static Found read(Path file) {
        try {
            return new Found(file, SaveFile.read(file), Files.getLastModifiedTime(file));
        } catch (IOException e) {
            throw Disk.problem(file, "read", e);
        }
    }

    /**
     * Writes a new latest save.
     *
     * @param isLatestSound whether the present one becomes the previous save. Otherwise it is kept aside.
     */
    public void write(byte[] save, boolean isLatestSound) {
        if (Files.isRegularFile(latest()) && isLatestSound) {
            Disk.write(previous(), new FileAsset(latest()).bytes());
            try {
                Files.setLastModifiedTime(previous(), Files.getLastModifiedTime(latest()));
            } catch (IOException e) {
                throw Disk.problem(previous(), "written", e);
            }
        } else if (Files.isRegularFile(latest())) {
            Disk.keepDamaged(latest());
        }
        Disk.write(latest(), save);
    }

    /** The previous save goes first, so that an erasure which is cut short does not bring it back. */
    public void erase() {
        for (Path file : List.of(previous(), latest())) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw Disk.problem(file, "erased", e);
            }
        }
    }
}
