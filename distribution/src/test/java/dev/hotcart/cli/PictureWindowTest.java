package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestLevel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with no Java shows each shipped effect in one real window, over upright stripes of red and blue. */
@NeedsWindow
class PictureWindowTest {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 96;
    private static final int LEFT_OF_HUD = 104;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int YELLOW = 0xFFFFFF00;

    private static final String SCRIPT = """
            level plain.tmx
            set basics.cameraZoom 2
            level plain.tmx
            screenshot zoom.png
            set basics.cameraZoom 1
            level plain.tmx
            set display.saturation 0
            screenshot grey.png
            set display.saturation 1
            set display.crt 1
            screenshot crt.png
            set display.crt 0
            level zone.tmx
            screenshot zone.png
            level pool.tmx
            screenshot pool.png
            level table.tmx
            screenshot table.png
            level layer.tmx
            screenshot layer.png
            level dressed.tmx
            screenshot dressed.png
            level broken.tmx
            screenshot broken.png
            level wave.tmx
            set flags.boom 1
            wait 10
            screenshot wave.png
            wait 30
            screenshot calm.png
            level spikes.tmx
            wait 1
            screenshot struck.png
            """;

    @TempDir
    static Path folder;

    private static Launcher.Result drawn;

    @BeforeEach
    void drawOnce() throws Exception {
        if (drawn == null) {
            writeGame();
            StringBuilder script = new StringBuilder(SCRIPT);
            for (String name : new String[] {"fade", "crossfade", "wipe", "iris"}) {
                write(
                        name + ".tmx",
                        room().property("transition", name)
                                .xml()
                                .replace("<map ", "<map backgroundcolor=\"#ffff00\" "));
                level(
                        "to-" + name,
                        room().point("player", 16, 80).point("exit", 110, 80).with("level", name + ".tmx"),
                        "");
                script.append("level to-%s.tmx\nscreenshot old.png\nset player.x 110\n".formatted(name))
                        .append("wait 6\nscreenshot %s-early.png\nwait 12\nscreenshot %<s-late.png\n".formatted(name));
            }
            drawn = new Launcher(folder).script(script.toString(), "--game", ".", "--window");
        }
        assertThat(drawn.status()).as(drawn.err()).isZero();
    }

    private static TestLevel room() {
        return new TestLevel(WIDTH / 16, HEIGHT / 16).solid(0, 80, WIDTH, 16);
    }

    private static void writeGame() throws IOException {
        write("game.toml", "disabled = ['menus']\n[window]\nwidth = 128\nheight = 96\n");
        image("stripes.png", WIDTH, HEIGHT, (x, y) -> stripe(x));
        image("assets/sprites/ground.png", 16, 16, (x, y) -> 0);
        image("assets/sprites/hero.png", 8, 8, (x, y) -> GREEN);
        image("assets/palettes/sun.png", 1, 2, (x, y) -> y == 0 ? GREEN : YELLOW);
        image("assets/negative.png", 4, 2, (x, y) -> 0xFFFFFFFF ^ (x % 2 * 0xFF0000 | y * 0xFF00 | x / 2 * 0xFF));
        write("assets/shaders/swap.glsl", "vec4 effect(vec2 at) {\n    return source(at).bgra;\n}\n");
        write("assets/shaders/broken.glsl", "// A slip\nvec4 effect(vec2 at) {\n    return sauce(at);\n}\n");
        level("plain", room(), "");
        level("zone", room().box("shader-zone", 0, 32, WIDTH, 32).with("shader", "water tint=#8000ff00"), "");
        level("pool", room().box("water", 0, 32, WIDTH, 32), "");
        level("table", room().property("shader", "grade table=negative.png"), "");
        level("layer", room().point("player", 64, 80).with("spritePalette", "sun"), "swap");
        level(
                "dressed",
                room().point("player", 64, 80)
                        .with("spritePalette", "sun")
                        .with("spriteScale", 2)
                        .with("spriteShader", "swap"),
                "");
        level("broken", room().property("shader", "broken"), "");
        level(
                "wave",
                room().point("player", 8, 80)
                        .point("shock-wave", 64, 48)
                        .with("radius", 40)
                        .with("flag", "boom"),
                "");
        level("spikes", room().point("player", 64, 80).box("spikes", 48, 40, 32, 16), "");
    }

    private static void level(String name, TestLevel level, String layerShader) {
        String stripes = "<imagelayer name=\"stripes\"><image source=\"stripes.png\"/>"
                + "<properties><property name=\"shader\" value=\"" + layerShader + "\"/></properties></imagelayer>";
        write(
                name + ".tmx",
                level.xml()
                        .replace("<objectgroup", stripes + "<objectgroup")
                        .replace("<map ", "<map backgroundcolor=\"#101010\" "));
    }

    private static void write(String name, String text) {
        Disk.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }

