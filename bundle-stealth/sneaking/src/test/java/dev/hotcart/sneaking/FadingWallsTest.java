package dev.hotcart.sneaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FadingWallsTest {
    private static final TestBundle GAUGE = new TestBundle("gauge").registering("""
            registry.command("opacity X Y HEIGHT", (view, call) -> {
                Box picture = new Box(call.number(0), call.number(1), 16, call.number(2));
                call.print("" + view.world().run(new Cutaway()).opacityOf(picture, 0, 0, picture.bottom()));
            });
            """);

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aFacadeFadesAsThePlayerNearsItsRoomAndOtherFloorsStayShut() {
        game.swap(GAUGE);
        game.level(HidingTest.corridor("arcade").box("room", 400, 160, 160, 80).box("room", 400, 64, 160, 80));
        assertThat(game.run("opacity 528 176 16")).isEqualTo("1.0");
        assertThat(game.run("set player.x 340", "opacity 528 176 16")).isEqualTo("0.5");
        assertThat(game.run("set player.x 380", "opacity 528 176 16")).isEqualTo("0.0");
        assertThat(game.run("opacity 560 176 16", "opacity 400 128 16")).isEqualTo("1.0\n1.0");
    }

    @Test
    void fromAboveOnlyTheWallsInFrontOfARoomOrThePlayerFade() {
        game.swap(GAUGE);
        game.level(HidingTest.corridor("overhead").box("room", 320, 160, 160, 80));
        assertThat(game.run("opacity 448 208 48", "opacity 448 112 48")).isEqualTo("0.25\n1.0");
        assertThat(game.run("opacity 288 208 48", "opacity 288 176 48")).isEqualTo("0.25\n1.0");
    }

    @Test
    void withStealthOffEveryFadingWallIsFaint() {
        game.swap(GAUGE);
        game.level(HidingTest.corridor("arcade"));
        assertThat(game.run("disable stealth", "opacity 0 0 16")).isEqualTo("0.35");
    }
}
