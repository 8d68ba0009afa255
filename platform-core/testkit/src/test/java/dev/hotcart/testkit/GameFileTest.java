package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.view.DeviceState;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void makeAGame() {
        Addons.ball()
                .registering("registry.fill(\"ground\");")
                .build(game.folder().resolve("rolling.jar"), List.of());
        game.write("levels/first.tmx", Addons.oneBall().xml());
    }

    private void open(String settings) {
        game.write("game.toml", settings);
        game.open(game.folder());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[tunables]\nrolling.speed = 3",
                "[tunables.rolling]\nspeed = 3.0",
                "[tunables]\r\n\"rolling.speed\" = \"3\"\r\n"
            })
    void itNamesTheBundlesLevelTunablesAndControls(String tunables) {
        open(
                "\uFEFFbundles = 'rolling.jar'\nlevel = 'levels\\first.tmx'\nabilities = ['roll']\nproviders.ground = 'rolling'\ncontrols.go = ['Enter', 'pad x']\n"
                        + tunables);

        assertThat(game.run("hold go 2", "get ball.x")).isEqualTo("6");
        assertThat(game.engine().game().actionMap().bindings(1))
                .containsEntry("ground:go", List.of(Button.ENTER, Button.PAD_X));
    }

    @Test
    void aSlotIsNamedInAnyLetterCase() {
        new TestBundle("sliding")
                .registering("registry.fill(\"ground\");")
                .build(game.folder().resolve("sliding.jar"), List.of());

        open("bundles = ['rolling.jar', 'sliding.jar']\nproviders.Ground = 'Sliding'");

        assertThat(game.status("sliding")).isEqualTo("active");
    }

    @Test
    void keepTunablesWritesOnlyWhatWasSetSinceItLastRan() {
        String start = "bundles = ['rolling.jar']\n[tunables]\n";
        open(start + "Rolling.Speed = 5\n");
        Path file = game.write("game.toml", start + "Rolling.Speed = 9\n");

        game.run("keep-tunables");
        assertThat(file).hasContent(start + "Rolling.Speed = 9");

        game.run("set rolling.speed 5", "keep-tunables");
        assertThat(file).hasContent(start + "Rolling.Speed = 5");

        game.write("game.toml", start + "Rolling.Speed = 7\n");
        game.run("keep-tunables");
        assertThat(file).hasContent(start + "Rolling.Speed = 7");
    }

    @Test
    void keepTunablesKeepsToTheFamilysNameThatTheFileUses() {
        Addons.ball().header("Hotcart-Family", "toys").build(game.folder().resolve("rolling.jar"), List.of());
        String start = "bundles = ['rolling.jar']\n[tunables]\n";
        open(start + "toys.speed = 5\n");
        Path file = game.write("game.toml", start + "toys.speed = 9\n");

        game.run("keep-tunables");
        assertThat(file).hasContent(start + "toys.speed = 9");

        game.run("set rolling.speed 3", "keep-tunables");
        assertThat(file).hasContent(start + "toys.speed = 3");

        game.run("set toys.speed 4", "keep-tunables");
        assertThat(file).hasContent(start + "toys.speed = 4");
    }

    @Test
    void theSeedDecidesTheRandomNumbers() {
        List<String> luck = Stream.of(1, 2, 1)
                .map(seed -> {
                    open("bundles = ['rolling.jar']\nlevel = 'levels/first.tmx'\nseed = " + seed);
                    return game.run("wait 1", "get ball.ball.luck");
                })
                .toList();

        assertThat(luck.get(0)).isEqualTo(luck.get(2)).isNotEqualTo(luck.get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            levle = 'a.tmx'                | game.toml: levle: there is no such setting; did you mean "level"?
            level = first.tmx              | game.toml:2: this is not valid TOML
            providers.ground = 'flying'    | providers.ground: there is no provider of ground called "flying"
            tunables.rolling.speed = 'a'   | game.toml: rolling.speed: "a" is not a number
            tunables.rolling.sped = 1      | did you mean "rolling.speed"?
            controls.go = ['Spcae']        | controls.go: "Spcae" is not a known value; did you mean "space"?
            abilities = ['fly']            | abilities: there is no ability called "fly"
            disabled = ['fly']             | disabled[0]: there is no bundle, ability or domain called "fly"
            id = '../up'                   | id: "../up" cannot name a folder
            id = 'Nul'                     | id: "Nul" cannot name a folder
            window.width = 0               | window.width: 0 is out of range
            """)
    void aWrongSettingGetsItsPlaceAndCause(String setting, String message) {
        assertThatThrownBy(() -> open("bundles = ['rolling.jar']\n" + setting))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTapBetweenTwoStepsIsHeldForOneAndADoubleTapIsTwoPresses() {
        open("bundles = ['rolling.jar']");
        DeviceState devices = game.engine().game().view().devices();
        Stream.of(true, false, true, false).forEach(down -> devices.button(Button.SPACE, down));

        assertThat(Stream.generate(game.engine().game().actionMap()::poll)
                        .limit(5)
                        .map(List::size))
                .containsExactly(1, 0, 1, 0, 0);
    }
}
