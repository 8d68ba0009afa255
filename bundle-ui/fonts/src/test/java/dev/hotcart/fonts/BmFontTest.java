package dev.hotcart.fonts;

import static dev.hotcart.fonts.Foundry.BARE;
import static dev.hotcart.fonts.Foundry.OUTLINED;
import static dev.hotcart.fonts.Foundry.drawn;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.asset.Image;
import dev.hotcart.level.Images;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BmFontTest {
    private static final String TEXT = """
            info face="Bars" size=-5 charset="" unicode=1 padding=0,0,0,0 outline=0
            common lineHeight=8 base=2 scaleW=3 scaleH=1 pages=1 packed=0
            page id=0 file="bars_0.png"
            chars count=3
            char id=72   x=0 y=0 width=3 height=1 xoffset=0 yoffset=1 xadvance=5 page=0 chnl=15
            char id=1103 x=0 y=0 width=1 height=1 xoffset=-1 yoffset=0 xadvance=2 page=0 chnl=15
            char id=-1   x=2 y=0 width=1 height=1 xoffset=0 yoffset=1 xadvance=2 page=0 chnl=15
            kernings count=1
            kerning first=72 second=1103 amount=-2
            """;

    private Foundry fonts;

    @BeforeEach
    void drawThePage(@TempDir Path game) {
        fonts = new Foundry(game);
        page(0xFFFFFFFF, 0, 0xFFFF0000);
    }

    @AfterEach
    void close() {
        fonts.close();
    }

    private void page(int... pixels) {
        fonts.file("bars_0.png", Images.png(new Image(pixels.length, 1, pixels)));
    }

    private static String xml(String text) {
        return "<?xml version=\"1.0\"?>\n<font>\n"
                + text.replaceAll("=([^\"\\s]+)", "=\"$1\"").replaceAll("(?m)^(.+)$", "  <$1/>")
                + "</font>";
    }

    private static byte[] binary() {
        ByteBuffer file = ByteBuffer.allocate(144).order(ByteOrder.LITTLE_ENDIAN);
        file.put("BMF\3\1".getBytes(UTF_8))
                .putInt(19)
                .putShort((short) -5)
                .put(new byte[12])
                .put("Bars\0".getBytes(UTF_8));
        file.put((byte) 2)
                .putInt(15)
                .putChar((char) 8)
                .putChar((char) 2)
                .putChar((char) 3)
                .putChar((char) 1);
        file.putChar((char) 1).put(new byte[] {0, 0, 4, 4, 4});
        file.put((byte) 3).putInt(11).put("bars_0.png\0".getBytes(UTF_8));
        file.put((byte) 4).putInt(60);
        for (int[] fields :
                new int[][] {{72, 0, 0, 3, 1, 0, 1, 5}, {1103, 0, 0, 1, 1, -1, 0, 2}, {-1, 2, 0, 1, 1, 0, 1, 2}}) {
            file.putInt(fields[0]);
            Arrays.stream(fields).skip(1).forEach(field -> file.putShort((short) field));
            file.put((byte) 0).put((byte) 15);
        }
        return file.put((byte) 5)
                .putInt(10)
                .putInt(72)
                .putInt(1103)
                .putShort((short) -2)
                .array();
    }

    private static byte[] form(String name) {
        return switch (name) {
            case "text" -> TEXT.getBytes(UTF_8);
            case "windows" -> ("\uFEFF" + TEXT.replace("\n", "\r\n").replace(" x=", "\tx = ")).getBytes(UTF_8);
            case "fractions" ->
                TEXT.replace("xadvance=5", "xadvance=4.75")
                        .replace("xoffset=-1", "xoffset=-1,0")
                        .replace("yoffset=0", "yoffset=1e-07")
                        .replace("id=-1", "id=4294967295")
                        .replace("page=0 chnl=15", "letter=\"\"\"")
                        .getBytes(UTF_8);
            case "xml" -> xml(TEXT).getBytes(UTF_8);
            case "wide xml" -> xml(TEXT).getBytes(UTF_16);
            case "careless xml" ->
                ("\n" + xml(TEXT))
                        .replace("Bars", "Bars & Stripes")
                        .replace("id=\"72\"", "id=\"72\" letter=\"\"\"")
                        .replace("id=\"1103\"", "letter=\"<\" id=\"1103\"")
                        .getBytes(UTF_8);
            default -> binary();
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "windows", "fractions", "xml", "wide xml", "careless xml", "binary"})
    void everyFormGivesTheSameFontAndItsPageIsNoFont(String form) {
        Font font = fonts.file("bars.fnt", form(form)).read("bars");

        assertThat(drawn(font, "Hя?", BARE.aligned(BARE.align(), Guide.BASE), 1, 8, 2))
                .isEqualTo("...#.... .#.r..r.");
        assertThat(font.lineHeight()).isEqualTo(8);
        assertThat(fonts.names()).containsExactly("bars");
        assertThat(fonts.log).isEmpty();
    }

    @Test
    void anXmlFileThatNamesNoPageHasThePictureOfItsOwnName() {
        fonts.file("bars_0.xml", xml(TEXT.replaceFirst("page id.*\n", ""))).file("notes.xml", "<notes/>");

        assertThat(fonts.read("bars_0").width("HH")).isEqualTo(8);
        assertThat(fonts.names()).containsExactly("bars_0");
    }

    @Test
    void aFontThatIsNotUnicodeNumbersItsLettersByItsCodePage() {
        String russian = TEXT.replace("charset=\"\" unicode=1", "charset=\"RUSSIAN\" unicode=0")
                .replace("1103", "255");

        assertThat(fonts.file("bars.fnt", russian).read("bars").width("Hя")).isEqualTo(3);
    }

    /** The page is a pixel of a glyph, one of its outline if it has any, and one of neither. */
    @ParameterizedTest
    @CsvSource({
        "8 bits, 0, 0 4 4 4, 0, 15, FFFFFFFF FF9F9F9F FF000000, #+.",
        "white on black, 0, 4 0 0 0, 0, 15, FFFFFFFF FF9F9F9F FF000000, #+.",
        "zero for alpha, 0, 3 0 0 0, 0, 15, 00FFFFFF 009F9F9F 00000000, #+.",
        "black with alpha, 0, 0 3 3 3, 0, 15, FF000000 9F000000 00000000, #+.",
        "glyph in all four, 0, 0 0 0 0, 0, 15, FFFFFFFF 9F9F9F9F 00000000, #+.",
        "outline in alpha, 0, 1 0 0 0, 1, 15, FFFFFFFF FF000000 00000000, #o.",
        "both in alpha, 0, 2 4 4 4, 1, 15, FFFFFFFF 7FFFFFFF 00FFFFFF, #o.",
        "both in 8 bits, 0, 2 4 4 4, 1, 15, FFFFFFFF FF7F7F7F FF000000, #o.",
        "both with no outline, 0, 2 2 2 2, 0, 15, FFFFFFFF FF9F9F9F FF000000, #+.",
        "green glyph and red outline, 0, 4 1 0 3, 1, 15, FFFFFF00 FFFF0000 FF000000, #o.",
        "packed in blue, 1, 0 0 0 0, 0, 1, 000000FF FFFFFF9F FFFFFF00, #+.",
        "packed in red, 1, 0 0 0 0, 0, 4, 00FF0000 FF9FFFFF FF00FFFF, #+.",
        "packed in alpha, 1, 2 2 2 2, 1, 8, FF000000 7FFFFFFF 00FFFFFF, #o.",
        "painted over, 0, 1 0 0 0, 1, 15, FFFF0000 FFFFFFFF 00000000, r#.",
        "painted with no alpha, 0, 0 0 0 0, 0, 0, FFFF0000 FFFFFFFF FF000000, r#o"
    })
    void channelsMeanWhatTheFontSays(
            String preset, int packed, String holds, int outline, int chnl, String pixels, String seen) {
        page(Stream.of(pixels.split(" "))
                .mapToInt(pixel -> Integer.parseUnsignedInt(pixel, 16))
                .toArray());
        String fields = " alphaChnl=%s redChnl=%s greenChnl=%s blueChnl=%s".formatted((Object[]) holds.split(" "));
        Font font = fonts.file(
                        "bars.fnt",
                        TEXT.replace("packed=0", "packed=" + packed + fields)
                                .replace("outline=0", "outline=" + outline)
                                .replace("chnl=15", "chnl=" + chnl))
                .read("bars");

        assertThat(drawn(font, "H", OUTLINED, 0, 3, 1)).as(preset).isEqualTo(seen);
        if (holds.startsWith("1") && seen.contains("o")) {
            assertThat(drawn(font, "H", BARE, 0, 3, 1)).as("with no outline").isEqualTo("#..");
        }
    }

    @Test
    void aDistanceFieldIsDrawnAtItsOwnSize() {
        page(0xFFC000C0, 0xFF00FF40, 0xFF404040);
        Font font = fonts.file("bars.fnt", TEXT + "distanceField fieldType=msdf distanceRange=4")
                .read("bars");

        assertThat(drawn(font, "H", BARE, 0, 3, 1)).isEqualTo("#..");
    }

    @Test
    void paddingMayHangOverThePagesEdge() {
        Font font = fonts.file("bars.fnt", TEXT.replace("x=0 y=0 width=3", "x=-1 y=0 width=5"))
                .read("bars");

        assertThat(drawn(font, "H", BARE, 0, 5, 1)).isEqualTo(".#.r.");
    }

    @Test
    void aFontPastALimitIsRefused() {
        String pages = IntStream.range(0, 257)
                .mapToObj("page id=%d file=a.png\n"::formatted)
                .collect(Collectors.joining());
        assertThatThrownBy(() -> fonts.file("bars.fnt", TEXT + pages).read("bars"))
                .hasMessageContaining("over 256 pages");
        assertThatThrownBy(() -> fonts.file("bars.fnt", new byte[17 << 20]).read("bars"))
                .hasMessageContaining("16 MiB");
        assertThatThrownBy(() -> fonts.file("bars.fnt", "BMF\2").read("bars")).hasMessageContaining("version 2");
    }

    /** A cut at the end of a line or a block may leave a whole font, with one character or its pairs less. */
    @ParameterizedTest
    @CsvSource({"text, 290", "xml, 600", "binary, 129"})
    void aFileThatIsCutShortIsReportedAndItsPageIsNotBlamed(String form, int end) {
        byte[] whole = form(form);
        new Random(22).ints(60, 0, Math.min(end, whole.length)).forEach(cut -> {
            assertThat(fonts.complaints("bars", ".fnt", Arrays.copyOf(whole, cut), "H"))
                    .as("cut at %d", cut)
                    .isNotEmpty();
            assertThat(fonts.names()).as("cut at %d", cut).containsExactly("bars");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "xml", "binary"})
    void aWrongByteEndsInAFontOrAClearError(String form) {
        Random random = new Random(22);
        int reported = 0;
        for (int i = 0; i < 200; i++) {
            byte[] file = form(form);
            file[random.nextInt(file.length)] ^= (byte) (1 + random.nextInt(255));
            reported += fonts.complaints("bars", ".fnt", file, "Hя?").isEmpty() ? 0 : 1;
        }
        assertThat(reported).isGreaterThan(50);
    }
}
