package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import dev.hotcart.ui.api.Palette;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HudTest {
    private static final int BACKING = 0xD01E1428;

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
            assertThat(player.reading()).containsPattern("\\+\\d+").contains("1", "8");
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
    void aGaugeThatIsNoPlayersKeepsItsPlaceBetweenTheirCorners() {
        own.asset("hud.toml", """
                entries.siege = { place = "bottom", style = "bar", width = 32, colour = "#ff0001" }
                entries.health = { place = "bottom", style = "bar", colour = "#ff0002" }
                """).open("players = 2");
        game.swap(new TestBundle("siege").registering("""
                registry.link("siege", Hud.class, (world, hud, next) -> {
                    if (hud.isFirst(world)) hud.gauge("siege", "heart", 1, 1);
                    next.pass();
                });
                """));

        assertThat(own.marks())
                .filteredOn(mark -> mark.style().tint() == 0xFFFF0001)
                .singleElement()
                .matches(mark -> mark.box().centreX() == 192 && mark.box().top() > 200);
        assertThat(own.marks())
                .filteredOn(mark -> mark.style().tint() == 0xFFFF0002)
                .hasSize(2)
                .allMatch(mark -> mark.box().top() < 40);
    }

    @Test
    void livesAndShellsShowAsTheyChangeAndInAPause() {
        TestPlayer player = own.open("");
        assertThat(player.reading()).isEmpty();

        game.run("set player.shells 7");
        assertThat(player.reading()).isEqualTo("7");
        game.run("wait 120");
        assertThat(player.reading()).isEqualTo("7");
        game.run("wait 60");
        assertThat(player.reading()).isEmpty();

        game.run("menu pause");
        assertThat(player.reading().lines()).contains("3", "7");
        game.run("menu none", "wait 20", "set player.health 0", "wait 2");
        assertThat(player.reading()).isEqualTo("2");
    }

    @Test
    void theFileKeepsACounterInSightPadsItAndTakesItsBackingAway() {
        TestPlayer player = own.asset("hud.toml", """
                        entries.lives = { show = "always", digits = 2, backing = false }
                        entries.health.show = "briefly"
                        """).open("");

        assertThat(player.reading()).isEqualTo("03");
        assertThat(player.colours()).doesNotContain(BACKING);
        game.run("set player.health 2");
        assertThat(player.colours()).contains(BACKING);
    }

    @Test
    void equipmentIsPicturedAndALevelIsABarAndNeitherHasANumber() {
        TestPlayer player =
                own.asset("hud.toml", "entries.health.hidden = true").open("");
        game.swap(new TestBundle("kit").registering("""
                registry.link("kit", Hud.class, (world, hud, next) -> {
                    hud.entries().add(new Hud.Counter("tool", "life", "idle", 3).asEquipment());
                    hud.entries().add(new Hud.Counter("heat", "life", "idle", 25).asMeter(100));
                    next.pass();
                });
                """));

        assertThat(player.reading()).isEmpty();
        assertThat(own.marks()).filteredOn(mark -> mark.picture() != null).hasSize(3 + 1);
        assertThat(own.marks())
                .filteredOn(mark -> mark.style().tint() == Palette.TRIM_LIGHT.standard())
                .extracting(mark -> mark.box().width())
                .containsExactly(24 / 4.0);
    }
}
