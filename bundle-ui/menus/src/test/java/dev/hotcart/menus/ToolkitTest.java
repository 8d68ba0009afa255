package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The toolkit, used as an add-on uses it. */
class ToolkitTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private TestPlayer player;

    @BeforeEach
    void start() {
        game.level(Sitting.floor());
        game.run("set language.code en");
        player = new TestPlayer(game);
    }

    private static TestBundle addon(String statements) {
        return new TestBundle("jukebox")
                .declaring("public static final class Notes { int plays; double level; boolean loud; boolean gone; }")
                .registering("registry.singleton(Notes.class, Scope.VIEW);" + statements);
    }

    private void open(String builder) {
        game.swap(addon("Screen.define(registry, \"test\", screen -> {"
                + "Notes notes = screen.view().singleton(Notes.class); Runnable play = () -> notes.plays++;"
                + builder + "});"));
        game.run("menu test");
    }

    private String focusAfter(String... actions) {
        Sitting.act(game, actions);
        return game.text("ui.focus");
    }

    @Test
    void anAddOnsEntryScreenAndHudWidgetComeAndGoWithIt() {
        game.swap(addon("""
                Screen.define(registry, "high-scores", screen -> screen.add(screen.button("back", screen.ui()::close)));
                Screen.extend(registry, "pause", screen -> screen.entry(screen.opener("high-scores")));
                Screen.extend(registry, Screen.HUD, screen -> screen.into("bottom-left").add(new Label("Track 1")));
                """));
        Sitting.act(game, "pause");
        assertThat(player.reading()).contains("Track 1", "Options\nHigh scores\nRestart level");
        Sitting.choose(game, "high-scores");
        game.run("expect ui.screen == high-scores", "disable jukebox", "wait 1", "expect ui.screen == pause");
        assertThat(player.reading()).doesNotContain("Track 1", "High scores");

        game.run("enable jukebox");
        assertThat(player.reading()).contains("Track 1", "High scores");
    }

    @Test
    void aMisspeltPlaceOrScreenAndATwinButtonAreEachLoggedOnce() {
        open("""
                screen.add(Arrange.column(screen.opener("optons"), screen.opener("optons")).id("songs"));
                screen.into("sogns").add(new Label("Track 1"));
                """);

        Sitting.act(game, "confirm", "confirm");

        assertThat(game.log())
                .filteredOn(line -> line.startsWith("WARN"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("no place called \"sogns\"; use one of songs"),
                        line -> assertThat(line).contains("two buttons called \"optons\""),
                        line -> assertThat(line).contains("a screen called \"optons\"; did you mean \"options\"?"));
    }

    @Test
    void anAddOnWhoseButtonThrowsIsStoppedAndTheMenusCarryOn() {
        game.swap(addon("""
                Screen.extend(registry, "pause", screen -> screen.entry(screen.button("boom", () -> List.of().get(0))));
                """));
        Sitting.act(game, "pause", "down", "down", "down");
        assertThat(game.failure("hold confirm 1")).contains("jukebox");
        assertThat(game.status("menus")).isEqualTo("active");
        assertThat(focusAfter("left")).isEqualTo("restart");
    }

    @Test
    void neighboursAreGuessedFromTheLayoutAndDisabledButtonsArePassedBy() {
        open("""
                screen.add(
                    Arrange.row(screen.button("a", play), screen.button("b", play).enabled(false), screen.button("c", play)),
                    Arrange.row(screen.button("d", play), screen.button("e", play), screen.button("f", play)));
                """);
        assertThat(focusAfter()).isEqualTo("a");
        assertThat(focusAfter("right")).isEqualTo("c");
        assertThat(focusAfter("right")).isEqualTo("c");
        assertThat(focusAfter("down")).isEqualTo("f");
        assertThat(focusAfter("left", "left")).isEqualTo("d");
        assertThat(focusAfter("down")).as("past the bottom").isEqualTo("a");
    }

    @Test
    void severalLinksMayLeadToOneButtonAndALinkToNothingIsGuessed() {
        open("""
                screen.highlight("b").add(
                    screen.button("a", play).link(Side.DOWN, "d"),
                    screen.button("b", play).link(Side.DOWN, "d").link(Side.UP, "missing"),
                    screen.button("c", play),
                    screen.button("d", play).link(Side.LEFT, "b"));
                """);
        assertThat(focusAfter("down")).isEqualTo("d");
        assertThat(focusAfter("left", "up")).isEqualTo("a");
        assertThat(focusAfter("down")).isEqualTo("d");
    }

    @Test
    void whenTheFocusedButtonGoesItsNeighbourTakesOver() {
        open("""
                screen.add(screen.button("a", play));
                if (!notes.gone) { screen.add(screen.button("b", () -> notes.gone = true)); }
                screen.add(screen.button("c", play));
                """);
        assertThat(focusAfter("down", "confirm")).isEqualTo("c");
        game.run("expect notes.plays == 0");
    }

    @Test
    void aLongListScrollsToAHeldKeyAndToTheWheel() {
        open("""
                ScrollList list = new ScrollList("list");
                for (int i = 0; i < 50; i++) { list.add(screen.button("row-" + i, play)); }
                screen.add(list, screen.button("done", play));
                """);
        assertThat(player.reading()).contains("Row 0\n").doesNotContain("Row 30");
        player.hold(Button.DOWN, 20 + 5 * 29);
        assertThat(focusAfter()).isEqualTo("row-30");
        assertThat(player.reading()).contains("Row 30").doesNotContain("Row 0\n");

        player.pointAt("Row 28");
        player.devices().turn(-100);
        assertThat(player.reading()).contains("Row 49");
        player.pointAt("Row 49");
        assertThat(focusAfter("down")).isEqualTo("done");
        assertThat(focusAfter("down")).isEqualTo("row-0");
        assertThat(player.reading()).contains("Row 0\n");
    }

    @Test
    void theMouseFocusesClicksAndDragsAndLeavesTheKeysAloneWhileItRests() {
        open("""
                screen.fill().add(
                    screen.button("play", play),
                    new Toggle("loud", "Loud", notes.loud, on -> notes.loud = on),
                    new Slider("level", "Level", notes.level, value -> notes.level = value));
                """);
        player.pointAt("Loud");
        player.tap(Button.MOUSE_LEFT);
        game.run("expect ui.focus == loud", "expect notes.loud == true");
        player.tap(Button.UP, Button.ENTER);
        game.run("expect ui.focus == play", "expect notes.plays == 1");

        // The track is 72 px wide, and ends 6 px from the right.
        player.devices().point(384 - 6 - 36, player.pointAt("Level").y());
        player.devices().button(Button.MOUSE_LEFT, true);
        player.steps(1);
        assertThat(game.number("notes.level")).isBetween(0.48, 0.52);
        player.devices().point(500, 0);
        player.steps(1);
        game.run("expect notes.level == 1", "expect ui.focus == level");
    }

    @Test
    void namesStayTextAndALongOneIsCutShort() {
        open("screen.add(Label.verbatim(\"R&amp;D &xboxA;\"), new Label(\"W\".repeat(500)));");
        assertThat(player.reading())
                .contains("R&amp;D &xboxA;", "W".repeat(61) + "...")
                .doesNotContain("W".repeat(62));
    }

    @Test
    void anAddOnBringsItsOwnTranslationsAndEnglishFillsTheGaps() {
        game.swap(addon("Screen.extend(registry, \"pause\", screen -> screen.entry(screen.opener(\"songs\")));")
                .asset("strings/jukebox.en.toml", "[menu]\nsongs = \"Songbook\"")
                .asset("strings/jukebox.pt-BR.toml", "\uFEFF[menu]\r\nresume = \"Bora\"\r\n")
                .asset("strings/broken.pt.toml", "[menu\n"));
        game.run("set language.code pt_BR", "hold pause 1");
        assertThat(player.reading()).contains("Bora", "Reiniciar a fase", "Songbook");
        assertThat(game.log())
                .filteredOn(line -> line.contains("strings/broken.pt.toml"))
                .hasSize(1);
    }

    @Test
    void portugueseHasEveryKeyThatEnglishHas() throws IOException {
        assertThat(keys("pt")).isEqualTo(keys("en")).hasSizeGreaterThan(50);
    }

    private static List<String> keys(String language) throws IOException {
        return Files.readAllLines(Path.of("src/main/resources/assets/strings/menus." + language + ".toml")).stream()
                .filter(line -> line.matches("\\[.*]|[\\w-]+ = .*"))
                .map(line -> line.replaceFirst(" = .*", ""))
                .toList();
    }
}
