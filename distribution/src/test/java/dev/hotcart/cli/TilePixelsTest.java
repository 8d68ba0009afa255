package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares what the real window draws with the picture that Tiled's own renderer makes of the same map. */
@NeedsWindow
class TilePixelsTest {
    private static final String RASTERIZER = "tmxrasterizer";

    @TempDir
    static Path folder;

    private static Launcher.Result drawn;

    /** An assumption that failed before all tests would leave them out of the report, instead of skipping them. */
    @BeforeEach
    void drawOnce() throws Exception {
        Launcher.needs(isOnPath(RASTERIZER), RASTERIZER);
        if (drawn == null) {
            drawn = drawEveryFixtureInOneWindow();
        }
        assertThat(drawn.status()).as(drawn.err()).isZero();
    }

    private static Launcher.Result drawEveryFixtureInOneWindow() throws Exception {
        TileFixture.writeImages(folder);
        Files.writeString(folder.resolve("game.toml"), "[window]\nwidth = 320\nheight = 272\n");
        StringBuilder script = new StringBuilder();
        for (TileFixture fixture : TileFixture.all()) {
            Files.writeString(folder.resolve(fixture + ".tmx"), fixture.xml());
            script.append("level %s.tmx\nscreenshot %s-ours.png\n".formatted(fixture, fixture));
        }

        return new Launcher(folder).script(script.toString(), "--game", ".", "--window");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.hotcart.cli.TileFixture#all")
    void theWindowShowsWhatTiledShows(TileFixture fixture) throws Exception {
        BufferedImage tiled = rasterize(fixture);
        BufferedImage ours = ImageIO.read(folder.resolve(fixture + "-ours.png").toFile());

        List<String> wrong = new ArrayList<>();
        Set<Integer> colours = new HashSet<>();
        for (int y = 0; y < tiled.getHeight() - fixture.margin(); y++) {
            for (int x = 0; x < tiled.getWidth() - fixture.margin(); x++) {
                int expected = tiled.getRGB(x + fixture.margin(), y + fixture.margin());
                colours.add(expected);
                if (distance(expected, ours.getRGB(x, y)) > fixture.tolerance()) {
                    wrong.add("(%d, %d) is %08x, not %08x".formatted(x, y, ours.getRGB(x, y), expected));
                }
            }
        }

        assertThat(colours.size()).as("colours in Tiled's picture").isGreaterThan(100);
        assertThat(wrong.stream().limit(5))
                .as("the first of %d wrong pixels", wrong.size())
                .isEmpty();
    }

    /** Tiled's picture over the map's background colour, which its renderer leaves out. */
    private static BufferedImage rasterize(TileFixture fixture) throws Exception {
        Path log = folder.resolve(fixture + ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        RASTERIZER, "--no-smoothing", fixture + ".tmx", fixture + "-tiled.png")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        assertThat(builder.start().waitFor()).as(Files.readString(log)).isZero();
        BufferedImage layers =
                ImageIO.read(folder.resolve(fixture + "-tiled.png").toFile());
        BufferedImage picture = new BufferedImage(layers.getWidth(), layers.getHeight(), BufferedImage.TYPE_INT_RGB);
        picture.getGraphics().drawImage(layers, 0, 0, new Color(TileFixture.BACKGROUND), null);
        return picture;
    }

    private static int distance(int first, int second) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)))
                .max()
                .orElseThrow();
    }

    private static boolean isOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> Files.isExecutable(Path.of(place, program)));
    }
}
