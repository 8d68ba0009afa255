package dev.hotcart.level.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads other people's Aseprite files from the folder that {@code hotcart.data} names. */
@EnabledIfSystemProperty(named = "hotcart.data", matches = ".+")
class PublicSpritesTest {
    private static Path sprites() {
        return Path.of(System.getProperty("hotcart.data"), "aseprite");
    }

    static Stream<String> expectedRows() throws IOException {
        return Files.readAllLines(sprites().resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("expectedRows")
    void aFrameEqualsItsExport(String row) {
        String[] columns = row.split("\t");
        Image expected = Images.decode(new FileAsset(sprites().resolve(columns[2])));

        Image found = AsepriteFile.decode(new FileAsset(sprites().resolve(columns[0])))
                .frames()
                .get(Integer.parseInt(columns[1]))
                .image();

        assertThat(found.width()).isEqualTo(expected.width());
        assertThat(Arrays.mismatch(visible(found), visible(expected)))
                .as("the first pixel that differs")
                .isEqualTo(-1);
    }

    @Test
    void everyFileOpens() throws IOException {
        try (Stream<Path> files = Files.list(sprites())) {
            assertThat(files.filter(file -> file.toString().endsWith(".aseprite")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    AsepriteFile.decode(new FileAsset(file)).frames())
                            .isNotEmpty());
        }
    }

    private static int[] visible(Image image) {
        return Arrays.stream(image.pixels())
                .map(pixel -> pixel >>> 24 == 0 ? 0 : pixel)
                .toArray();
    }
}
