package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hotcart.runtime.text.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SaveTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Path jar;
    private Path level;
    private Path save;

    @BeforeEach
    void rollAndSave() {
        jar = game.swap(Addons.ball());
        level = game.write("levels/one.tmx", Addons.oneBall().xml());
        save = game.folder().resolve("slot.save");
        game.run("level levels/one.tmx", "hold go 12", "save slot.save");
    }

    @Test
    void anotherGameCarriesOnFromASaveWithNoLevelBeforeIt() {
        try (TestGame other = TestGame.of(jar)) {
            assertThat(other.run(Words.join(List.of("load", save.toString())), "hold go 3", "hash"))
                    .isEqualTo(game.run("hold go 3", "hash"));
        }
    }

    @Test
    void aSaveOpensAfterItsFolderHasMoved(@TempDir Path elsewhere) throws IOException {
        Files.move(level.getParent(), elsewhere.resolve("levels"));
        Path moved = Files.move(save, elsewhere.resolve("slot.save"));

        assertThat(game.run("wait 5", Words.join(List.of("load", moved.toString())), "get tick"))
                .isEqualTo("12");
    }

    @Test
    void everyTruncationAndEveryDamagedByteIsRefusedWithTheGameUntouched() throws IOException {
        byte[] whole = Files.readAllBytes(save);
        String before = game.run("hold go 1", "hash");
        assertThat(unpacked(whole)).isNotEmpty();

        for (int length = 0; length < whole.length; length++) {
            Files.write(save, Arrays.copyOf(whole, length));
            assertThat(game.failure("load slot.save")).contains("slot.save", "truncated");
        }
        // The ten bytes of gzip's header, which follow ours, have fields that mean nothing.
        for (int at = 27; at < whole.length - 9; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            // A changed byte may only point at another copy of the same text, which is no damage.
            if (!Arrays.equals(unpacked(damaged), unpacked(whole))) {
                Files.write(save, damaged);
                assertThat(game.failure("load slot.save")).containsAnyOf("damaged", "truncated");
            }
        }
        assertThat(game.hash()).isEqualTo(before);
    }

    private static byte[] unpacked(byte[] save) {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(save, 17, save.length))) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            return new byte[0];
        }
    }

    @Test
    void aForeignOrNewerFileIsRefused() throws IOException {
        assertThat(game.failure("load levels/one.tmx")).contains("not a Hotcart save");

        Files.write(
                save, ByteBuffer.wrap(Files.readAllBytes(save)).putInt(13, 3).array());
        assertThat(game.failure("load slot.save")).contains("format 3, from a newer Hotcart");
    }

    @Test
    void aSaveThatUnpacksPastTheLimitIsRefusedWithoutBeingHeldInMemory() throws IOException {
        ByteArrayOutputStream megabyte = new ByteArrayOutputStream();
        try (GZIPOutputStream packer = new GZIPOutputStream(megabyte)) {
            packer.write(new byte[1 << 20]);
        }
        try (OutputStream file = Files.newOutputStream(game.folder().resolve("big.save"))) {
            file.write("HOTCART SAVE\n\0\0\0\1".getBytes(StandardCharsets.US_ASCII));
            for (int i = 0; i < 257; i++) {
                megabyte.writeTo(file);
            }
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();

        assertThat(game.failure("load big.save")).contains("more than the 256 MB");
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(32 << 20);
    }

    @Test
    void aMissingLevelIsRefusedByName() throws IOException {
        Files.delete(level);
        assertThat(game.failure("load slot.save")).contains("its level levels/one.tmx is gone");
    }

    @Test
    void aSaveThatCannotBeWrittenSaysWhy() {
        assertThat(game.failure("save levels")).contains("it is a folder");
        assertThat(game.failure("save slot.save/inner.save")).contains("cannot be written");
    }
}
