package dev.hotcart.rules.life;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProviderGateTest {
    private static final String PEN =
            "registry.fill(\"pen\"); registry.trait(Player.KIND, Nib.class); registry.component(Nib.class);";

    private static final String BOTH = """
            {"maps": [{"fileName": "a.tmx", "x": 0, "y": 0, "width": 960, "height": 320},
                      {"fileName": "b.tmx", "x": 960, "y": 0, "width": 960, "height": 320}]}
            """;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    /** The slot {@code pen}, whose default is {@code biro}. Each provider counts the ticks for which it has run. */
    @BeforeEach
    void installPens() {
        game.swap(new TestBundle("desk").registering("registry.slot(\"pen\", \"biro\");"));
        for (String pen : List.of("biro", "quill")) {
            game.swap(new TestBundle(pen)
                    .registering(PEN.replace("Nib", pen + "Ink") + "registry.system(\"write\", Phase.THINK, " + pen
                            + "Ink.class, (world, entity, ink) -> ink.used++);")
                    .declaring("public static final class " + pen + "Ink { public int used; }"));
        }
    }

    private static TestLevel gated() {
        return Playthrough.yard(100)
                .box("provider-gate", 192, FLOOR - 64, 16, 64)
                .named("gate")
                .with("use", "quill");
    }

    private String pen() {
        return game.status("quill").equals("active") ? "quill" : "biro";
    }

    @Test
    void itActsAsThePlayerPassesWithoutStoppingThemOrTheCamera() {
        play.listen();
        game.level(Playthrough.yard(100));
        String ungated = game.run("hold right 120", "get player.x player.vx camera.x");
        game.level(gated());

        assertThat(pen()).isEqualTo("biro");
        assertThat(game.run("hold right 120", "get player.x player.vx camera.x"))
                .isEqualTo(ungated);
        assertThat(pen()).isEqualTo("quill");
        assertThat(game.number("player.biroInk.used") + game.number("player.quillInk.used"))
                .isEqualTo(120);
        assertThat(game.run("get gate.complete gate.sprite.animation")).isEqualTo("true on");

        game.run("hold left 120");
        assertThat(play.heard()).containsOnlyOnce("provider-gate");
    }

    @Test
    void theChangeIsRewoundReplayedSavedAndRecorded() {
        game.level(gated());
        game.run("hold right 120", "save after.save", "record run.script");
        String hash = game.hash();

        game.run("rewind 110");
        assertThat(pen()).isEqualTo("biro");
        game.run("replay");
        assertThat(game.hash()).isEqualTo(hash);
        assertThat(pen()).isEqualTo("quill");

        game.level(gated());
        assertThat(pen()).isEqualTo("biro");
        game.run("load after.save");
        assertThat(pen()).isEqualTo("quill");

        game.run(Disk.text(new FileAsset(game.folder().resolve("run.script"))));
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void aCheckpointGivesBackTheProvidersThatItWasLastTouchedWith() {
        game.level(gated().point("checkpoint", 140, FLOOR));
        play.runTo(260);
        game.run("set player.health 0", "wait 65", "expect player.x == 140");
        assertThat(pen()).isEqualTo("biro");

        play.runTo(260);
        play.runTo(140);
        game.run("set player.health 0", "wait 65");
        assertThat(pen()).isEqualTo("quill");
    }

    @Test
    void aChoiceLastsThroughExitsUntilAMapMakesItsOwnAndARestartGoesBackToTheArrival() {
        game.swap(new TestBundle("again").registering("registry.edit(\"again\", (world, call) -> world.restart());"));
        game.write("own.tmx", gated().property("pen", "biro").xml());
        game.write(
                "plain.tmx",
                Playthrough.yard(100)
                        .point("exit", 300, FLOOR)
                        .with("level", "own.tmx")
                        .xml());
        game.level(gated().point("exit", 300, FLOOR).with("level", "plain.tmx"));

        play.until("right", () -> game.text("level").equals("plain"));
        game.run("again");
        assertThat(pen()).isEqualTo("quill");
        play.until("right", () -> game.text("level").equals("own"));
        assertThat(pen()).isEqualTo("biro");
        play.runTo(260);
        assertThat(pen()).isEqualTo("quill");
        game.run("again");
        assertThat(pen()).isEqualTo("biro");
    }

    @Test
    void inAWorldACheckpointOnAnotherMapGivesBackItsProviders() {
        game.write(
                "a.tmx", Playthrough.yard(800).point("checkpoint", 860, FLOOR).xml());
        game.write(
                "b.tmx",
                new TestLevel(60, 20)
                        .solid(0, FLOOR, 960, 32)
                        .point("provider-gate", 60, FLOOR)
                        .with("use", "quill")
                        .xml());
        game.level(game.write("both.world", BOTH));
        play.until("right", () -> pen().equals("quill"));
        play.until("left", () -> game.text("level").equals("a"));
        assertThat(pen()).isEqualTo("quill");
        play.until("right", () -> game.text("level").equals("b"));

        game.run("set player.health 0", "wait 65", "expect level == a", "expect player.x == 860");

        assertThat(pen()).isEqualTo("biro");
    }

    @Test
    void gatesOnEitherSideOfACrossingActEachTime() {
        game.write(
                "a.tmx",
                Playthrough.yard(900)
                        .point("provider-gate", 952, FLOOR)
                        .with("use", "biro")
                        .xml());
        game.write(
                "b.tmx",
                Playthrough.yard(900)
                        .point("provider-gate", 8, FLOOR)
                        .with("use", "quill")
                        .xml());
        game.level(game.write("both.world", BOTH));

        for (int round = 0; round < 2; round++) {
            play.until("right", () -> game.text("level").equals("b"));
            game.run("hold right 20");
            assertThat(pen()).isEqualTo("quill");
            play.until("left", () -> game.text("level").equals("a"));
            game.run("hold left 20");
            assertThat(pen()).isEqualTo("biro");
        }
    }

    @Test
    void theLaterOfAGateAndAScriptWins() {
        game.level(gated());
        game.run("use biro");
        play.runTo(260);
        assertThat(pen()).isEqualTo("quill");

        game.run("use biro", "wait 70");
        assertThat(pen()).isEqualTo("biro");
        game.run("rewind 5");
        assertThat(pen()).isEqualTo("biro");
    }

    @Test
    void aSequenceCanActivateItAndAMisspeltProviderIsNamed() {
        game.level(gated().box("trigger", 90, FLOOR - 16, 16, 16)
                .polyline("sequence", 20, 20, 98, FLOOR - 8, 200, FLOOR - 30)
                .point("provider-gate", 500, FLOOR)
                .with("use", "quil"));
        game.run("wait 3");

        assertThat(pen()).isEqualTo("quill");
        assertThat(game.log())
                .anyMatch(line -> line.contains("\"quil\" is no installed provider") && line.contains("quill"));
    }
}
