package dev.hotcart.desktop;

import static dev.hotcart.desktop.Art.BLUE;
import static dev.hotcart.desktop.Art.GREEN;
import static dev.hotcart.desktop.Art.RED;
import static dev.hotcart.desktop.Art.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Canvas;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Paints with scales, flashes, palettes and shaders through a real window, and reads the pixels back. */
class EffectsTest {
    private static final Region FLAG = Art.image("RGB", "Y_#").whole();
    private static final Shader SLIDE = Shader.parse(
            "slide.glsl", "uniform vec2 by = vec2(1, 0);\nvec4 effect(vec2 at) { return source(at - by); }");
    private static Stage stage;

    @BeforeEach
    void openOneWindowForAll() {
        if (stage == null) {
            stage = new Stage(32, 24);
        }
    }

    @AfterAll
    static void closeIt() {
        if (stage != null) {
            stage.close();
            stage = null;
        }
    }

    private static void assertShows(Consumer<Canvas> drawing, String... rows) {
        assertThat(Art.rows(stage.capture(drawing))).containsExactly(rows);
    }

    @Test
    void aScaleStretchesFromItsPivotAndANegativeOneMirrors() {
        assertShows(canvas -> canvas.world(0).scale(2, 1, 1, 2).sprite(FLAG, 1, 0), ".RRGGBB", ".YY..##");
        assertShows(canvas -> canvas.world(0).scale(-1, 2, 3, 4).sprite(FLAG, 3, 2), "BGR", "BGR", "#.Y", "#.Y");
    }

    @Test
    void aFlashKeepsTheShapeWhateverTheTintAndEndsWithThePen() {
        assertShows(
                canvas -> {
                    canvas.world(0).tint(BLUE).flash(WHITE).sprite(FLAG, 0, 0);
                    canvas.world(0).sprite(FLAG, 3, 0);
                },
                "###RGB",
                "#.#Y.#");
        assertThat(stage.capture(canvas -> canvas.world(0).flash(0x800000FF).sprite(FLAG, 0, 0))
                        .pixel(0, 0))
                .isEqualTo(0xFF7F0080);
    }

    @Test
    void aPaletteReplacesItsOwnColoursOnly() {
        Image table = Art.image("RG", "GM", "C_");
        assertShows(
                canvas -> {
                    canvas.world(0).palette(table, 1).sprite(FLAG, 0, 0);
                    canvas.world(0).palette(table, 2).sprite(FLAG, 3, 0);
                },
                "GMBC.B",
                "Y.#Y.#");
    }

    @Test
    void aSpritesShaderSeesNoNeighbourOnTheSheetAndEachUseHasItsOwnValues() {
        Region part = new Region(FLAG.image(), 1, 0, 2, 1);
        assertShows(
                canvas -> {
                    canvas.world(0).shader(SLIDE.with("by", -1, 0)).sprite(part, 0, 0);
                    canvas.world(0).shader(SLIDE).sprite(part, 0, 1);
                },
                "B",
                ".G");
    }

    @Test
    void aFilterChangesWhatIsUnderItsBoxAndFollowsTheZoom() {
        assertShows(
                canvas -> {
                    canvas.camera(10, 10, 2, false);
                    canvas.world(2).tint(WHITE).rectangle(13, 10, 1, 1);
                    canvas.world(1).filter(SLIDE, 11, 10, 3, 1);
                    canvas.world(0).sprite(FLAG, 10, 10);
                },
                "RRRRGG##",
                "RRRRGG##",
                "YY..##",
                "YY..##");
    }

    @Test
    void aLayersFilterLeavesOtherLayersAloneAndBlendsAsOne() {
        assertShows(
                canvas -> {
                    canvas.world(0).tint(BLUE).rectangle(0, 0, 3, 1);
                    canvas.world(1).depth(-9).tint(GREEN).rectangle(1, 0, 1, 1);
                    canvas.world(1).blend(Blend.ADD).filterLayer(SLIDE);
                    canvas.world(1).depth(9).tint(RED).rectangle(1, 0, 2, 1);
                    canvas.world(2).tint(GREEN).rectangle(0, 0, 1, 1);
                },
                "GBMR");
    }

    @Test
    void anOffScreenPictureIsASpriteAndAShadersInputAndLasts() {
        Image picture = new Image(3, 2, new int[6]);
        Shader show = Shader.parse(
                "show.glsl", "uniform sampler2D other;\nvec4 effect(vec2 at) { return texture(other, at / size); }");
        assertShows(
                canvas -> {
                    canvas.screen(0).tint(BLUE).rectangle(0, 1, 3, 1);
                    canvas.screen(1).sprite(picture.whole(), 0, 0);
                    canvas.offscreen(picture, off -> off.screen(0).sprite(FLAG, 0, 0));
                },
                "RGB",
                "YB#");
        assertShows(canvas -> canvas.screen(0).filter(show.with("other", picture), 1, 0, 3, 2), ".RGB", ".Y.#");

        Image translucent = stage.capture(canvas -> {
            canvas.offscreen(picture, off -> off.screen(0).tint(0x80FF0000).rectangle(0, 0, 1, 1));
            canvas.screen(0).sprite(picture.whole(), 0, 0);
        });
        assertThat(translucent.pixel(0, 0)).isEqualTo(0xFF800000);
    }

    @Test
    void aCopyHoldsWhatWasUnderItForALaterFrame() {
        Image copy = new Image(32, 24, new int[32 * 24]);
        assertShows(
                canvas -> {
                    canvas.screen(1).copyTo(copy);
                    canvas.screen(2).tint(WHITE).rectangle(0, 0, 1, 1);
                    canvas.world(0).sprite(FLAG, 0, 0);
                },
                "#GB",
                "Y.#");
        assertShows(canvas -> canvas.screen(0).sprite(copy.whole(), 0, 0), "RGB", "Y.#");
    }

    @Test
    void aShaderThatDoesNotCompileLeavesTheLastGoodOneOrNone() {
        String[][] versions = {
            {"nonsense", "R"},
            {"source(at).grba", "G"},
            {"nonsense", "G"},
            {"undefined(at)", "G"},
            {"source(at).bgra", "B"}
        };
        for (String[] version : versions) {
            Shader edited = Shader.parse(
                    "edited.glsl", "vec4 undefined(vec2 at);\nvec4 effect(vec2 at) { return " + version[0] + "; }");
            assertShows(
                    canvas -> canvas.world(0).shader(edited).sprite(new Region(FLAG.image(), 0, 0, 1, 1), 0, 0),
                    version[1]);
        }
    }

    @Test
    void aFineShaderIsPaintedWithTheWindowsPixels() {
        Shader halves = Shader.parse(
                "halves.glsl", "#pragma fine\nvec4 effect(vec2 at) { return vec4(at.x * detail < 1.0, 0, 0, 1); }");
        int[] size = stage.ask(frame -> Stage.size());
        stage.show(frame -> frame.canvas().screen(0).filter(halves, 0, 0, 32, 24));
        Image shown = stage.displayed(size[0], size[1]);
        stage.show(frame -> {});

        assertThat(new int[] {shown.pixel(0, 0), shown.pixel(1, 0)}).containsExactly(RED, Art.BLACK);
    }
}
