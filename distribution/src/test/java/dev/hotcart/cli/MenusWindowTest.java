package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the menus and the inspector in a real window with real key presses. */
@NeedsWindow
class MenusWindowTest {
    private static final int PLAYER = 0xFF00FF;

    @TempDir
    Path folder;

    /** The colour of the lamp that the add-on shows while a screen is open and a button has the focus. */
    private static int lamp(String screen, String focus) {
        return (screen + " " + focus).hashCode() & 0xFFFFFF;
    }

    private static void press(XServer window, String key, String screen, String focus) throws Exception {
        window.tap(key);
        window.await(lamp(screen, focus), point -> true);
    }

    @Test
    void aPlayerGoesFromTheTitleIntoALevelPausesRebindsJumpAndUsesTheNewKey() throws Exception {
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        writeGame();
        Launcher launcher = new Launcher(folder);
        Process process = launcher.start("play", ".");
        try {
            XServer window = XServer.focus("Menu test");
            window.await(lamp("title", "new-game"), point -> true);
            press(window, "Return", "none", "none");
            Point start = window.await(PLAYER, point -> true);

            press(window, "Escape", "pause", "resume");
            rebindJump(window, "q");
            press(window, "Escape", "options", "controls");
            press(window, "Escape", "pause", "options");
            press(window, "Escape", "none", "none");
            window.hold("q", () -> window.await(PLAYER, point -> point.y < start.y - 20));

            press(window, "F2", "inspector", "bundles");
            press(window, "shift+Tab", "inspector", "console");
            window.type("set player.x 200");
            window.tap("Return");
            press(window, "F2", "none", "none");
            window.await(PLAYER, point -> point.x > 2 * start.x);
            press(window, "F2", "inspector", "console");
            window.type("quit");
            window.tap("Return");
            assertThat(launcher.finish(process).status()).isZero();
        } finally {
            process.destroy();
            process.waitFor();
        }
        assertThat(folder.resolve("config")).isDirectoryRecursivelyContaining("glob:**/slot-1.save");
    }

    private static void rebindJump(XServer window, String key) throws Exception {
        press(window, "Down", "pause", "inventory");
        press(window, "Down", "pause", "options");
        press(window, "Return", "options", "music");
        press(window, "Up", "options", "back");
        press(window, "Up", "options", "controls");
        press(window, "Return", "controls", "left");
        for (String action : List.of("right", "up", "down", "jump")) {
            press(window, "Down", "controls", action);
        }
        press(window, "Return", "rebind", "none");
        press(window, key, "controls", "jump");
    }

    private void writeGame() throws IOException {
        new TestBundle("lamp").registering("""
                registry.draw("lamp", (view, canvas) -> {
                    String[] open = view.query("get", "ui.screen", "ui.focus", "inspector.ui.screen", "inspector.page").get(0).split(" ");
                    String state = open[2].equals("none") ? open[0] + " " + open[1] : open[2] + " " + open[3];
                    canvas.screen(9000).tint(0xFF000000 | state.hashCode()).rectangle(0, 0, 2, 2);
                    Body body = view.world().get(Player.in(view.world()), Body.class);
                    canvas.screen(9000).tint(0xFFFF00FF).rectangle(Math.round(body.x), Math.round(body.y), 4, 4);
                });
                """).build(folder.resolve("lamp.jar"), TestGame.classPathBundles());
        Files.writeString(
                folder.resolve("room.tmx"),
                new TestLevel(24, 13)
                        .solid(0, 176, 384, 32)
                        .point("player", 60, 176)
                        .xml());
        Files.writeString(
                folder.resolve("game.toml"),
                "name = 'Menu test'\nlevel = 'room.tmx'\nbundles = ['arcade', 'ui', 'lamp.jar']");
    }
}
