package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a game in a real window with real key presses, and reads the pixels back from the X server. */
@NeedsWindow
class PlayWindowTest {
    private static final int MARK = 0xFF00FF;
    private static final int SECOND_MARK = 0x00FFFF;

    @TempDir
    Path folder;

    @Test
    void keysMoveThePlayerOnTheScreenAndRewindTakesThemBack() throws Exception {
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        writeGame(1);
        Process process = new Launcher(folder).start("play", ".");
        try {
            XServer window = XServer.focus("Key test");
            Point start = window.await(MARK, point -> true);
            int scale = (int) Math.sqrt(window.area(MARK) / 16.0);
            assertThat(window.area(MARK))
                    .as("a 4 x 4 mark, scaled by a whole number")
                    .isEqualTo(16 * scale * scale);
            assertThat(scale).isGreaterThan(1);

            window.hold("Right", () -> window.await(MARK, point -> point.x > start.x + 40 * scale));
            window.hold("space", () -> window.await(MARK, point -> point.y < start.y - 10 * scale));
            window.hold("F8", () -> window.await(MARK, start::equals));

            assertThat(process.isAlive()).isTrue();
        } finally {
            process.destroy();
            process.waitFor();
        }
        assertThat(folder.resolve("tmp"))
                .as("it cleans up when it is told to end")
                .isDirectoryNotContaining("glob:**/hotcart-*");
    }

    @Test
    void twoPeopleShareTheKeyboard() throws Exception {
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        writeGame(2);
        Process process = new Launcher(folder).start("play", ".");
        try {
            XServer window = XServer.focus("Key test");
            Point first = window.await(MARK, point -> true);
            Point second = window.await(SECOND_MARK, point -> true);

            window.hold("Right", () -> window.await(SECOND_MARK, point -> point.x > second.x + 100));
            assertThat(window.await(MARK, point -> true)).isEqualTo(first);

            window.hold("d", () -> {
                window.hold("period", () -> window.await(SECOND_MARK, point -> point.y < second.y - 20));
                return window.await(MARK, point -> point.x > first.x + 100 && point.y == first.y);
            });
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    /** A level no larger than the picture, so that the camera stays put, and an add-on that marks each player. */
    private void writeGame(int players) throws IOException {
        new TestBundle("mark").registering("""
                registry.draw("mark", (view, canvas) -> view.world().store(Player.class).forEach((entity, player) -> {
                    Body body = view.world().get(entity, Body.class);
                    canvas.world(Layers.OVERLAY).tint(player.seat == 1 ? 0xFFFF00FF : 0xFF00FFFF)
                            .rectangle(Math.round(body.x), Math.round(body.y) + 8 * (player.seat - 1), 4, 4);
                }));
                """).build(folder.resolve("mark.jar"), TestGame.classPathBundles());
        Files.writeString(
                folder.resolve("room.tmx"),
                new TestLevel(24, 13)
                        .solid(0, 176, 384, 32)
                        .solid(368, 0, 16, 176)
                        .point("player", 60, 176)
                        .xml());
        Files.writeString(
                folder.resolve("game.toml"),
                "name = 'Key test'\nlevel = 'room.tmx'\nbundles = ['arcade', 'mark.jar']\nplayers = " + players);
    }
}
