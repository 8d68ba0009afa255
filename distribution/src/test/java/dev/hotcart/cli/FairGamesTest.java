package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.hotcart.testkit.FairPlay;
import dev.hotcart.testkit.TestGame;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Holds the games to {@link FairPlay}. For a longer search, set the properties {@code hotcart.walks} and {@code hotcart.seed}. */
class FairGamesTest {
    private static final int WALKS = Integer.getInteger("hotcart.walks", 2);
    private static final long SEED = Long.getLong("hotcart.seed", 1);

    @RegisterExtension
    final TestGame game = new TestGame();

    @TestFactory
    Stream<DynamicTest> eachLevelOfHighlandHasSafeCheckpointsAndNoSoftLock() {
        Recording.openDemo(game);
        return RandomPlay.demoLevels().stream()
                .map(level -> level.replace("levels/", "recordings/").replace(".tmx", ".script"))
                .map(script -> DynamicTest.dynamicTest(script, () -> check(Launcher.DEMO.resolve(script), WALKS)));
    }

    private void check(Path playthrough, int walks) {
        FairPlay fair = FairPlay.along(game, playthrough, "key", "silver-key");
        String level = playthrough.getFileName().toString().replace(".script", "");
        List<String> levels = DemoGameTest.LEVELS;
        int next = levels.indexOf(level) + 1;
        assertThat(game.text("level")).isEqualTo(levels.get(Math.min(next, levels.size() - 1)));
        if (next == levels.size()) {
            assertThat(game.flag("ending.complete")).isTrue();
        }
        assertAll(fair::assertCheckpointsAreSafe, () -> fair.assertNoSoftLock(SEED, walks));
    }
}
