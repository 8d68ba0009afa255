package dev.hotcart.fonts;

import static dev.hotcart.fonts.Foundry.BARE;
import static dev.hotcart.fonts.Foundry.OUTLINED;
import static dev.hotcart.fonts.Foundry.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** TTF and OTF files. {@code make-fixtures.py}, beside them, shows their glyphs at their own size of 8. */
class TypefaceTest {
    private static final String ALL = "HI /łц日𠮷";

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Foundry fonts = new Foundry(game.folder());

    @AfterEach
    void close() {
        fonts.close();
    }

    private static byte[] blocks(String ending) {
        try (InputStream in = TypefaceTest.class.getResourceAsStream("blocks" + ending)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Font font(String ending, String settings) {
        return fonts.file("blocks" + ending, blocks(ending))
                .file("blocks.toml", settings)
                .read("blocks");
    }

    @ParameterizedTest
    @ValueSource(strings = {".ttf", ".otf"})
    void aPixelFontIsExactAtItsOwnSize(String ending) {
        Font font = font(ending, "size = 8");

        assertThat(drawn(font, "łц日𠮷", BARE, 0, 17, 5).split(" "))
                .containsExactly(
                        "#......####.#####",
                        "##.#.#.#..#...#..",
                        "#..#.#.####...#..",
                        "#..###.####.#####",
                        ".....#...........");
        assertThat(font.lineHeight()).isEqualTo(6 + 2 + 1);
        assertThat(Stream.of(Guide.values()).map(font::guide)).containsExactly(2, 3, 5);
        assertThat(Stream.of("HI", "IH", "H H").map(font::width)).containsExactly(7, 7 + 2, 7 + 3);
        assertThat(fonts.log).isEmpty();
    }

    @Test
    void theSizeIsSixteenUnlessItIsStatedAndOneFileServesMany() {
        fonts.file("plain.TTF", blocks(".ttf")).file("huge.toml", "file = 'plain.TTF'\nsize = 256");

        assertThat(fonts.read("plain").width("H")).isEqualTo(6);
        assertThat(drawn(fonts.read("huge"), "𠮷日łцHI", BARE, 0, 900, 1).replace(".", ""))
                .hasSize(32 * (5 + 4 + 1 + 2 + 3));
    }

    @Test
    void edgesAreSmoothUnlessTheSettingsSayNot() {
        assertThat(drawn(font(".ttf", "size = 8"), "/", BARE, 0, 2, 1)).isEqualTo("*.");
        assertThat(drawn(font(".ttf", "size = 8\nsmooth = false"), "/", BARE, 0, 2, 1))
                .isEqualTo("#.");
    }

    @Test
    void aGlyphGetsAnOutline() {
        assertThat(drawn(font(".otf", "size = 8"), "ł", OUTLINED, 1, 4, 6)).isEqualTo("ooo. o#oo o##o o#oo o#o. ooo.");
    }

    @Test
    void aFallbackStandsOnTheBaseLineUnlessItIsRaised() {
        fonts.file("tiny/more.otf", blocks(".otf"));
        TinyFont.ascii().fill('I', "# # # # #").save(game.folder().resolve("assets/fonts/tiny.png"));

        assertThat(drawn(fonts.file("tiny/more.toml", "size = 8").read("tiny"), "Ił", BARE, 0, 4, 5))
                .isEqualTo("#... #.#. #.## #.#. #.#.");
        assertThat(drawn(fonts.file("tiny/more.toml", "size = 8\nraise = 1").read("tiny"), "Ił", BARE, 0, 4, 5))
                .isEqualTo("#.#. #.## #.#. #.#. #...");
    }

    @Test
    void aDrawnLetterKeepsClearOfAFallbackThatFillsItsAdvance() {
        fonts.file("tiny/more.otf", blocks(".otf")).file("tiny/more.toml", "size = 4");
        TinyFont.ascii().fill('I', "# # # # #").save(game.folder().resolve("assets/fonts/tiny.png"));
        Font font = fonts.read("tiny");

        assertThat(font.width("цц")).isEqualTo(2 * font.width("ц"));
        assertThat(font.width("цI")).isEqualTo(font.width("ц") + 1 + font.width("I"));
    }

    @Test
    void aCollectionGivesItsFirstFont() {
        byte[] single = blocks(".ttf");
        ByteBuffer collection = ByteBuffer.allocate(16 + single.length);
        collection
                .put("ttcf".getBytes(StandardCharsets.US_ASCII))
                .putInt(0x10000)
                .putInt(1)
                .putInt(16)
                .put(single);
        for (int table = 0; table < single[5]; table++) {
            collection.putInt(36 + 16 * table, collection.getInt(36 + 16 * table) + 16);
        }

        assertThat(fonts.file("set.ttc", collection.array()).read("set").width("日"))
                .isEqualTo(8);
    }

    private void openGame() {
        game.write("room.tmx", new TestLevel(10, 10).xml());
        game.write("game.toml", "level = 'room.tmx'");
        game.open(game.folder());
    }

    @Test
    void aFallbackGivesAShippedFontOnlyWhatItLacks() {
        String own = game.run("measure medium HI é あ &xboxA;");
        fonts.file("world.otf", blocks(".otf")).file("medium/world.toml", "file = '../world.otf'\nsize = 8");
        openGame();

        assertThat(game.run("measure medium HI é あ &xboxA;", "measure medium łц日")
                        .lines())
                .containsExactly(own, "11");
        assertThat(game.failure("measure huge A")).endsWith("the fonts are large, medium, small");
        assertThat(fonts.log).noneMatch(line -> line.startsWith("WARN") || line.startsWith("ERROR"));
    }

    @Test
    void aGamesTypefaceReplacesAShippedFontAndMayKeepItsButtons() {
        String button = game.run("measure medium &xboxA;");
        fonts.file("medium.ttf", blocks(".ttf"))
                .file("medium.toml", "size = 8\npages = ['pages/medium-buttons.toml']")
                .file("small.otf", blocks(".otf"))
                .file("large/lone.ttf", blocks(".ttf"));
        openGame();

        assertThat(game.run("measure medium HI", "measure medium &xboxA;", "measure small HI")
                        .lines())
                .containsExactly("7", button, "14");
        game.run("measure large HI");
        assertThat(fonts.log).anyMatch(line -> line.contains("large/lone.ttf is left out; give its size"));
    }

    @Test
    void aFileThatOnlyServesOtherFontsIsNoFont() {
        Stream.of("source", "extra", "lone").forEach(name -> fonts.file(name + ".ttf", blocks(".ttf")));
        fonts.file("title.toml", "file = 'source.ttf'\npages = ['extra.toml']").file("extra.toml", "size = 8");

        assertThat(fonts.names()).containsExactly("lone", "title");
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> font(".ttf", "size = 257")).hasMessageContainingAll("blocks.toml", "size", "4 to 256");
        assertThatThrownBy(() -> font(".ttf", "file = 'lost.ttf'"))
                .hasMessageContainingAll("blocks.toml", "no lost.ttf");
        assertThatThrownBy(() -> fonts.file("bare.toml", "size = 8").read("bare"))
                .hasMessageContaining("name a TTF or OTF");
        assertThatThrownBy(() -> fonts.file("web.ttf", "wOF2 and more").read("web"))
                .hasMessageContaining("web.ttf: it is a web font");
    }

    @ParameterizedTest
    @ValueSource(strings = {".ttf", ".otf"})
    void damageIsReportedUnlessItChangesNothing(String ending) {
        byte[] whole = blocks(ending);
        String right = drawn(fonts.file("bent" + ending, whole).read("bent"), ALL, BARE, 0, 70, 10);
        Random random = new Random(22);
        for (int i = 0; i < 300; i++) {
            int at = random.nextInt(whole.length - 3);
            byte[] file = i % 6 == 0 ? Arrays.copyOf(whole, at) : whole.clone();
            if (i % 6 != 0) {
                file[at] ^= (byte) (1 + random.nextInt(255));
            }
            if (fonts.complaints("bent", ending, file, ALL).isEmpty()) {
                assertThat(file).as("cut at %d", at).hasSameSizeAs(whole);
                assertThat(drawn(fonts.read("bent"), ALL, BARE, 0, 70, 10))
                        .as("byte %d", at)
                        .isEqualTo(right);
            }
        }
    }
}
