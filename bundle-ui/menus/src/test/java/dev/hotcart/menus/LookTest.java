package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.level.Box;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Skin;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Skins, edited menus, and widgets and title screens of a game's own. */
class LookTest {
    private static final String METER = """
            class Meter extends Widget {
                Meter() { super(60, 6); }
                protected void paint(Easel easel) { %s }
            }
            Screen.extend(registry, "pause", screen -> screen.entry(new MenuButton("meter", new Meter(), () -> {})));
            """;

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final OwnGame own = new OwnGame(game);

    @ParameterizedTest
    @CsvSource({"false, 9, 012223334", "true, 9, 012323234", "true, 8, 01232324", "false, 3, 014", "false, 2, 04"})
    void aSkinKeepsItsCornersAndFillsEachPixelBetweenThemOnce(boolean tiled, int width, String columns) {
        Image image = new Image(5, 5, IntStream.range(0, 25).map(i -> 1 + i % 5).toArray());
        Skin.Insets border = new Skin.Insets(2, 2, 1, 1);
        RecordingCanvas canvas = new RecordingCanvas(20, 20);

        new Skin(image, border, border, tiled).draw(canvas.screen(0), 0, 0, width, 11);

        for (int y = 0; y < 11; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                for (Mark mark : canvas.marks()) {
                    row.append(mark.pixel(x, y) == 0 ? "" : mark.pixel(x, y) - 1);
                }
            }
            assertThat(row.toString()).isEqualTo(columns);
        }
    }

    private List<Box> piecesOf(int side) {
        return own.marks().stream()
                .filter(mark -> mark.picture() != null && mark.picture().image().width() == side)
                .map(Mark::box)
                .toList();
    }

    @Test
    void skinsTakeThePlaceOfTheShapesAndGiveThePadding() {
        own.picture("skins/panel.png", 31).picture("skins/button.png", 7).picture("skins/focus.png", 5);
        TestPlayer player =
                own.asset("skins/panel.toml", "border = 4\npadding = [20, 3]").open("");
        game.run("menu pause");

        assertThat(player.colours())
                .doesNotContain(Palette.PANEL.standard(), Palette.BUTTON.standard(), Palette.FOCUS.standard());
        Box panel = piecesOf(31).get(0);
        assertThat(piecesOf(5)).hasSize(9).first().isEqualTo(new Box(panel.left() + 20, panel.top() + 3, 1, 1));
        assertThat(piecesOf(7)).hasSize(4 * 9);
        assertThat(own.complaints()).isEmpty();
    }

    @Test
    void aTitleSkinFillsThePictureBehindTheEntries() {
        TestPlayer player = own.picture("skins/title.png", 33)
                .asset("skins/title.toml", "border = 0")
                .open("");
        game.run("menu title");

        assertThat(player.reading()).contains("New game", "Quit");
        assertThat(piecesOf(33)).containsExactly(new Box(0, 0, 384, 216));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            skins/panel.toml | border = 5                    | border       | leaves no middle
            skins/panel.toml | border = [1, 2, 3]            | border       | has 3 numbers
            skins/panel.toml | image = 'gone.png'            | image        | gone.png
            menus.toml       | pause.remove = ['optoins']    | pause.remove | did you mean "options"
            menus.toml       | puase.remove = ['options']    | puase        | did you mean "pause"
            menus.toml       | pause.ordre = []              | pause        | did you mean "order"
            hud.toml         | entries.lives.place = 'botom' | lives.place  | did you mean "bottom"
            hud.toml         | entries.helth.hidden = true   | helth        | did you mean "health"
            hud.toml         | gauges.colour = 'red'         | colour       | a colour such as
            """)
    void aMistakeIsNamedOnceWithItsFileAndKeyAndTheMenusGoOn(String file, String text, String key, String cause) {
        TestPlayer player = own.picture("skins/panel.png", 9).asset(file, text).open("");
        game.run("menu pause");

        assertThat(player.reading()).contains("Resume", "Options", "3");
        assertThat(own.complaints()).singleElement().asString().contains(file, key, cause);
    }

    @Test
    void aFileRemovesAndReordersEntriesWhoeverAddedThem() {
        TestPlayer player = own.asset("menus.toml", """
                        [pause]
                        remove = ["inventory", "map"]
                        order = ["restart", "jukebox", "*", "resume"]
                        """).open("");
        game.swap(new TestBundle("radio")
                .registering(
                        "Screen.extend(registry, \"pause\", screen -> screen.entry(screen.opener(\"jukebox\")));"));
        game.run("menu pause", "expect ui.focus == restart");

        assertThat(player.reading()).contains("Restart level\nJukebox\nOptions\nQuit to title\nResume");
        assertThat(player.reading()).doesNotContain("Inventory");
        Sitting.choose(game, "resume");
        game.run("expect ui.screen == none");
        assertThat(own.complaints()).isEmpty();
    }

    @Test
    void theLevelListLeavesOutTheBossAndIsNumberedAsItIsShown() {
        List.of("boss", "cave")
                .forEach(name ->
                        game.write("game/" + name + ".tmx", Sitting.floor().xml()));
        TestPlayer player = own.asset("menus.toml", "levels.only = ['cave', 'first', 'back']")
                .open("");
        game.run("menu levels");

        assertThat(player.reading()).contains("1\nCave\n2\nFirst").doesNotContain("Boss");
        Sitting.choose(game, "cave");
        game.run("expect level == cave");
    }

    @Test
    void anAddOnPatchesTheMenusAndTheHudOfAGameThatHasNeitherFile() {
        TestPlayer player = own.open("");
        game.swap(new TestBundle("strict")
                .registering("")
                .asset("menus.patch.toml", "pause.remove = 'restart'")
                .asset("hud.patch.toml", "entries.lives.digits = 4"));
        game.run("menu pause");

        assertThat(player.reading()).contains("0003").doesNotContain("Restart");
        game.run("eject strict");
        assertThat(player.reading()).contains("Restart").doesNotContain("0003");
    }

    @Test
    void aWidgetOfOnesOwnIsLaidOutAndTakesTheFocusInAButton() {
        TestPlayer player = own.open("");
        game.swap(new TestBundle("meter").registering(METER.formatted("""
                easel.pen(easel.focus().equals("meter") ? 0xFF00FF00 : 0xFFFF0000)
                        .rectangle(easel.left(), easel.top(), easel.width(), easel.height());""")));
        game.run("menu pause");
        assertThat(player.colours()).contains(0xFFFF0000);

        player.tap(Button.DOWN, Button.DOWN, Button.DOWN);

        assertThat(own.marks())
                .filteredOn(mark -> mark.style().tint() == 0xFF00FF00)
                .extracting(mark -> List.of(mark.box().width(), mark.box().height()))
                .containsExactly(List.of(122.0, 6.0));
    }

    @Test
    void aWidgetThatFailsIsItsOwnBundlesFault() {
        TestPlayer player = own.open("");
        game.swap(new TestBundle("meter").registering(METER.formatted("List.of().get(7);")));
        game.run("menu pause");

        assertThatThrownBy(player::reading).hasMessageContaining("meter 1.0.0 threw");

        assertThat(game.status("menus")).isEqualTo("active");
        assertThat(game.status("meter")).isEqualTo("suspended");
        assertThat(player.reading()).contains("Resume");
    }

    @Test
    void aTitleOfOnesOwnKeepsTheSaveSlots() {
        TestBundle title = new TestBundle("front").registering("""
                Screen.define(registry, "title", screen -> {
                    View view = screen.view();
                    screen.add(
                            screen.button("begin", () -> view.saves().start(2, view.levels().get(0))),
                            screen.button("go-on", () -> view.saves().load(view.saves().latest().get().number())),
                            screen.opener("slots"));
                });
                """);
        sitDownAt(title);
        Sitting.choose(game, "begin");
        game.run("wait 2", "expect ui.screen == none", "set player.x 300", "wait 3");
        assertThat(game.folder().resolve("profile/slot-2.save")).exists();

        TestPlayer player = sitDownAt(title);
        Sitting.choose(game, "slots");
        assertThat(player.reading()).contains("2\nFirst");
        Sitting.act(game, "back");
        Sitting.choose(game, "go-on");
        game.run("wait 2", "expect ui.screen == none", "expect player.x == 300");
    }

    private TestPlayer sitDownAt(TestBundle title) {
        TestPlayer player = own.open("");
        game.swap(title);
        game.engine().useProfile(game.folder().resolve("profile/profile.toml"));
        game.engine().greet();
        game.run("set language.code en");
        return player;
    }
}
