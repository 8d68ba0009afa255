package dev.hotcart.display.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlainHudTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void gaugesGoLeftCountersRightAndBannersAcrossTheMiddle() {
        game.swap(new TestBundle("entries").registering("""
                registry.link("entries", Hud.class, (world, hud, next) -> {
                    hud.gauge("hearts", "heart", 2, 3);
                    hud.gauge("boss", "heart", 70, 100);
                    hud.counter("shells", "shell", "idle", 1234);
                    hud.banner("note", "a word ".repeat(12).strip());
                });
                """));
        game.level(new TestLevel(10, 10));

        List<RecordingCanvas.Mark> marks = new Studio(game).draw().onScreen();

        List<Region> hearts =
                marks.stream().limit(3).map(RecordingCanvas.Mark::picture).toList();
        assertThat(hearts.get(0)).isEqualTo(hearts.get(1)).isNotEqualTo(hearts.get(2));
        assertThat(placeOf(marks, "70/100").left()).isLessThan(30);
        assertThat(placeOf(marks, "1234").right()).isEqualTo(Studio.WIDTH - 6);
        assertThat(marks)
                .filteredOn(mark -> mark.words().contains("word"))
                .isNotEmpty()
                .allSatisfy(mark -> {
                    assertThat(mark.box().width()).isLessThan(Studio.WIDTH);
                    assertThat(mark.box().centreX()).isCloseTo(Studio.WIDTH / 2.0, within(1.0));
                    assertThat(mark.box().centreY()).isCloseTo(Studio.HEIGHT / 2.0, within(10.0));
                });
    }

    @Test
    void textBreaksAtSpacesAtLineEndsAndInsideAWordThatCannotFit() {
        assertThat(Words.wrap("one two three\r\n\r\nabcdefghi", 7 * Pen.CHARACTER_WIDTH))
                .containsExactly("one two", "three", "", "abcdefg", "hi");
    }

    /** Where the words themselves are. Their shadow is drawn first. */
    private static Box placeOf(List<RecordingCanvas.Mark> marks, String words) {
        return marks.stream()
                .filter(mark -> mark.words().equals(words))
                .reduce((first, last) -> last)
                .orElseThrow()
                .box();
    }
}
