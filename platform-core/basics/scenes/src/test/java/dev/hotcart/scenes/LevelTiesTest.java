package dev.hotcart.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The kind {@code scene}, and objects that are tied to flags. */
class LevelTiesTest {
    private static final String TALE = "steps = [{ set = 'plays', add = 1 }, 'Hello.']";

    @RegisterExtension
    final TestGame game = new TestGame();

    private void goTo(int x) {
        game.run("set player.x " + x, "wait 3");
    }

    @Test
    void aBoxPlaysOnceUnlessItRepeatsAndThenOnlyOnComingIn() {
        Stage.open(
                game,
                Stage.floor()
                        .box("scene", 100, 150, 40, 42)
                        .with("scene", "tale")
                        .box("scene", 300, 150, 40, 42)
                        .with("scene", "tale")
                        .with("once", false),
                TALE);
        for (int x : new int[] {120, 200, 120, 320, 321, 200, 320}) {
            goTo(x);
            game.run("skip-scene");
        }
        game.run("expect flags.plays == 3");
    }

    @Test
    void aSequenceWaitsForItsSceneToEnd() {
        Stage.open(
                game,
                Stage.floor()
                        .box("trigger", 100, 150, 40, 42)
                        .point("scene", 200, 192)
                        .with("scene", "tale")
                        .point("door", 300, 192)
                        .named("gate")
                        .polyline("sequence", 60, 60, 120, 170, 200, 185, 300, 180)
                        .with("mode", "one-by-one"),
                TALE);
        goTo(200);
        game.run("expect flags.plays == 0");
        goTo(120);
        game.run("wait 20", "expect speech.text == Hello.", "expect gate.active == false");
        game.run("answer", "wait 1", "expect gate.active == true");
    }

    @Test
    void thePressThatClosesATalkDoesNotStartItAgain() {
        Stage.open(
                game,
                Stage.floor()
                        .point("scene", 50, 192)
                        .with("scene", "tale")
                        .with("prompt", "Talk")
                        .with("once", false),
                TALE);
        game.run("wait 1", "hold interact 10", "expect speech.open == true");
        game.run("wait 1", "hold interact 10", "expect scene.playing == false", "expect flags.plays == 1");
    }

    @Test
    void aFlagOpensADoorHereAndIsActiveAsTheNextLevelStarts() {
        game.write(
                "second.tmx",
                Stage.floor()
                        .point("door", 200, 192)
                        .named("far")
                        .with("flag", "loot >= 2")
                        .xml());
        Stage.open(
                game,
                Stage.floor()
                        .point("door", 600, 192)
                        .named("gate")
                        .with("flag", "loot >= 2")
                        .point("shell", 100, 192)
                        .with("setsFlag", "loot")
                        .point("walker", 800, 192)
                        .with("setsFlag", "loot")
                        .box("exit", 300, 150, 20, 42)
                        .with("level", "second.tmx"),
                TALE);
        goTo(100);
        game.run("wait 5", "expect flags.loot == 1", "expect gate.active == false");
        game.run("set walker.y 2000", "wait 3", "expect flags.loot == 2", "expect gate.active == true");
        assertThat(game.run("why flags.loot")).contains("scenes.followFlags");

        game.run("set player.x 310", "scene tale");
        for (int i = 0; i < 120 && game.run("get player.x").equals("310"); i++) {
            game.run("wait 1");
        }
        game.run(
                "expect far.active == true",
                "wait 1",
                "expect speech.text == Hello.",
                "expect scene.subject == player");
    }

    private void crossTo(String map) {
        game.run(map.equals("east") ? "set player.x 962" : "set player.x -2", "wait 1", "expect level == " + map);
    }

    private void openWorld(String tale, TestLevel west) {
        game.write("west.tmx", west.xml());
        game.write(
                "east.tmx",
                new TestLevel(60, 14)
                        .solid(0, 192, 960, 32)
                        .point("door", 500, 192)
                        .named("gate")
                        .with("flag", "loot")
                        .point("scene", 600, 192)
                        .with("flag", "loot")
                        .with("scene", "tale")
                        .xml());
        game.write("land.world", """
                {"type": "world", "maps": [{"fileName": "west.tmx", "x": 0, "y": 0, "width": 960, "height": 224},
                    {"fileName": "east.tmx", "x": 960, "y": 0, "width": 960, "height": 224}]}
                """);
        Stage.open(game, Stage.floor(), tale);
        game.level(game.folder().resolve("land.world"));
    }

    @Test
    void inAWorldAFlagActsOnceAndAnObjectCountsOnce() {
        openWorld(
                "steps = [{ set = 'plays', add = 1 }]",
                Stage.floor().point("shell", 100, 192).with("setsFlag", "loot"));
        crossTo("east");
        game.run("wait 5", "expect gate.active == false");
        crossTo("west");
        goTo(100);
        for (int visit = 0; visit < 3; visit++) {
            crossTo("east");
            game.run("expect gate.active == true", "wait 25", "expect gate.complete == true");
            crossTo("west");
            game.run("wait 3");
        }
        assertThat(game.run("get flags.loot flags.plays")).isEqualTo("1 1");
    }

    @Test
    void aSceneWalksThePlayerIntoTheNextMap() {
        openWorld("steps = [{ walk = 'player', by = 100, speed = 4 }, { activate = 'gate' }]", Stage.floor());
        game.run("set player.x 920", "scene tale", "wait 30");
        assertThat(game.run("get level player.x gate.active scene.name")).isEqualTo("east 60 true none");
    }

    @Test
    void aPatchReplacesOnePartOfAScene() {
        game.write("assets/scenes/tale.patch.toml", "rest = ['Patched.']");
        Stage.open(game, Stage.floor(), "steps = [{ say = 'Hello.', goto = 'rest' }]\nrest = ['Plain.']");
        game.run("scene tale", "answer", "expect speech.text == Patched.");
        assertThat(game.engine().game().checkAssets()).isEmpty();
    }

    @Test
    void wrongPropertiesAreWarnings() {
        Stage.open(
                game,
                Stage.floor()
                        .point("scene", 100, 192)
                        .with("scene", "tael")
                        .point("door", 200, 192)
                        .with("flag", "gate open")
                        .box("pit", 300, 100, 10, 10)
                        .with("flag", "on"),
                TALE);
        assertThat(game.log())
                .anyMatch(line -> line.contains("there is no scene \"tael\"; did you mean \"tale\"?"))
                .anyMatch(line -> line.contains("\"gate open\" is no test"))
                .anyMatch(line -> line.contains("it cannot be activated"));
    }

    @Test
    void switchingTheBundleOffFreesThePlayerAndKeepsTheFlags() {
        Stage.open(game, Stage.floor(), TALE);
        game.run("set flags.quest.stage 4", "scene tale", "disable scenes", "wait 2");
        assertThat(game.run("get flags.quest.stage player.claimedBy").strip()).isEqualTo("4");
        game.run("enable scenes", "wait 1", "expect speech.text == Hello.");
    }
}
