package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;

/** A developer at a small game, with the inspector open. */
final class Inspecting {
    final TestPlayer player;
    private final TestGame game;

    Inspecting(TestGame game, String page) {
        this.game = game;
        game.level(yard());
        player = new TestPlayer(game);
        game.run("wait 2", "inspector " + page);
        player.steps(2);
    }

    static TestLevel yard() {
        return new TestLevel(120, 14)
                .solid(0, 160, 1920, 64)
                .point("player", 600, 160)
                .point("checkpoint", 560, 160)
                .named("old & flag");
    }

    /** Moves the focus down to a row. */
    void reach(String id) {
        for (int i = 0; i < 80 && !game.text("inspector.ui.focus").equals(id); i++) {
            player.tap(Button.DOWN);
        }
        assertThat(game.text("inspector.ui.focus")).isEqualTo(id);
    }

    void choose(String id) {
        reach(id);
        player.tap(Button.ENTER);
    }

    void click(String text) {
        player.pointAt(text);
        player.tap(Button.MOUSE_LEFT);
    }

    void enter(String text) {
        player.type(text);
        player.tap(Button.ENTER);
    }
}
