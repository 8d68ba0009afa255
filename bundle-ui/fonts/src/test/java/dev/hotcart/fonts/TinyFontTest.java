package dev.hotcart.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.fonts.outline.Typefaces;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TinyFontTest {
    private static final TextStyle STYLE = TextStyle.PLAIN.filled(0xFFFFFFFF).outlined(0xFF000000);

    @TempDir
    Path game;

    private final TinyFont picture = TinyFont.ascii()
            .fill('I', ".# .# .# .# .#")
            .fill('T', "##### ..# ..# ..# ..#")
            .fill('L', "# # # # ####")
            .fill('o', ". . ### #.# ###")
            .fill('.', ". . . . #")
            .fill('\'', "#")
            .fill('-', ". ##")
            .fill('1', "m#m m#m m#m m#m m#m");

    private Font font() {
        picture.save(file("tiny.png"));
        return read("tiny");
    }

    private Font read(String name) {
        return new FontReader(new Shelf(game), new Typefaces()).read(name);
    }

    private Path file(String name) {
        return game.resolve("assets/fonts").resolve(name);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    private String drawn(String markup, int x, int y, TextStyle style, int glyphs) {
        Paper paper = new Paper();
        font().draw(paper.pen(), markup, x, y, style, glyphs);
        return paper.show(7, 5, Map.of(0xFFFFFFFF, "#", 0xFF000000, "o", 0xFFFF0000, "r"));
    }

    @Test
    void straightSidesStandOnePixelApartWhereverTheyAreInTheirCells() {
        assertThat(font().width("I")).isEqualTo(1);
        assertThat(font().width("III")).isEqualTo(1 + 1 + 1 + 1 + 1);
    }

    @Test
    void aLowLetterSlidesUnderAnArm() {
        // The stem is at 2, so the o starts at 4 and ends at 6.
        assertThat(font().width("To")).isEqualTo(7);
        // The foot ends at 3, so the stem is at 5, the T starts at 3 and ends at 7.
        assertThat(font().width("LT")).isEqualTo(8);
    }

    @Test
    void cornersDoNotTouch() {
        // The dash is in the row below the arm, which ends at 4, so it starts at 6.
        assertThat(font().width("T-")).isEqualTo(8);
    }

    @Test
    void aGlyphHiddenUnderAnArmDoesNotLetItsNeighboursCollide() {
        assertThat(font().width("T.")).isEqualTo(5);
        assertThat(font().width("T.T")).isEqualTo(5 + 1 + 5);
    }

    @Test
    void glyphsWithNoRowsInCommonStandSideBySide() {
        assertThat(font().width("'.")).isEqualTo(3);
    }

    @Test
    void markersCountForKerningAndAreNotDrawn() {
        assertThat(font().width("11")).isEqualTo(3 + 1 + 3);
        assertThat(drawn("11", 0, 0, STYLE, 2)).startsWith(".#...#. ");
    }

    @Test
    void outlinesAreIgnoredByKerningAndLieBeneathAllFills() {
        picture.outline('I', "#### #### #### #### ####").outline('o', ". . #####");
        assertThat(font().width("II")).isEqualTo(3);
        assertThat(drawn("oI", 0, 0, STYLE, 2)).isEqualTo("...o#oo ...o#oo ###o#oo #.#o#oo ###o#oo");
        assertThat(drawn("I'", 1, 0, STYLE, 2)).startsWith("o#o#... ");
    }

    @Test
    void textAlignsToEachGuideAndSide() {
        assertThat(drawn("T", 3, 4, STYLE.aligned(Align.CENTRE, Guide.BASE), 1)).startsWith(".#####. ...#... ");
        assertThat(drawn("T", 7, 3, STYLE.aligned(Align.RIGHT, Guide.MID), 1)).startsWith("....... ..##### ");
    }

    @Test
    void colourMarkupChangesFillsAndTakesNoRoom() {
        assertThat(drawn("I" + Markup.coloured(0xFF0000, "I") + "I", 0, 0, STYLE, 3))
                .startsWith("#.r.#.. ");
    }

    @Test
    void aTypewriterLeavesGlyphsWhereTheWholeTextHasThem() {
        assertThat(drawn("III", 7, 0, STYLE.aligned(Align.RIGHT, Guide.TOP), 2)).startsWith("..#.#.. ");
    }

    @Test
    void aMissingGlyphIsABox() {
        assertThat(drawn("Ω&nothing;", 0, 0, STYLE, 2)).isEqualTo("###.### #.#.#.# #.#.#.# #.#.#.# ###.###");
    }

    @Test
    void wrappingBreaksAtSpacesThenInsideLongWordsAndCarriesColour() {
        assertThat(font().wrap("II &color=FF0000;II  IIIII\n\nI", 7))
                .containsExactly(
                        "II",
                        "&color=FF0000;II",
                        "&color=FF0000;IIII",
                        "&color=FF0000;I",
                        "&color=FF0000;",
                        "&color=FF0000;I");
        assertThat(font().wrap("&color=FF0000;II&color; II", 7)).containsExactly("&color=FF0000;II&color;", "II");
    }

    @Test
    void aPageInTheFontsFolderAddsGlyphsByNameAndCodePoint() throws IOException {
        new TinyFont(4, 1).cell(1, "#####").cell(2, "####").cell(3, "##").save(file("tiny/extra.png"));
        write("tiny/extra.toml", "columns = 4\nglyphs = 'gem U+03A9 é'");
        assertThat(Stream.of("&gem;", "Ω", "&#937;", "e\u0301").map(font()::width))
                .containsExactly(5, 4, 4, 2);
    }

    @Test
    void aMalformedPictureNamesItsCell() {
        picture.outline('B', "#");
        assertThatThrownBy(this::font).hasMessageContainingAll("tiny.png", "row 3, column 3 (\"B\")", "outline");
        picture.cell(0, ". #");
        assertThatThrownBy(this::font).hasMessageContainingAll("row 1, column 1", "three lines", "has 4");
        new TinyFont(5, 1).save(file("odd.png"));
        assertThatThrownBy(() -> read("odd")).hasMessageContaining("30 x 10 pixels do not divide into 16 columns");
    }

    @Test
    void aPageMustAgreeWithItsListOfGlyphs() throws IOException {
        new TinyFont(4, 1).cell(1, "#").cell(3, "#").save(file("extra.png"));
        write("tiny.toml", "pages = ['extra.toml']");
        write("extra.toml", "columns = 4\nglyphs = 'gem key'");
        assertThatThrownBy(this::font).hasMessageContaining("column 3 (&key;): it is empty");
        write("extra.toml", "columns = 4\nglyphs = 'gem'");
        assertThatThrownBy(this::font).hasMessageContaining("column 4: it is drawn in but has no name");
    }

    @Test
    void aBmFontInPlaceOfABundlesFontKeepsItsMetricsAndGlyphsAndGainsTheRest() throws IOException {
        picture.save(file("atlas.png"));
        new TinyFont(4, 1).cell(1, "#").cell(2, "##").save(file("extra.png"));
        write("extra.toml", "columns = 4\nglyphs = 'é gem'");
        write("tiny.fnt", """
                common lineHeight=8 base=6 pages=1
                page id=0 file="atlas.png"
                char id=233 x=0 y=0 width=5 height=5 xoffset=0 yoffset=1 xadvance=6 page=0
                """);
        String settings = "lineHeight = 20\npages = ['extra.toml']";
        Shelf shelf = new Shelf(game);
        shelf.index()
                .stock(List.of(new Owned<>(
                        Owner.CORE, "fonts", new Pack("", Map.of("fonts/tiny.toml", settings.getBytes(UTF_8))))));

        Font font = new FontReader(shelf, new Typefaces()).read("tiny");
        assertThat(List.of(font.lineHeight(), font.width("é"), font.width("&gem;")))
                .containsExactly(8, 5, 2);

        write("tiny.toml", settings);
        assertThat(new FontReader(shelf, new Typefaces()).read("tiny").lineHeight())
                .isEqualTo(20);
    }

    @Test
    void aPictureThatIsOnlyAPageIsNoFont() throws IOException {
        List.of("tiny", "extra", "atlas_0", "imported").forEach(name -> picture.save(file(name + ".png")));
        write("tiny.toml", "pages = ['extra.toml']");
        write("imported.fnt", "page id=0 file=\"atlas_0.png\"\npage id=1 file=\"imported.png\"");

        assertThat(new FontFiles(new Shelf(game)).names()).containsExactly("imported", "tiny");
    }

    @Test
    void aTextIsWrappedOnceForEachWidth() {
        Font font = font();

        assertThat(font.wrap("II II", 3)).containsExactly("II", "II").isSameAs(font.wrap("II II", 3));
        assertThat(font.wrap("II II", 30)).containsExactly("II II");
    }

    @Test
    void aBmFontKeepsItsAdvancesAndPairs() throws IOException {
        picture.save(file("atlas 0.png"));
        String text = """
                info face="A Face" size=5
                common lineHeight=8 base=6 pages=1
                page id=0 file="atlas 0.png"
                char id=72   x=0 y=0 width=5 height=5 xoffset=1 yoffset=1 xadvance=7 page=0
                kerning first=72 second=72 amount=-2
                """;
        write("imported.fnt", text.replace("\n", "\r\n"));
        Font font = read("imported");
        assertThat(font.width("HH")).isEqualTo(7 - 2 + 1 + 5);
        assertThat(Stream.of(Guide.values()).map(font::guide)).containsExactly(1, 3, 5);

        write("imported.fnt", text.replace("x=0", "x=95"));
        assertThatThrownBy(() -> read("imported")).hasMessageContaining("imported.fnt:4: character 72 lies outside");
    }
}
