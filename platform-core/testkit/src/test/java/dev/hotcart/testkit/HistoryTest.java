package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.script.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void roll() {
        game.swap(Addons.ball());
        game.level(Addons.oneBall());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 59, 60, 61, 3600})
    void aRewindIsExactAndAReplayComesBack(int ticks) {
        String then = game.run("hold go 5000", "set ball.x 7", "hash");
        String now = game.run("hold go " + ticks, "hash");

        assertThat(game.run("rewind " + ticks, "hash")).isEqualTo(then);
        assertThat(game.run("replay", "hash")).isEqualTo(now);
    }

    @Test
    void goingFurtherBackThanHistoryIsRefusedWithItsReach() {
        assertThat(game.failure("wait 10", "rewind 11")).isEqualTo("history holds only the last 10 ticks, not 11");
        assertThat(game.failure("wait 9000", "rewind 3700")).startsWith("history holds only the last 36");
    }

    @Test
    void aReplayRepeatsEditsAndUsesThePresentTunables() {
        game.run("hold go 10", "set ball.x 100", "hold go 5", "set rolling.speed 2");

        assertThat(game.run("rewind 8", "get tick ball.x", "replay", "get tick ball.x rolling.speed"))
                .isEqualTo("7 7\n15 110 2");
    }

    @Test
    void aNewTickEndsTheRewoundFuture() {
        assertThat(game.run("hold go 10", "rewind 5", "wait 1", "replay", "get tick ball.x"))
                .isEqualTo("6 5");
    }

    @Test
    void aRewindPastOtherCodeLandsOnAnOlderKeyframe() {
        game.run("hold go 100");
        game.swap(Addons.ball("ball.x += 10;"));

        assertThat(game.run("hold go 10", "rewind 30", "get tick ball.x", "replay", "get tick ball.x"))
                .isEqualTo("60 60\n110 560");
        assertThat(game.log()).anyMatch(line -> line.contains("lands on the keyframe of tick 60"));
    }

    @Test
    void aRewindPastTheArrivalOfAnotherBundleIsStillExact() {
        game.run("hold go 100");
        game.swap(Addons.box("public int n = 3;"));

        assertThat(game.run("hold go 10", "rewind 30", "get tick ball.x box.n")).isEqualTo("80 80 3");
    }

    @Test
    void aTunableThatChangesEveryTickKeepsHistoryBoundedAndTrue() {
        Map<String, String> hashes = new HashMap<>();
        for (int i = 0; i < 500; i++) {
            hashes.put(game.text("tick"), game.hash());
            game.run("set rolling.speed " + i % 7, "hold go 1");
        }

        for (int i = 0; i < 9; i++) {
            game.run("rewind 37");
            assertThat(game.hash()).isEqualTo(hashes.get(game.text("tick")));
        }
    }

    @Test
    void theViewHearsOfAnEventOnceHoweverOftenItIsReplayed() {
        game.swap(new TestBundle("bells")
                .declaring("public record Bell() {} public static final class Ear { public int heard; }")
                .registering("""
                registry.singleton(Ear.class, Scope.VIEW);
                registry.system("ring", Phase.MOVE, world -> world.emit(new Bell()));
                registry.watch("hear", Bell.class, (view, bell) -> view.singleton(Ear.class).heard++);
                """));

        assertThat(game.run("wait 90", "rewind 20", "replay", "wait 1", "get ear.heard"))
                .isEqualTo("91");
    }

    @Test
    void aRecordingPlaysBackThroughEditsSwitchesSwapsAndRewinds() throws IOException {
        game.run(
                "hold go 70",
                "set ball.x 3",
                "set rolling.speed 2",
                "hold go 9",
                "disable roll",
                "hold go 4",
                "enable roll",
                "rewind 6",
                "replay 3");
        game.swap(Addons.ball("ball.x *= 1.5;"));
        game.run("hold go 3", "wait 2", "record 'sub folder/run.script'");
        Path script = game.folder().resolve("sub folder/run.script");

        assertThat(playBack(script, line -> line)).isEqualTo(game.hash());
        assertThatThrownBy(() -> playBack(script, line -> line.replace("go 9", "go 8")))
                .hasMessageContaining("and not the recorded");
    }

    @Test
    void aRecordingStillPlaysUnderOtherCodeWhereItsHashDoesNotBind() throws IOException {
        game.run("hold go 10", "record run.script");
        Files.copy(game.build(Addons.ball("ball.x += 2;")), game.jar("rolling"), StandardCopyOption.REPLACE_EXISTING);

        assertThat(playBack(game.folder().resolve("run.script"), line -> line)).isNotEqualTo(game.hash());
        assertThat(game.log()).anyMatch(line -> line.contains("its hash does not bind"));
    }

    @Test
    void aRecordingThatBeginsWithALoadCarriesItsOwnCopyOfTheSave() throws IOException {
        game.run("hold go 10", "save slot.save", "load slot.save", "hold go 10", "save slot.save", "record run.script");

        assertThat(playBack(game.folder().resolve("run.script"), line -> line)).isEqualTo(game.hash());
    }

    @Test
    void aRecordingIsOneFileAndReplacesNoOther() throws IOException {
        game.run("hold go 10", "save early.save", "load early.save", "hold go 5", "save boss.save", "hold go 5");
        byte[] boss = Files.readAllBytes(game.folder().resolve("boss.save"));

        game.run("record boss", "record alone/run.script");

        assertThat(game.folder().resolve("boss.save")).hasBinaryContent(boss);
        assertThat(game.folder().resolve("alone").toFile().list()).containsExactly("run.script");
        assertThat(playBack(game.folder().resolve("alone/run.script"), line -> line))
                .isEqualTo(game.hash());
    }

    private static String playBack(Path script, UnaryOperator<String> edit) throws IOException {
        try (TestGame other = new TestGame()) {
            Terminal terminal = Terminal.of(script.getParent(), line -> {});
            Files.readAllLines(script).forEach(line -> other.engine().run(edit.apply(line), terminal));
            return other.hash();
        }
    }
}
