package dev.hotcart.cli;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;

/** The test kit's playthrough, as the demo's tests call it. */
final class Playing extends Playthrough {
    Playing(TestGame game) {
        super(game);
    }
}
