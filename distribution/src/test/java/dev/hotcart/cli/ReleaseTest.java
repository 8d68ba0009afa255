package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.player.Console;
import dev.hotcart.player.Home;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users made and stored with the last release still works. Hashes may differ from its, so values are compared. */
@EnabledIfSystemProperty(named = Release.PROPERTY, matches = ".+", disabledReason = Release.ABSENT)
class ReleaseTest {
    static final List<String> EXAMPLES = List.of("double-jump", "wisp", "timid", "stamina", "stamina sprint");

    @RegisterExtension
    final TestGame game = new TestGame();

    private Path files;

    @BeforeEach
    void copyWhatTheReleaseMade() throws Exception {
        Path made = Release.usersFiles();
        files = game.folder();
        try (Stream<Path> all = Files.walk(made)) {
            for (Path file : all.skip(1).toList()) {
                Files.copy(file, files.resolve(made.relativize(file)));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("EXAMPLES")
    void itsExampleJarsPassTheirScripts(String names) {
        play(files.resolve("examples/" + names.replaceFirst(".* ", "") + "/try.script"));

        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("EXAMPLES")
    void itsExamplesBuildFromSourceAndPassTheirScripts(String names) {
        List<Path> bundles = new ArrayList<>(TestGame.classPathBundles());
        for (String name : names.split(" ")) {
            try (Workshop workshop = new Workshop(Project.at(files.resolve("examples/" + name)))) {
                Workshop.Built built = workshop.build(bundles);
                bundles.add(built.writeTo(built.home));
            }
        }

        itsExampleJarsPassTheirScripts(names);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itsNewGamePlaysWithTheAddOnsThatItPinned(boolean builtAgain) throws IOException {
        Path skyway = files.resolve("skyway");
        if (builtAgain) {
            Files.delete(skyway.resolve("target/skyway.jar"));
            GameBundle.refresh(GameFile.read(skyway), TestGame::classPathBundles);
        }
        game.open(skyway);

        play(skyway.resolve("try.script"));
        assertThat(List.of("skyway", "stamina", "sprint"))
                .extracting(game::status)
                .containsOnly("active");
        game.run("load skyway.save");
        assertThat(differencesFrom("skyway.values")).isEmpty();
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @Test
    void theJarThatItBuiltForAGameIsStale() {
        GameFile skyway = GameFile.read(files.resolve("skyway"));

        assertThat(files.resolve("skyway/target/hotcart.stamp")).exists();
        assertThat(GameBundle.freshJar(skyway)).isEmpty();
    }

    @Test
    void itsProfileIsFoundAndReadsTheSame() {
        game.open(files.resolve("skyway"));
        Path place = Home.profile(game.engine().game().file());
        Path written = files.resolve("config/hotcart/skyway/profile.toml");
        assertThat(written).isRegularFile();
        assertThat(place).endsWithRaw(files.resolve("config").relativize(written));

        game.engine().useProfile(written);

        assertThat(game.run("get volumes.music volumes.effects volumes.ui language.code"))
                .isEqualTo("0.25 0.5 1 pt");
        assertThat(game.run("bindings").lines())
                .contains("jump\tk pad-y")
                .anyMatch(line -> line.endsWith("sprint\ttab"));
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("dev.hotcart.cli.Release#LEVELS")
    void itsSaveFromTheMiddleOfALevelReadsTheSameAndPlaysOn(String level) throws IOException {
        game.open(files.resolve("game"));

        game.run("load " + level + ".save");

        assertThat(differencesFrom(level + ".values")).isEmpty();
        String before = game.run("get player.x player.y");
        Files.readAllLines(files.resolve(level + "-rest.script")).stream()
                .filter(line -> !line.startsWith("expect "))
                .forEach(game::run);
        assertThat(game.run("get player.x player.y")).isNotEqualTo(before);
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"from-a-level", "from-a-save"})
    void itsRecordingPlaysToTheSameEnd(String name) throws IOException {
        game.open(files.resolve("game"));

        play(files.resolve(name + ".script"));

        assertThat(differencesFrom(name + ".values")).isEmpty();
        assertThat(RandomPlay.troubles(game)).allMatch(line -> line.contains("hash"));
    }

    private void play(Path file) {
        Script script = Script.of(file);
        script.runAll(game.engine(), new Console(game.engine(), script.folder()));
    }

    private List<String> differencesFrom(String values) throws IOException {
        List<String> lines = Files.readAllLines(files.resolve(values));
        assertThat(lines).anyMatch(line -> line.startsWith("player.x\t"));
        List<String> differences = new ArrayList<>();
        for (String line : lines) {
            String[] then = line.split("\t", 2);
            String now = readAsThen(then[0]);
            // A component that had no fields may have gained some.
            if (!now.equals(then[1]) && !(then[1].equals("{}") && now.startsWith("{"))) {
                differences.add(then[0] + " was " + then[1] + " and is " + now + System.lineSeparator());
            }
        }
        return differences;
    }

    /** Works out, from today's fields, those that a migration has replaced. */
    private String readAsThen(String path) {
        String arcade = "player.arcadeMotion.";
        if (path.equals(arcade + "jumping")) {
            return read(arcade + "cuttable");
        } else if (path.equals(arcade + "hasAirMove")) {
            return String.valueOf(game.flag(arcade + "jumping") && !game.flag(arcade + "airMoveUsed"));
        }
        return read(path);
    }

    private String read(String path) {
        StringBuilder printed = new StringBuilder();
        try {
            game.engine().run(List.of("get", path), Terminal.of(files, printed::append));
            return printed.toString();
        } catch (Problem problem) {
            return "refused: " + problem.getMessage();
        }
    }
}
