package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Opens other people's maps, from the folder that {@code hotcart.data} names, in the real window. */
@EnabledIfSystemProperty(named = "hotcart.data", matches = ".+")
@NeedsWindow
class PublicMapsDrawTest {
    @TempDir
    Path folder;

    @Test
    void everyMapLoadsPlaysAndShowsSomething() throws Exception {
        Path maps = Path.of(System.getProperty("hotcart.data"), "tiled").toAbsolutePath();
        List<String> names = Files.readAllLines(maps.resolve("expected.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t")[0])
                .toList();
        Files.writeString(folder.resolve("game.toml"), "[window]\nwidth = 1024\nheight = 768\n");
        String script = IntStream.range(0, names.size())
                .mapToObj(i -> "level \"%s\"\nwait 2\nscreenshot %d.png\n".formatted(maps.resolve(names.get(i)), i))
                .collect(Collectors.joining());

        Launcher.Result result = new Launcher(folder).script(script, "--game", ".", "--window");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(names).hasSize(37);
        for (int i = 0; i < names.size(); i++) {
            assertThat(isBlank(folder.resolve(i + ".png")))
                    .as("%s is one flat colour", names.get(i))
                    .isFalse();
        }
    }

    private static boolean isBlank(Path screenshot) throws IOException {
        BufferedImage image = ImageIO.read(screenshot.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).allMatch(pixel -> pixel == pixels[0]);
    }
}
