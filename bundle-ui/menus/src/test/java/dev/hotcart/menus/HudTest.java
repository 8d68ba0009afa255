package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HudTest {
    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final OwnGame own = new OwnGame(game);

    @ParameterizedTest
    @CsvSource({"160, 90, 2000000000, ''", "160, 144, 12, ''", "384, 216, 999, ''", "160, 90, 2000000000, menus"})
    void hugeHealthAndManyCountersStayInThePictureAndOffEachOther(int width, int height, int health, String off) {
        own.asset("hud.toml", "entries.c1.place = 'bottom'\nentries.c2.place = 'bottom-right'");
        TestPlayer player = own.open("disabled = [%s]\n[window]\nwidth = %d\nheight = %d"
                .formatted(off.isEmpty() ? "" : "'" + off + "'", width, height));
        game.swap(new TestBundle("hoard").registering("""
                registry.link("hoard", Hud.class, (world, hud, next) -> {
                    hud.gauge("might", "heart", %d, %<d);
                    for (int i = 0; i < 200; i++) hud.counter("c" + i, "life", "idle", i * i * i);
                    next.pass();
                });
                """.formatted(health)));

        // Text is drawn once more as its own shadow.
        List<Box> boxes = own.marks().stream()
                .filter(mark -> mark.picture() != null || (mark.style().tint() & 0xFF0000) == 0xFF0000)
                .map(Mark::box)
                .toList();

        assertThat(boxes).hasSizeGreaterThan(10).allSatisfy(box -> {
            assertThat(List.of(box.left(), box.top(), width - box.right(), height - box.bottom()))
                    .allMatch(room -> room >= 0);
            assertThat(boxes).filteredOn(other -> overlap(box, other)).containsExactly(box);
        });
        if (off.isEmpty()) {
            assertThat(player.reading()).containsPattern("\\+\\d+").contains("01", "08");
        }
    }

    private static boolean overlap(Box one, Box other) {
        return Math.min(one.right(), other.right()) > Math.max(one.left(), other.left())
                && Math.min(one.bottom(), other.bottom()) > Math.max(one.top(), other.top());
    }

    @Test
    void theFileMovesRestylesAndHidesWhatBundlesShow() {
        TestPlayer player = own.asset("hud.toml", """
                        margin = 10
                        entries.health = { place = "bottom-right", style = "bar", width = 32, colour = "#ff0001" }
                        entries.lives.hidden = true
                        entries.compass.place = "top-left"
                        """).open("");
        game.swap(new TestBundle("compass").registering("""
                Screen.extend(registry, Screen.HUD, screen -> screen.pin("compass", Corners.Place.BOTTOM, new Label("N")));
                """));
        game.run("set player.health 1");

        assertThat(player.written()).singleElement().satisfies(text -> {
            assertThat(text.text()).isEqualTo("N");
            assertThat(List.of(text.x(), text.y())).allMatch(place -> place >= 10 && place < 14);
        });
        assertThat(own.marks())
                .filteredOn(mark -> mark.style().tint() == 0xFFFF0001)
                .extracting(Mark::box)
                .containsExactly(new Box(384 - 10 - 31, 216 - 10 - 5, 10, 4));
    }

    @Test
    void shellsAreCountedOnlyWhereThereAreAny() {
        TestPlayer player = own.open("");
        assertThat(player.reading()).isEqualTo("03");
        game.run("set player.shells 7");
        assertThat(player.reading().lines()).containsExactly("03", "07");
        game.level(Sitting.floor().point("shell", 500, 100));
        assertThat(player.reading().lines()).containsExactly("03", "00");
    }
}
