package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.testkit.TestGame;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class CombinationsTest {
    private static final List<String> MOVEMENTS = List.of("arcade", "momentum", "overhead");

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    @ParameterizedTest
    @FieldSource("MOVEMENTS")
    void everyLevelLoadsAndPlaysUnderEveryMixOfTheFiveDomains(String movement) {
        game.open(Launcher.DEMO);
        List<String> levels = RandomPlay.demoLevels();
        Canvas canvas = new BlindCanvas();
        Random random = new Random(movement.hashCode());

        for (int mix = 0; mix < 1 << RandomPlay.DOMAINS.size(); mix++) {
            for (int domain = 0; domain < RandomPlay.DOMAINS.size(); domain++) {
                game.run(((mix >> domain & 1) == 1 ? "enable " : "disable ") + RandomPlay.DOMAINS.get(domain));
            }
            // Each level meets each mix under one provider of movement, and each provider under a third of the mixes.
            for (int i = (mix + MOVEMENTS.indexOf(movement)) % MOVEMENTS.size();
                    i < levels.size();
                    i += MOVEMENTS.size()) {
                game.run("level " + levels.get(i), "use " + movement);
                assertThat(game.status(movement).equals("active")).isEqualTo((mix & 1) == 1);
                game.run("hold right 20", RandomPlay.random(random), RandomPlay.random(random), "hold attack 5");
                game.draw(canvas, 1);
                assertThat(game.number("tick")).isGreaterThanOrEqualTo(20);
            }
            assertThat(RandomPlay.troubles(game))
                    .as("mix " + Integer.toBinaryString(mix))
                    .isEmpty();
        }
    }
}
