package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.level.Box;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;
import dev.hotcart.ui.api.Palette;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MapTest {
    private static final String GO_EAST = "set player.x 318\nhold right 12\nexpect level == room-1";

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final OwnGame own = new OwnGame(game);

    /** A row of rooms with a floor, and with a wall over the way east. */
    private TestPlayer open() {
        for (int i = 0; i < 3; i++) {
            TestLevel room = new TestLevel(20, 12).solid(0, 160, 320, 32).solid(304, 0, 16, 96);
            game.write("game/room-" + i + ".tmx", (i == 0 ? room.point("player", 160, 160) : room).xml());
        }
        game.write("game/land.world", """
                {"type": "world", "maps": [{"fileName": "room-0.tmx", "x": 0, "y": 0},
                  {"fileName": "room-1.tmx", "x": 320, "y": 0}, {"fileName": "room-2.tmx", "x": 640, "y": 0}]}""");
        return own.open("level = 'land.world'");
    }

    private List<Mark> in(Palette colour) {
        return own.marks().stream()
                .filter(mark -> mark.style().tint() == colour.standard())
                .toList();
    }

    private Box room(Palette colour) {
        return in(colour).get(0).box();
    }

    @Test
    void outsideAWorldThereIsNoMap() {
        TestPlayer player = own.open("");
        player.tap(Button.M);
        game.run("expect ui.screen == none");
        assertThat(in(Palette.MAP_HERE)).isEmpty();
        for (String screen : List.of("pause", "controls")) {
            game.run("menu " + screen);
            assertThat(player.reading()).doesNotContain("Map");
        }
    }

    @Test
    void theMinimapShowsWhatWasVisitedThroughASaveAndForgetsItInARewind() {
        open();
        game.run("wait 5");
        assertThat(in(Palette.MAP_ROOM)).isEmpty();
        assertThat(room(Palette.ACCENT).centreX())
                .isEqualTo(room(Palette.MAP_HERE).centreX());

        game.run(GO_EAST, "save east.save", "rewind 13");
        assertThat(in(Palette.MAP_ROOM)).isEmpty();

        game.run("level game/land.world", "load east.save");
        assertThat(in(Palette.MAP_ROOM)).hasSize(1);
        assertThat(room(Palette.MAP_ROOM).right())
                .isEqualTo(room(Palette.MAP_HERE).left());
    }

    @Test
    void aRoomIsDrawnWithItsTerrainAndAGapWhereItLeadsOn() throws InterruptedException {
        open();
        for (int i = 0; i < 3000 && in(Palette.MAP_WALL).isEmpty(); i++) {
            Thread.sleep(10);
        }
        Image walls = in(Palette.MAP_WALL).get(0).picture().image();

        assertThat(List.of(column(walls, 0), column(walls, 9), column(walls, 19)))
                .containsExactly("############", "#.........##", "######....##");
    }

    private static String column(Image image, int x) {
        return IntStream.range(0, image.height())
                .mapToObj(y -> image.pixel(x, y) == 0 ? "." : "#")
                .reduce("", String::concat);
    }

    @Test
    void theMapOpensOnItsActionAndFromThePauseAndCanBePannedAndZoomed() {
        TestPlayer player = open();
        game.run(GO_EAST);
        player.tap(Button.M);
        assertThat(player.reading()).contains("Room 1");
        String tick = game.text("tick");
        Box before = room(Palette.MAP_HERE);
        assertThat(before.width()).isEqualTo(80);

        player.hold(Button.RIGHT, 4);
        assertThat(room(Palette.MAP_HERE).left()).isEqualTo(before.left() - 12);
        player.tap(Button.ENTER);
        assertThat(room(Palette.MAP_HERE).width()).isEqualTo(20);
        game.run("expect tick == " + tick);
        player.tap(Button.M);
        game.run("expect ui.screen == none", "menu pause");
        Sitting.choose(game, "map");
        game.run("expect ui.screen == map");
        assertThat(own.complaints()).isEmpty();
    }
}
