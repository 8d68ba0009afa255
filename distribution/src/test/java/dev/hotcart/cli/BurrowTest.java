package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.testkit.FairPlay;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example game, built from a copy of its folder against the API and the contracts alone. */
class BurrowTest {
    private static Path burrow;

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        burrow = folder.resolve("burrow");
        ExamplesTest.copy(Path.of("examples/burrow"), burrow);
        GameBundle.refresh(GameFile.read(burrow), TestGame::classPathBundles);
    }

    @BeforeEach
    void open() {
        game.open(burrow);
    }

    @ParameterizedTest
    @CsvSource({"one-player, 1", "two-players, 2"})
    void aRecordingPlaysItToTheEndingThroughEveryMap(String name, int players) throws IOException {
        game.audit(false).run("disable audio");
        BlindCanvas canvas = new BlindCanvas();
        Set<String> visited = new HashSet<>();
        List<String> lines = Files.readAllLines(burrow.resolve("recordings/" + name + ".script"));
        for (String line :
                lines.stream().filter(each -> !each.startsWith("level ")).toList()) {
            game.run(line);
            if (visited.add(game.text("level") + ".tmx")) {
                game.draw(canvas, 1);
            }
        }

        assertThat(lines).allMatch(line -> line.matches("(|#.*|(level|hold|wait|expect) .*)"));
        assertThat(game.text("ui.screen")).isEqualTo("ending");
        assertThat(visited)
                .containsExactlyInAnyOrderElementsOf(Home.filesIn(burrow.resolve("levels"), ".tmx").stream()
                        .map(map -> map.getFileName().toString())
                        .toList());
        assertThat(game.run("get player" + (players == 1 ? "" : players) + ".abilities"))
                .contains("dig", "dash", "wallJump");
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR") || line.startsWith("WARN"));
    }

    /** For a longer search, set the properties {@code hotcart.walks} and {@code hotcart.seed}. */
    @Test
    void itsCheckpointsAreSafeAndRandomPlayersFindNoSoftLock() {
        game.run("disable audio");
        FairPlay fair = FairPlay.along(game, burrow.resolve("recordings/one-player.script"));

        assertThat(fair.assertCheckpointsAreSafe()).isGreaterThan(8);
        fair.assertNoSoftLock(Long.getLong("hotcart.seed", 1), Integer.getInteger("hotcart.walks", 3));
    }

    @Test
    void thornsCostAHeartAndSendAMoleBack() {
        game.run("wait 2", "skip-scene", "spawn thorns 600 144", "wait 2", "hold right 64", "wait 40");

        assertThat(game.number("player.health")).isEqualTo(2);
        assertThat(game.number("player.x")).isBetween(540.0, 587.0);
    }

    @Test
    void aPlayerWhoJoinsLateHasWhatWasFound() {
        game.run("wait 2", "skip-scene", "set flags.wing 1", "set flags.acorns 2", "wait 2", "hold 2:jump 1", "wait 5");

        assertThat(game.run("get player2.can.dash player2.can.dig player2.health"))
                .isEqualTo("true false 5");
    }

    @Test
    void eitherPlayerClosesALineButOnlyTheCustomerChooses() {
        game.run("wait 2", "skip-scene", "wait 2", "hold 2:jump 1", "wait 5");

        game.run("scene snail player2", "wait 5", "hold confirm 1", "wait 5", "hold 2:confirm 1", "wait 5");
        assertThat(game.text("scene.name")).isEqualTo("none");

        game.run("scene shop player2", "wait 5", "hold confirm 1", "wait 5");
        assertThat(game.text("speech.text")).startsWith("Seeds, seeds");
        game.run("hold 2:confirm 1", "wait 5");
        assertThat(game.text("speech.text")).startsWith("Not enough seeds");
    }

    @Test
    void bothModsActInARunningGame() throws IOException {
        game.run("wait 2", "skip-scene", "spawn grub 800 144", "spawn item 540 144 item=seed", "wait 30");
        assertThat(game.run("get grub.health player.items")).isEqualTo("1 none");

        try (Workshop workshop = new Workshop(Project.at(burrow.resolve("mods/seed-magnet")))) {
            Workshop.Built built = workshop.build(TestGame.classPathBundles());
            game.run("swap-mod '" + built.writeTo(built.home) + "'");
        }
        game.run("swap-mod '" + burrow.resolve("mods/hard-frost") + "'", "wait 30");

        assertThat(game.run("get grub.health grub.sprite.palette player.items")).isEqualTo("2 frost seed:1");
    }

    @Test
    void itsJavaIsShort() throws IOException {
        int lines = 0;
        try (Stream<Path> files = Files.walk(burrow)) {
            for (Path source :
                    files.filter(file -> file.toString().endsWith(".java")).toList()) {
                lines += Files.readAllLines(source).size();
            }
        }

        assertThat(lines).isBetween(1, 300);
    }
}
