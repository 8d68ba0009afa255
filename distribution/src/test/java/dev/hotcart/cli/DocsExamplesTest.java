package dev.hotcart.cli;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The examples on some pages of the docs are run as they stand there. */
class DocsExamplesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static String blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    private static TestBundle usingTheSameWords(String name, int figure) {
        return new TestBundle(name)
                .asset("sounds/boom.toml", "[[track]]\nnotes = 'A4'")
                .declaring("public static final class Stamina { public int value = " + figure + "; }")
                .registering("registry.provide(Lighting.class, (world, x, y) -> " + figure + ");")
                .registering("""
                        registry.component(Stamina.class);
                        registry.trait("player", Stamina.class);
                        registry.action("dash", Button.J);
                        registry.kind("mine", (world, spawn) -> SpawnBody.fixed(world, spawn, 8, 8));
                        registry.ability("sprint").system("tire", Phase.THINK, Stamina.class, (world, entity, stamina) -> {
                            stamina.value -= world.held("dash") ? 1 : 0;
                        });
                        """);
    }

    @Test
    void theCodeOnThePageOfNamesReplacesWhatShips() throws IOException {
        game.swap(new TestBundle("reader").registering(blocks("names.md", "java")));
        game.level(yard(100));
        double dry = Double.parseDouble(game.run("hold right 30", "get player.vx"));

        game.level(yard(100)
                .box("water", 0, 0, 400, FLOOR)
                .point("dummy", 700, FLOOR)
                .named("statue")
                .point("skeleton", 800, FLOOR));

        assertThat(game.run("wait 1", "get player.light skeleton.light")).isEqualTo("40 10");
        assertThat(game.run("get statue.body.halfWidth skeleton.health")).isEqualTo("12 4");
        assertThat(game.failure("get statue.health")).contains("health");
        game.run("hold right 30", "expect player.underwater == true", "expect player.vx == " + dry);
    }

    @Test
    void theScriptAndTheSettingOnThePageOfNamesChooseBetweenTwoAddOns() throws IOException {
        Path[] jars = Stream.concat(
                        TestGame.classPathBundles().stream(),
                        Stream.of(game.build(usingTheSameWords("alice", 30)), game.build(usingTheSameWords("bob", 50))))
                .toArray(Path[]::new);
        game.write("game/game.toml", blocks("names.md", "toml"));
        try (TestGame both = TestGame.of(jars)) {
            both.open(game.folder().resolve("game"));
            both.level(yard(100));

            assertThat(both.run(blocks("names.md", "text"))).startsWith("30 50");

            assertThat(both.run("get player.alice:stamina.value player.bob:stamina.value player.light"))
                    .isEqualTo("20 50 30");
            both.run("use bob", "expect player.light == 50");
        }
    }

    @Test
    void theTutorialsGameCanBeWonOnlyByPayingTheToll() throws IOException {
        Path folder = game.folder().resolve("skyway");
        ExamplesTest.copy(Path.of("src/main/resources/dev/hotcart/cli/project/templates/game"), folder);
        game.write("skyway/game.toml", "level = 'levels/first.tmx'\nbundles = ['physics', 'ui', 'audio']");
        Stream.of(blocks("tutorial.md", "toml").split("(?m)^# "))
                .skip(1)
                .forEach(file -> game.write("skyway/" + file.lines().findFirst().orElseThrow(), "# " + file));
        Path level = folder.resolve("levels/first.tmx");
        Files.writeString(
                level,
                Files.readString(level).replaceFirst("(?s)<objectgroup.*</objectgroup>", blocks("tutorial.md", "xml")));
        game.open(folder);
        String talk = "set player.x 610\nset player.y 230\nwait 20\nhold interact 1\nwait 30";
        String close = "hold back 1\nwait 30";

        game.run("hold right 70", "wait 120", "expect hopper.x < 320");
        game.run(
                talk,
                "expect speech.text == \"The toll is three shells.\"",
                close,
                "hold right 90",
                "expect player.x < 664");
        for (String place : List.of("240 220", "552 170")) {
            game.run("set player.x " + place.split(" ", -1)[0], "set player.y " + place.split(" ", -1)[1], "wait 10");
        }
        game.run("expect player.shells == 3", talk, close, "wait 60", "hold right 70");

        assertThat(game.flag("ending.complete")).isTrue();
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR") || line.startsWith("WARN"));
    }

    @Test
    void thePartOnThePageOfNamesCanBeSwitchedOff() {
        game.level(yard(100).point("vent", 100, FLOOR));

        game.run("disable props.steam", "wait 10", "expect player.grounded == true");
        game.run("enable props.steam", "wait 10", "expect player.grounded == false");
    }

    @Test
    void theDrillOnThePageOfBlowsBreaksAMonitor() throws IOException {
        game.swap(new TestBundle("reader").registering(blocks("blows.md", "java")));
        for (String held : List.of("right", "right up")) {
            game.level(yard(100).point("monitor", 150, FLOOR));

            game.run("hold " + held + " 40", "expect monitor.complete == " + held.endsWith("up"));
        }
    }
}