    private static void image(String name, int width, int height, IntBinaryOperator colour) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, width * height)
                .forEach(i -> image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width)));
        Files.createDirectories(folder.resolve(name).getParent());
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private static int stripe(int x) {
        return x / 4 % 2 == 0 ? RED : BLUE;
    }

    private static int[] stripes() {
        return IntStream.range(0, WIDTH).map(PictureWindowTest::stripe).toArray();
    }

    private static int[] row(String picture, int y) throws IOException {
        return ImageIO.read(folder.resolve(picture + ".png").toFile()).getRGB(0, y, WIDTH, 1, null, 0, WIDTH);
    }

    private static int[] besideHud(String picture) throws IOException {
        return Arrays.copyOf(row(picture, 40), 72);
    }

    @Test
    void aZoomOfTwoDoublesEachStripe() throws IOException {
        assertThat(row("zoom", 40))
                .isEqualTo(IntStream.range(0, WIDTH).map(x -> stripe(x / 2)).toArray());
    }

    @Test
    void gradingTakesSettingsAndALookUpTable() throws IOException {
        assertThat(row("grey", 40)).containsOnly(0xFF4C4C4C, 0xFF1D1D1D);
        assertThat(row("table", 40))
                .isEqualTo(
                        IntStream.of(stripes()).map(colour -> colour ^ 0xFFFFFF).toArray());
    }

    @Test
    void theTubeHasLinesAndDarkCorners() throws IOException {
        assertThat(row("crt", 49)[65] >> 16 & 0xFF).isBetween(128, (row("crt", 48)[65] >> 16 & 0xFF) - 8);
        assertThat(row("crt", 0)[0]).isEqualTo(0xFF000000);
    }

    @Test
    void waterSlidesRowsBothWaysAndTintsThemInsideItsBoxOnly() throws IOException {
        for (String water : new String[] {"zone", "pool"}) {
            assertThat(row(water, 20)).isEqualTo(stripes());
            assertThat(row(water, 64)).isEqualTo(stripes());
            int[] still = row(water, 42);
            assertThat(still).doesNotContain(RED, BLUE);
            assertThat(isReddish(still[63])).as(water).isNotEqualTo(isReddish(still[64]));
            assertThat(isReddish(row(water, 47)[64])).as(water).isEqualTo(isReddish(still[63]));
            assertThat(isReddish(row(water, 61)[63])).as(water).isEqualTo(isReddish(still[64]));
        }
        int[] flat = row("zone", 42);
        assertThat(flat).containsOnly(0xFF7F8000, 0xFF00807F);
        assertThat(row("zone", 47)[64]).isEqualTo(flat[63]).isNotEqualTo(flat[64]);
        assertThat(row("zone", 61)[63]).isEqualTo(flat[64]);
    }

    @Test
    void aLayersShaderSparesTheSpritesAndASpritesSparesTheLayer() throws IOException {
        assertThat(row("layer", 76)).startsWith(BLUE).contains(YELLOW);
        assertThat(row("dressed", 66)).startsWith(RED);
        assertThat(IntStream.of(row("dressed", 66)).filter(colour -> colour == 0xFF00FFFF))
                .hasSize(16);
    }

    @Test
    void aShaderThatDoesNotCompileIsReportedOnceWithItsLineAndLeftOut() throws IOException {
        assertThat(drawn.err().lines().filter(line -> line.contains(".glsl")))
                .singleElement()
                .asString()
                .contains("broken.glsl:3: ", "sauce");
        assertThat(row("broken", 40)).isEqualTo(stripes());
    }

    @Test
    void aShockWaveBendsARingAndPasses() throws IOException {
        int[] row = row("wave", 48);
        assertThat(IntStream.range(0, LEFT_OF_HUD).filter(x -> row[x] != stripe(x)))
                .anyMatch(x -> x < 64)
                .anyMatch(x -> x > 64)
                .allMatch(x -> Math.abs(x - 64) > 4 && Math.abs(x - 64) < 26);
        assertThat(row("calm", 48)).startsWith(Arrays.copyOf(stripes(), LEFT_OF_HUD));
    }

    @Test
    void theStruckHeroFlashes() throws IOException {
        assertThat(row("struck", 76)).contains(0xFFE0FFE0).doesNotContain(GREEN);
    }

    @Test
    void transitionsPassFromTheOldPictureToTheNew() throws IOException {
        assertThat(besideHud("fade-early")).containsOnly(0xFF400000, 0xFF000040);
        assertThat(besideHud("fade-late")).containsOnly(0xFF9F9F00);
        assertThat(besideHud("crossfade-early")[0]).isEqualTo(0xFFFF4000);
        assertThat(besideHud("wipe-early")).startsWith(YELLOW).contains(RED);
        assertThat(besideHud("wipe-late")[64]).isEqualTo(YELLOW);
        assertThat(besideHud("iris-early")).startsWith(0xFF000000).contains(RED).doesNotContain(YELLOW);
        assertThat(besideHud("iris-late"))
                .startsWith(0xFF000000)
                .contains(YELLOW)
                .doesNotContain(RED);
    }

    @Test
    void checkFailsOnABrokenFileAndWarnsOfANameOrValueThatMatchesNothing(@TempDir Path game) throws Exception {
        Disk.write(
                game.resolve("assets/shaders/open.glsl"), "\nvec4 effect(vec2 at) {".getBytes(StandardCharsets.UTF_8));
        Files.writeString(game.resolve("game.toml"), "level = 'a.tmx'");
        Files.writeString(
                game.resolve("a.tmx"),
                room().property("shader", "watr")
                        .property("transition", "fade color=#ffffff")
                        .point("player", 8, 80)
                        .with("spritePalette", "gone")
                        .xml());

        Launcher.Result broken = new Launcher(game).run("check", ".");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.err()).contains("open.glsl:2: this { is not closed");

        Files.delete(game.resolve("assets/shaders/open.glsl"));
        Launcher.Result result = new Launcher(game).run("check", ".");

        assertThat(result.out() + result.err())
                .contains("did you mean \"water\"?", "did you mean \"colour\"?", "gone.png");
    }

    /** Tells the stripes apart under a tint that deepens downwards. */
    private static boolean isReddish(int colour) {
        return (colour >> 16 & 0xFF) > (colour & 0xFF);
    }
}
