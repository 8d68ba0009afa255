package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads other people's maps from the folder that {@code hotcart.data} names. */
@EnabledIfSystemProperty(named = "hotcart.data", matches = ".+")
class PublicMapsTest {
    private static Path maps() {
        return Path.of(System.getProperty("hotcart.data"), "tiled");
    }

    static Stream<String> expectedRows() throws IOException {
        return Files.readAllLines(maps().resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("expectedRows")
    void aMapHasTheExpectedNumbers(String row) {
        String[] columns = row.split("\t");
        TiledMap.Summary found =
                TiledMap.read(new FileAsset(maps().resolve(columns[0]))).summary();
        List<Number> numbers = List.of(
                found.width(),
                found.height(),
                found.tileWidth(),
                found.tileHeight(),
                found.tileLayers(),
                found.tiles(),
                found.objects(),
                found.gidSum());
        assertThat(numbers.stream().map(Object::toString))
                .containsExactly(Arrays.copyOfRange(columns, 1, columns.length));
    }

    @Test
    void mapsOfOtherOrientationsAreRefused() throws IOException {
        try (Stream<Path> files = Files.walk(maps().resolve("unsupported"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".tmx")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThatThrownBy(() -> TiledMap.read(new FileAsset(file)))
                            .isInstanceOf(Problem.class)
                            .hasMessageEndingWith("only orthogonal maps are read"));
        }
    }
}
