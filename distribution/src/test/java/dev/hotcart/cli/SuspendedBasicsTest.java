package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuspendedBasicsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aFaultInPropsTakesNoOtherBundleWithIt() {
        Canvas canvas = new BlindCanvas();
        game.open(Launcher.DEMO);
        game.swap(new TestBundle("vandal").registering("""
                registry.edit("vandalise", (world, call) -> world.remove(world.spawn("vent", 0, 0), Body.class));
                """));
        for (String level : RandomPlay.demoLevels()) {
            game.run("level " + level, "give noisemaker", "hold right 5", "use-item noisemaker", "vandalise");
            assertThatThrownBy(() -> game.draw(canvas, 1)).hasMessageContainingAll("props", "it is suspended");

            for (String screen : new String[] {"none", "pause", "inventory", "none"}) {
                game.run("menu " + screen, "hold right 5");
                game.draw(canvas, 1);
            }

            assertThat(game.run("enable props", "bundles")).as(level).doesNotContain("suspended", "waiting");
        }
    }
}
