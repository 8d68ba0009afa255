package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.ArtFolder.columns;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    private static final String PACK = """
            size = [4, 6]
            millis = 50
            anchor = [1, 5]

            [animations]
            idle = [0, 1, 5]
            jump = 3
            walk = { row = 1 }
            die = { from = 1, to = 3, repeat = 1, direction = 'reverse', millis = [100, 200, 200] }
            blink = { row = 1, frames = [2, 0] }
            run = { image = 'art-run.png', size = 3, margin = 1, spacing = 2 }
            """;

    private ArtFolder art;

    /** Four cells in the first row, and three in the second. */
    @BeforeEach
    void drawAGrid(@TempDir Path game) {
        art = new ArtFolder(game).write("art-run.png", ArtFolder.png(14, 4));
        art.write("art.png", ArtFolder.png(16, 12, (x, y) -> x >= 12 && y >= 6 ? 0 : 0xFF000000 | x << 8 | y));
    }

    @Test
    void animationsAreListsRowsRangesOrStripsOfTheirOwn() {
        Sheet sheet =
                art.write("art.toml", "\uFEFF" + PACK.replace("\n", "\r\n")).sheet();

        assertThat(columns(sheet, "idle", 4)).isEqualTo("0 4 4 0");
        assertThat(sheet.get("idle").frame(2).packed())
                .extracting("y", "height")
                .containsExactly(6, 6);
        assertThat(sheet.get("idle").frame(0)).extracting("anchorX", "anchorY").containsExactly(1.0, 5.0);
        assertThat(columns(sheet, "jump", 2)).isEqualTo("12 12");
        assertThat(columns(sheet, "walk", 4)).isEqualTo("0 4 8 0");
        assertThat(sheet.get("walk").ticks()).isEqualTo(9);
        assertThat(columns(sheet, "die", 4)).isEqualTo("12 8 4 4");
        assertThat(sheet.get("die").ticks()).isEqualTo(30);
        assertThat(sheet.get("blink").frame(0).packed()).extracting("x", "y").containsExactly(8, 6);
        assertThat(columns(sheet, "run", 4)).isEqualTo("1 6 11 1");
    }

    @Test
    void withNoAnimationsItPlaysEveryCellUpToTheLastThatIsDrawn() {
        assertThat(columns(art.write("art.toml", "size = [4, 6]").sheet(), "idle", 8))
                .isEqualTo("0 4 8 12 0 4 8 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            size = [4, 6]   | sise = [4, 6]    | sise: there is no such setting; did you mean "size"?
            size = [4, 6]   | size = [4, 13]   | size: no frame of 4 x 13 fits in the 16 x 12 image
            size = [4, 6]   | size = [4]       | size: it must be two numbers
            size = [4, 6]   | ``               | size: it is missing
            [0, 1, 5]       | [0, 1, 8]        | animations.idle[2]: it is 8, but must be from 0 to 7
            { row = 1 }     | { row = 2 }      | animations.walk.row: it is 2, but must be from 0 to 1
            [100, 200, 200] | [100]            | animations.die.millis: it lists 1 durations for 3 frames
            art-run.png     | run.png          | animations.run.image: it needs "run.png"
            row = 1, frames | to = 1, frames   | animations.blink.frames: give either frames, or from and to
            """)
    void aMistakeIsNamedWithItsKey(String good, String bad, String cause) {
        assertThat(art.write("art.toml", PACK.replace(good, bad)).refusal()).startsWith("art.toml: " + cause);
    }

    @Test
    void anEmptyFileIsNoGrid() {
        assertThat(art.write("art.toml", "").refusal()).startsWith("art.toml: it is empty");
    }

    @Test
    void tooManyCellsAreRefused() {
        art.write("art.png", ArtFolder.png(200, 200)).write("art.toml", "size = 1");

        assertThat(art.refusal()).isEqualTo("art.toml: too large: the limit is 16,384 frames");
    }

    @Test
    void aDamagedGridPlaysOrIsRefusedInOneLine() {
        art.assertSurvivesDamage("art.toml", PACK);
    }
}
