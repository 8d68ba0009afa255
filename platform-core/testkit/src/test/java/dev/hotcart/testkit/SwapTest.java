package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SwapTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void newCodeRunsOnTheVeryNextTickWithTheOldState() {
        game.swap(Addons.ball());
        game.level(Addons.oneBall());
        game.run("hold go 5");

        game.swap(Addons.ball("ball.x += 100;"));

        assertThat(game.run("get tick ball.x")).isEqualTo("5 5");
        assertThat(game.run("hold go 1", "get tick ball.x")).isEqualTo("6 105");
        assertThat(game.run("leaks")).isEmpty();
    }
}
