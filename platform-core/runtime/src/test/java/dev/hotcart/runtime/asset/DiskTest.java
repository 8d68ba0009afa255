package dev.hotcart.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheOld() throws IOException {
        file = Files.writeString(folder.resolve("a.txt"), "old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteGoesThroughLinksAndKeepsPermissions() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path near = Files.createSymbolicLink(folder.resolve("near"), Path.of("a.txt"));
        Path far = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("in")).resolve("far"), Path.of("../near"));

        Disk.write(far, NEW);

        assertThat(far).isSymbolicLink();
        assertThat(near).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHardLinkStaysOneFile() throws IOException {
        Path twin = Files.createLink(folder.resolve("twin"), file);

        Disk.write(file, NEW);

        assertThat(twin).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToNothingMakesItsTargetAndACircleIsRefused() throws IOException {
        Disk.write(Files.createSymbolicLink(folder.resolve("link"), Path.of("later/b.txt")), NEW);
        assertThat(folder.resolve("later/b.txt")).hasContent("new");

        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThatThrownBy(() -> Disk.write(circle, NEW)).hasMessageContaining("lead in a circle");
    }

    @Test
    void theDraftOfAKilledWriteIsClearedAndThatOfARunningOneIsNot() throws IOException {
        long running = ProcessHandle.current().parent().orElseThrow().pid();
        Path killed = Files.createFile(folder.resolve(".a.txt.2000000000.part"));
        Path busy = Files.createFile(folder.resolve(".a.txt." + running + ".part"));
        Path unrelated = Files.createFile(folder.resolve(".film.2000000000.part"));

        Disk.write(file, NEW);

        assertThat(killed).doesNotExist();
        assertThat(busy).exists();
        assertThat(unrelated).exists();
    }

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
        AtomicInteger refusals = new AtomicInteger(3);

        Replacement.write(file, NEW, (from, to) -> {
            if (refusals.getAndDecrement() > 0) {
                throw new AccessDeniedException(to.toString());
            }
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        });

        assertThat(file).hasContent("new");
    }

    @Test
    void aRenameThatIsRefusedForGoodLeavesTheOldFileAndNoDraft() {
        assertThatThrownBy(() -> Replacement.write(file, NEW, (from, to) -> {
                    throw new AccessDeniedException(to.toString());
                }))
                .isInstanceOf(AccessDeniedException.class);

        assertThat(file).hasContent("old");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }
}
