package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.level.aseprite.AsepriteWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private Folder folder;

    @BeforeEach
    void open(@TempDir Path root) {
        folder = new Folder(root);
    }

    /** A PNG with one row of samples, built by the specification so that no encoder stands between. */
    private FileAsset png(int width, int height, int depth, int type, String row, String palette, String clear)
            throws IOException {
        HexFormat hex = HexFormat.of();
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(samples)) {
            out.write(hex.parseHex("00" + row));
        }
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put((byte) depth)
                .put((byte) type);
        ByteBuffer file = ByteBuffer.allocate(1000).put(hex.parseHex("89504e470d0a1a0a"));
        chunk(file, "IHDR", header.array());
        chunk(file, "gAMA", hex.parseHex("000186a0"));
        if (palette != null) {
            chunk(file, "PLTE", hex.parseHex(palette));
        }
        if (clear != null) {
            chunk(file, "tRNS", hex.parseHex(clear));
        }
        chunk(file, "IDAT", samples.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return folder.write("a.png", Arrays.copyOf(file.array(), file.position()));
    }

    private static void chunk(ByteBuffer file, String name, byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(name.getBytes(StandardCharsets.US_ASCII));
        crc.update(content);
        file.putInt(content.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(content)
                .putInt((int) crc.getValue());
    }

    @ParameterizedTest
    @CsvSource({
        "8, 0, 4080, , , ff404040, ff808080",
        "8, 0, 4080, , 0080, ff404040, 00808080",
        "4, 0, 48, , , ff444444, ff888888",
        "4, 0, 48, , 0008, ff444444, 00888888",
        "1, 0, 40, , 0001, ff000000, 00ffffff",
        "16, 0, 40408080, , , ff404040, ff808080",
        "8, 4, 40ff8020, , , ff404040, 20808080",
        "16, 4, 4040ffff80802020, , , ff404040, 20808080",
        "8, 2, 102030405060, , 004000500060, ff102030, 00405060",
        "16, 6, 10102020303040405050606070708080, , , 40102030, 80506070",
        "2, 3, 40, 102030405060, 80, ff405060, 80102030"
    })
    void everySortOfPngKeepsItsSamples(
            int depth, int type, String row, String palette, String clear, String first, String second)
            throws IOException {
        assertThat(Images.decode(png(2, 1, depth, type, row, palette, clear)).pixels())
                .containsExactly(HexFormat.fromHexDigits(first), HexFormat.fromHexDigits(second));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "gif", "bmp"})
    void otherFormatsAreKnownByTheirContent(String format) throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 0x808080);
        ImageIO.write(picture, format, folder.root().resolve("a.png").toFile());
        assertThat(Images.decode(folder.file("a.png")).pixels()).containsExactly(0xff808080);
    }

    @Test
    void aWrittenPngReadsBackExactly() {
        int[] pixels = new Random(2).ints(6).toArray();
        assertThat(Images.decode(folder.write("a.png", Images.png(new Image(3, 2, pixels))))
                        .pixels())
                .isEqualTo(pixels);
    }

    @Test
    void anOversizedImageIsRefusedFromItsHeader() throws IOException {
        FileAsset file = png(20_000, 20_000, 8, 0, "00", null, null);
        assertThat(folder.refusal(() -> Images.decode(file)))
                .isEqualTo("a.png: too large: the limit is 67,108,864 pixels in an image");
    }

    @Test
    void theImagesOfALevelShareOneLimit() {
        Budget budget = new Budget();
        budget.spend(Limit.TOTAL_PIXELS, Limit.TOTAL_PIXELS.most() - 7, Problem::new);
        byte[] file = folder.picture("a.png", 2, 2).bytes();
        Images.decode(file, budget, Problem::new);
        assertThat(folder.refusal(() -> Images.decode(file, budget, Problem::new)))
                .endsWith("pixels in a level's images");
    }

    @Test
    void anAsepriteFileIsAnImageAndCountsAgainstTheLevelsLimit() {
        byte[] file = new AsepriteWriter(2, 1, 32)
                .layer()
                .cel(0, 2, 0xff102030, 0x80405060)
                .bytes();
        assertThat(Images.decode(folder.write("a.ase", file)).pixels()).containsExactly(0xff102030, 0x80405060);

        Budget budget = new Budget();
        budget.spend(Limit.TOTAL_PIXELS, Limit.TOTAL_PIXELS.most() - 1, Problem::new);
        assertThat(folder.refusal(() -> Images.decode(file, budget, Problem::new)))
                .endsWith("pixels in a level's images");
    }

    @Test
    void anImageCutShortIsRefused() {
        FileAsset half = folder.write(
                "a.png", Arrays.copyOf(folder.picture("a.png", 64, 64).bytes(), 60));
        assertThat(folder.refusal(() -> Images.decode(half))).startsWith("a.png: the image is damaged");
    }
}
