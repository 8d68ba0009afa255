package dev.hotcart.level.aseprite;

import static dev.hotcart.level.aseprite.AsepriteWriter.BACKGROUND;
import static dev.hotcart.level.aseprite.AsepriteWriter.FLIP_DIAGONAL;
import static dev.hotcart.level.aseprite.AsepriteWriter.FLIP_X;
import static dev.hotcart.level.aseprite.AsepriteWriter.FLIP_Y;
import static dev.hotcart.level.aseprite.AsepriteWriter.HIDDEN;
import static dev.hotcart.level.aseprite.AsepriteWriter.REFERENCE;
import static dev.hotcart.level.aseprite.AsepriteWriter.VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.aseprite.AsepriteWriter.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteFileTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;

    @Test
    void aCelLiesWhereItWasPutAndIsCutAtTheCanvas() {
        AsepriteWriter file = new AsepriteWriter(3, 2, 32).layer().layer();
        file.placing(-1, -1, 255, 0).cel(0, 2, RED, RED, RED, GREEN);
        file.placing(2, 1, 255, 0).plainCel(1, 2, BLUE, RED, RED, RED);

        assertThat(pixels(file, 0)).containsExactly(GREEN, 0, 0, 0, 0, BLUE);
    }

    @Test
    void aGreyPixelHasAValueAndAnAlpha() {
        assertThat(pixels(new AsepriteWriter(2, 1, 16).layer().cel(0, 2, 0xFF40, 0x80C0), 0))
                .containsExactly(0xFF404040, 0x80C0C0C0);
    }

    @Test
    void theClearIndexIsAColourOnlyOnTheBackgroundAndAFrameMayChangeThePalette() {
        AsepriteWriter file = new AsepriteWriter(3, 1, 8).header(1, 2).palette(0, RED, GREEN, BLUE);
        file.layer(BACKGROUND, 0, 1, 0).layer().cel(0, 3, 2, 1, 1).cel(1, 3, 2, 2, 0);
        file.frame(100).palette(0, 0x80FFFFFF).linkedCel(1, 0);

        assertThat(pixels(file, 0)).containsExactly(BLUE, GREEN, RED);
        assertThat(pixels(file, 1)).containsExactly(0, 0, 0x80FFFFFF);
    }

    @Test
    void theOldPalettesCountUnlessThereIsANewOne() {
        Bytes old = new Bytes().words(1).bytes(1, 1, 63, 32, 0);

        assertThat(pixels(indexedDot().chunk(0x0004, old), 0)).containsExactly(0xFF3F2000);
        assertThat(pixels(indexedDot().chunk(0x0011, old), 0)).containsExactly(0xFFFF8200);
        assertThat(pixels(indexedDot().palette(1, BLUE).chunk(0x0004, old), 0)).containsExactly(BLUE);
    }

    @Test
    void hiddenLayersHiddenGroupsAndReferencesAreLeftOut() {
        AsepriteWriter file = dot().layer(HIDDEN, 0, 0, 255).layer(REFERENCE, 0, 0, 255);
        file.group(HIDDEN, 0, 0, 255).group(VISIBLE, 1, 0, 255).layer(VISIBLE, 2, 0, 255);

        assertThat(pixels(file.cel(0, 1, RED).cel(1, 1, BLUE).cel(2, 1, BLUE).cel(5, 1, BLUE), 0))
                .containsExactly(RED);
    }

    @Test
    void aCelsOpacityMultipliesItsLayersIfTheHeaderSaysThatLayersHaveOne() {
        AsepriteWriter file = new AsepriteWriter(1, 1, 32).layer(VISIBLE, 0, 0, 128);
        file.placing(0, 0, 128, 0).cel(0, 1, RED);

        assertThat(pixels(file, 0)).containsExactly(0x40FF0000);
        assertThat(pixels(file.header(0, 0), 0)).containsExactly(0x80FF0000);
    }

    @Test
    void aGroupIsBlendedAsAWholeOnlyIfTheHeaderSaysSo() {
        AsepriteWriter file = dot().group(VISIBLE, 0, 0, 51).layer(VISIBLE, 1, 0, 255);
        file.layer(VISIBLE, 1, 0, 255).cel(0, 1, RED).cel(2, 1, GREEN).cel(3, 1, BLUE);

        assertThat(pixels(file, 0)).containsExactly(BLUE);
        assertThat(pixels(file.header(3, 0), 0)).containsExactly(0xFFCC0033);
    }

    @Test
    void aZIndexMovesACelAmongTheLayersForOneFrame() {
        AsepriteWriter file = dot().layer().layer();
        file.cel(2, 1, BLUE).placing(0, 0, 255, 1).cel(0, 1, RED);
        file.frame(100).placing(0, 0, 255, 0).linkedCel(2, 0);
        file.placing(0, 0, 255, 2).linkedCel(0, 0);
        file.frame(100).placing(0, 0, 255, -2).linkedCel(2, 0);
        file.placing(0, 0, 255, 0).linkedCel(0, 0);

        assertThat(List.of(pixels(file, 0)[0], pixels(file, 1)[0], pixels(file, 2)[0]))
                .containsExactly(BLUE, RED, RED);
    }

    /** The colours are those of the W3C's compositing formulas for C86432 under 40A0E0, cut to 8 bits. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 40A0E0
            1, 323F2C
            2, D6C5E6
            3, AD7D58
            4, 406432
            5, C8A0E0
            6, FFFFFF
            7, 240816
            8, 648CCD
            9, B37362
            10, 883CAE
            11, A486BA
            12, 3690CC
            13, CD622D
            14, 3292D2
            15, D5713F
            16, FFFFFF
            17, 880000
            18, FF9F39
            """)
    void aBlendModeMixesOpaqueColoursAndActsAsNormalOverNothing(int mode, String colour) {
        AsepriteWriter file = new AsepriteWriter(2, 1, 32).layer().layer(VISIBLE, 0, mode, 255);
        file.cel(0, 1, 0xFFC86432).cel(1, 2, 0xFF40A0E0, 0xFF40A0E0);

        assertThat(pixels(file, 0)).containsExactly(0xFF000000 | Integer.parseInt(colour, 16), 0xFF40A0E0);
    }

    @Test
    void aTilemapFlipsItsTilesAndLeavesEmptyCellsClear() {
        AsepriteWriter file = new AsepriteWriter(12, 2, 32).tileset(0, 6, 1, 0).tilemapLayer(7);
        file.tileset(7, 7, 2, RED, RED, RED, RED, RED, GREEN, BLUE, WHITE);
        file.tilemapCel(0, 6, 1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_DIAGONAL | FLIP_X, 0, 9);

        assertThat(Arrays.copyOfRange(pixels(file, 0), 0, 12))
                .containsExactly(RED, GREEN, GREEN, RED, BLUE, WHITE, BLUE, RED, 0, 0, 0, 0);
        assertThat(Arrays.copyOfRange(pixels(file, 0), 12, 24))
                .containsExactly(BLUE, WHITE, WHITE, BLUE, RED, GREEN, WHITE, GREEN, 0, 0, 0, 0);
    }

    @Test
    void inTheFirstTilemapsTileZeroWasATile() {
        AsepriteWriter file = new AsepriteWriter(2, 1, 32).tileset(0, 2, 1, RED).tilemapLayer(0);

        assertThat(pixels(file.tilemapCel(0, 2, 0, -1), 0)).containsExactly(RED, 0);
    }

    @Test
    void tagsDurationsAndSlicesAreKept() {
        Aseprite sprite = decode(everything().bytes());

        assertThat(sprite.frames()).extracting(Aseprite.Frame::millis).containsExactly(100, 250, 70);
        assertThat(sprite.tags())
                .containsExactly(
                        new Aseprite.Tag("idle", 0, 1, Aseprite.Direction.PINGPONG_REVERSE, 2),
                        new Aseprite.Tag("pulo", 2, 2, Aseprite.Direction.FORWARD, 0));
        assertThat(sprite.slices())
                .containsExactly(new Aseprite.Slice(
                        "feet", List.of(new Aseprite.Key(1, -1, 2, 3, 4, new Aseprite.Pivot(5, -6)))));
    }

    @Test
    void whatCannotBeShownIsRefusedWithItsCause() {
        assertRefused("GIMP".getBytes(StandardCharsets.UTF_8), "not an Aseprite file");
        assertRefused(dot().layer(VISIBLE, 0, 19, 255).bytes(), "frame 1 has the unknown blend mode 19");
        assertRefused(dot().layer(VISIBLE, 1, 0, 255).bytes(), "inside a group that does not exist");
        assertRefused(dot().linkedCel(0, 0).bytes(), "a cel is linked to frame 1");
        assertRefused(
                dot().tileset(0, 1, 1, RED).tilemapLayer(0).tilemapCel(1, 1, 1).bytes(),
                "the layer \"Céu\" takes its tiles from another file");
    }

    @Test
    void aFilePastALimitIsRefusedBeforeItsMemoryIsTaken() {
        assertRefused(new AsepriteWriter(65_535, 65_535, 32).bytes(), "67,108,864 pixels in all frames");
        assertRefused(new AsepriteWriter(8192, 8192, 32).frame(1).bytes(), "67,108,864 pixels in all frames");
        assertRefused(
                dot().chunk(0x2005, dot().celOf(0, 2).words(65_535, 65_535)).bytes(), "268,435,456 bytes");
        assertRefused(dot().chunk(0x2019, new Bytes().longs(-1, 0, -1).zeros(8)).bytes(), "65,536 colours");
        assertRefused(new AsepriteWriter(32_769, 1, 32).bytes(), "32,768 pixels along");
        AsepriteWriter deep = dot();
        for (int depth = 0; depth <= 101; depth++) {
            deep.group(VISIBLE, depth, 0, 255);
        }
        assertRefused(deep.bytes(), "100 groups inside each other");
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        byte[] whole = everything().bytes();
        for (int length = 6; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "cut short");
        }
    }

    /** The format has no checksum outside its pixels, so some damage makes another good file. */
    @Test
    void aDamagedFileOpensOrIsRefusedInOneLine() {
        byte[] whole = everything().bytes();
        Random random = new Random(22);
        int refused = 0;
        for (int round = 0; round < 4000; round++) {
            byte[] damaged = whole.clone();
            for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                damaged[random.nextInt(damaged.length)] = (byte) (random.nextBoolean() ? random.nextInt() : -1);
            }
            try {
                assertThat(decode(damaged).frames()).isNotEmpty();
            } catch (Problem problem) {
                assertThat(problem.getMessage())
                        .matches("a\\.aseprite: .*(damaged|too large|not an Aseprite|another file).*");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }

    private static AsepriteWriter everything() {
        AsepriteWriter file = new AsepriteWriter(4, 4, 8).header(7, 0).palette(0, 0, RED, GREEN, BLUE);
        file.chunk(0x0004, new Bytes().words(1).bytes(0, 1, 0, 0, 0));
        file.chunk(0x2020, new Bytes().longs(1).text("user data"));
        file.tileset(0, 6, 2, 0, 0, 0, 0, 1, 2, 3, 1).tilemapLayer(0);
        file.group(VISIBLE, 0, 1, 200).layer(VISIBLE, 1, 12, 100);
        file.tag("idle", 0, 1, 3, 2).tag("pulo", 2, 5, 0, 0);
        file.slice("feet", 3, 1, 1, -1, 2, 3, 4, 0, 0, 1, 1, 5, -6);
        file.tilemapCel(0, 2, 1, 0, 1 | FLIP_Y, 1).cel(2, 2, 1, 2, 3, 0);
        return file.frame(250).linkedCel(0, 0).plainCel(2, 1, 3).frame(0).linkedCel(2, 1);
    }

    private static AsepriteWriter dot() {
        return new AsepriteWriter(1, 1, 32).layer();
    }

    private static AsepriteWriter indexedDot() {
        return new AsepriteWriter(1, 1, 8).layer().cel(0, 1, 1);
    }

    private static int[] pixels(AsepriteWriter file, int frame) {
        return decode(file.bytes()).frames().get(frame).image().pixels();
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> decode(file))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("a.aseprite: ")
                .hasMessageContaining(cause);
    }

    private static Aseprite decode(byte[] content) {
        return AsepriteFile.decode(new Asset() {
            @Override
            public String name() {
                return "a.aseprite";
            }

            @Override
            public boolean exists() {
                return true;
            }

            @Override
            public byte[] bytes() {
                return content;
            }

            @Override
            public Asset sibling(String path) {
                throw new AssertionError("an Aseprite file stands alone");
            }
        });
    }
}
