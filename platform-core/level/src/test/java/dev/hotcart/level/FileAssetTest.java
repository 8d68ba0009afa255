package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileAssetTest {
    private Folder folder;

    @BeforeEach
    void open(@TempDir Path root) {
        folder = new Folder(root);
    }

    @Test
    void twoWaysToOneFileAreEqual() {
        assertThat(folder.file("levels/a.tmx").sibling("..\\my art\\.\\a.png")).isEqualTo(folder.file("my art/a.png"));
        assertThat(folder.file("levels/a.tmx").sibling(folder.file("b.png").name()))
                .isEqualTo(folder.file("b.png"));
    }

    @Test
    void anAccentIsFoundHoweverItIsComposed() {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
        folder.write("caf\u00e9/cre\u0300me.png", "found");
        assertThat(folder.file("a.tmx").sibling("cafe\u0301/cr\u00e8me.png").bytes())
                .asString()
                .isEqualTo("found");
    }

    @Test
    void whatIsNotAnOrdinaryFileIsRefused() throws IOException {
        folder.write("levels/a.tmx", "");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.root().resolve("huge").toFile(), "rw")) {
            huge.setLength(Limit.FILE_BYTES.most() + 1L);
        }
        assertThat(folder.refusal(folder.file("levels")::bytes)).isEqualTo("levels: this is a folder, not a file");
        assertThat(folder.refusal(folder.file("gone")::bytes)).isEqualTo("gone: no such file");
        assertThat(folder.refusal(folder.file("huge")::bytes)).startsWith("huge: too large");
    }
}
