package dev.hotcart.fonts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Pen;
import dev.hotcart.fonts.outline.Typefaces;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import dev.hotcart.ui.api.font.Token;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedFontsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static Font font(String name) {
        return new FontReader(new Shelf(Path.of("src/main/resources")), new Typefaces()).read(name);
    }

    private static List<Object> pictures(Font font, String markup) {
        List<Object> pictures = new ArrayList<>();
        Pen pen = (Pen) Proxy.newProxyInstance(
                Pen.class.getClassLoader(), new Class<?>[] {Pen.class}, (self, method, arguments) -> {
                    if (arguments[0] instanceof Region picture) {
                        pictures.add(picture);
                    }
                    return self;
                });
        font.draw(pen, markup, 0, 0, TextStyle.PLAIN);
        return pictures;
    }

    @ParameterizedTest
    @ValueSource(strings = {"small", "medium", "large"})
    void asciiPortugueseKanaAndEveryButtonHaveGlyphsOfTheirOwn(String name) {
        Font font = font(name);
        IntStream letters = IntStream.concat(
                IntStream.rangeClosed('!', '~'), "ÁÂÃÀÇÉÊÍÓÔÕÚÜáâãàçéêíóôõúüªº«»ñßœあがぱっんアヴポョー。".codePoints());
        Stream<String> glyphs = Stream.concat(
                letters.mapToObj(Character::toString),
                Stream.of(Button.values()).map(Markup::glyph));
        assertThat(Stream.concat(glyphs, Stream.of("&missing;")).map(glyph -> pictures(font, glyph)))
                .doesNotHaveDuplicates()
                .allSatisfy(outlineAndFill -> assertThat(outlineAndFill).hasSize(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"small", "medium", "large"})
    void allNumbersOfOneLengthHaveOneWidth(String name) {
        Font font = font(name);
        assertThat(IntStream.range(0, 100).mapToObj(n -> font.width("x%02d.".formatted(n))))
                .containsOnly(font.width("x00."));
    }

    @Test
    void escapedNamesStayText() {
        String name = "R&D &xboxA; &color=FF0000; &amp;";
        assertThat(Markup.parse(Markup.escape(name)))
                .isEqualTo(name.chars().mapToObj(Token.Letter::new).toList());
    }

    @Test
    void kanaWrapWithoutSpacesButNeverBeforeAStop() {
        Font font = font("medium");
        assertThat(font.wrap("あいう。え", font.width("あいう"))).containsExactly("あい", "う。え");
    }

    @Test
    void measurePrintsTheWidthOfItsWords() {
        String width = Integer.toString(font("medium").width("Press &xboxA;"));
        assertThat(game.run("measure medium Press &xboxA;", "measure medium \"Press &xboxA;\"", "measure small \"\"")
                        .lines())
                .containsExactly(width, width, "0");
    }

    @Test
    void measureNamesTheFontsWhenGivenAnotherName() {
        assertThat(game.failure("measure huge A")).contains("no font \"huge\"", "large, medium, small");
    }
}
