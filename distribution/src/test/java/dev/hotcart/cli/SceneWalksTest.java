package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes under each movement provider, and the examples of docs/scenes.md. */
class SceneWalksTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private void open(String scene) {
        game.write("assets/scenes/tale.toml", scene);
        game.write(
                "first.tmx",
                new TestLevel(60, 14)
                        .solid(0, 192, 960, 32)
                        .point("player", 40, 192)
                        .point("character", 400, 192)
                        .named("elder")
                        .with("scene", "tale")
                        .point("door", 600, 192)
                        .named("gate")
                        .xml());
        game.write("game.toml", "level = 'first.tmx'");
        game.open(game.folder());
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum", "overhead"})
    void aRunningPlayerIsStoppedWalkedAndLetGo(String provider) {
        open(
                "steps = ['Halt.', { walk = 'elder', by = -100, meanwhile = true }, { walk = 'player', to = 'elder', speed = 3 }, 'So.']");
        game.run("use " + provider, "hold right 30", "scene tale", "wait 1");
        String where = game.run("get player.x player.y");
        assertThat(game.run("hold right up attack 20", "get player.x player.y")).isEqualTo(where);

        game.run("answer", "wait 10", "expect player.animation != idle", "wait 130", "expect speech.text == So.");
        assertThat(game.run("get elder.x elder.facing player.animation")).isEqualTo("300 left idle");
        assertThat(game.number("player.x") + game.number("player.body.halfWidth"))
                .isEqualTo(384);
        game.run("hold jump 10", "expect scene.playing == false", "expect player.y > 170");
        game.run("hold left 20", "expect player.x < 370");
    }

    @Test
    void theManualsExamplesPlay() throws IOException {
        String page = Files.readString(Path.of("../docs/scenes.md")).replace("\r\n", "\n");
        Map<String, List<String>> blocks = Pattern.compile("(?s)```(\\w+)\n(.*?)```")
                .matcher(page)
                .results()
                .collect(Collectors.groupingBy(
                        found -> found.group(1), Collectors.mapping(found -> found.group(2), Collectors.toList())));
        open(blocks.get("toml").get(0));
        game.write("assets/scenes/shop.toml", blocks.get("toml").get(1));
        game.open(game.folder());
        game.swap(new TestBundle("story").registering(String.join("\n", blocks.get("java"))));

        game.run(blocks.get("text").get(0).lines().toArray(String[]::new));
        game.run("give key", "scene tale", "skip-scene", "wait 2");
        assertThat(game.run("get gate.active flags.gate-open flags.apples-chosen scene.name"))
                .isEqualTo("true 1 1 none");
        assertThat(game.engine().game().checkAssets()).isEmpty();
    }
}
