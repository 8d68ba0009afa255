package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** From the title to the ending, in a game of two levels. */
class SavesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void write() {
        game.write("game/game.toml", "name = \"Tom & Ana\"\nlevel = \"first.tmx\"");
        game.write(
                "game/first.tmx",
                Sitting.floor()
                        .point("checkpoint", 300, 192)
                        .point("secret", 500, 192)
                        .point("exit", 600, 192)
                        .with("level", "água funda.tmx")
                        .xml());
        game.write(
                "game/água funda.tmx",
                Sitting.floor().box("ending", 400, 0, 32, 192).xml());
    }

    private void sitDown() {
        game.open(game.folder().resolve("game"));
        game.engine().useProfile(game.folder().resolve("profile/profile.toml"));
        game.engine().greet();
        game.run("set language.code en");
    }

    private Path slot(int number) {
        return game.folder().resolve("profile/slot-" + number + ".save");
    }

    private void goTo(int x) {
        game.run("set player.x " + x, "wait 3");
    }

    @Test
    void aScriptHasNoTitleAndWritesNothing() throws IOException {
        game.open(game.folder().resolve("game"));
        goTo(300);
        game.run("expect ui.screen == none", "menu title");
        Sitting.choose(game, "new-game");
        goTo(300);
        game.run("expect ui.screen == none");
        try (Stream<Path> files = Files.walk(game.folder())) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".save"));
        }
    }

    @Test
    void theTitleHoldsTheWorldAndCannotBeBackedOutOf() {
        sitDown();
        Sitting.act(game, "back", "pause");
        assertThat(game.run("get ui.screen ui.focus tick")).isEqualTo("title new-game 0");
        assertThat(new TestPlayer(game).reading()).contains("Tom & Ana");
    }

    @Test
    void continueReturnsToTheLastCheckpointAndThenToTheNextLevel() {
        sitDown();
        Sitting.choose(game, "new-game");
        goTo(300);
        goTo(450);

        sitDown();
        game.run("expect ui.focus == continue");
        Sitting.act(game, "confirm");
        game.run("expect ui.screen == none", "expect player.x == 300");
        goTo(600);

        sitDown();
        Sitting.choose(game, "slots");
        assertThat(new TestPlayer(game).reading()).contains("Agua funda", "Empty");
    }

    @Test
    void aNewGameTakesAnEmptySlotAndNeverWritesOverAnother() throws IOException {
        for (int number = 1; number <= 3; number++) {
            sitDown();
            Sitting.choose(game, "new-game");
            assertThat(slot(number)).exists();
        }
        byte[] first = Files.readAllBytes(slot(1));
        sitDown();
        Sitting.choose(game, "new-game");
        game.run("expect ui.screen == slots");

        assertThat(new TestPlayer(game).reading()).contains("erase one first");
        Sitting.act(game, "down", "right", "confirm", "confirm");
        assertThat(slot(2)).as("Keep has the focus at first").exists();
        Sitting.act(game, "confirm", "right", "confirm");
        assertThat(slot(2)).doesNotExist();
        assertThat(slot(1)).hasBinaryContent(first);
    }

    @Test
    void aLevelFromTheListOrTheConsoleLeavesTheSavesAlone() throws IOException {
        sitDown();
        Sitting.choose(game, "new-game");
        byte[] saved = Files.readAllBytes(slot(1));
        game.run("wait 30", "level game/first.tmx", "wait 1");
        goTo(300);

        game.run("menu levels");
        Sitting.choose(game, "first");
        game.run("expect ui.screen == none", "expect player.x == 64");
        goTo(300);
        assertThat(slot(1)).hasBinaryContent(saved);
    }

    @Test
    void aGameLoadedFromTheConsoleLeavesTheSavesAlone() throws IOException {
        sitDown();
        Sitting.choose(game, "new-game");
        byte[] saved = Files.readAllBytes(slot(1));

        game.run("wait 30", "save other.save", "load other.save", "wait 1");
        goTo(300);

        assertThat(slot(1)).hasBinaryContent(saved);
    }

    @Test
    void arrivingInALevelOfTheSameNameInAnotherFolderSaves() {
        game.write("game/cave/first.tmx", Sitting.floor().xml());
        game.write(
                "game/first.tmx",
                Sitting.floor()
                        .point("exit", 600, 192)
                        .with("level", "cave/first.tmx")
                        .xml());
        sitDown();
        Sitting.choose(game, "new-game");

        goTo(600);

        assertThat(game.run("saved profile/slot-1.save")).endsWith("cave/first.tmx");
    }

    @Test
    void aSaveThatFailsSaysSoAndTheNextOneIsTried() throws IOException {
        sitDown();
        Sitting.choose(game, "new-game");
        Path obstacle = Files.createDirectory(slot(1).resolveSibling("slot-1.save.bak"));

        goTo(300);
        assertThat(new TestPlayer(game).reading())
                .contains("The game could not be saved")
                .doesNotContain("Saving");

        Files.delete(obstacle);
        goTo(600);
        assertThat(new TestPlayer(game).reading()).contains("Saving").doesNotContain("could not");
        assertThat(game.run("saved profile/slot-1.save")).endsWith("funda.tmx");
    }

    @Test
    void aSaveWhoseLevelIsGoneSaysWhyItDoesNotOpen() throws IOException {
        sitDown();
        Sitting.choose(game, "new-game");
        goTo(600);
        Files.delete(game.folder().resolve("game/água funda.tmx"));
        sitDown();

        Sitting.choose(game, "continue");

        assertThat(new TestPlayer(game).reading().replace("\n", "")).contains("cannot be opened", "funda.tmx");
        Sitting.act(game, "confirm");
        game.run("expect ui.screen == title");
    }

    @Test
    void aDamagedSaveIsShownAsSuchAndKept() {
        game.write("profile/slot-1.save", "not a save");
        sitDown();
        Sitting.choose(game, "slots");
        assertThat(new TestPlayer(game).reading()).contains("This save cannot be read");
        Sitting.choose(game, "slot-1");
        game.run("expect ui.screen == unopened");
        Sitting.act(game, "back");
        game.run("expect ui.screen == slots");
        assertThat(game.log()).anyMatch(line -> line.contains("load-slot failed") && line.contains("slot-1.save"));

        Sitting.act(game, "back");
        Sitting.choose(game, "new-game");
        assertThat(slot(1)).hasContent("not a save");
        assertThat(slot(2)).exists();
    }

    private void loseTheLastLife() {
        game.run("set player.lives.left 1", "set player.y 900");
        for (int i = 0; i < 600 && game.text("ui.screen").equals("none"); i++) {
            game.run("wait 1");
        }
        game.run("expect ui.screen == game-over");
    }

    @Test
    void aSaveOnTheLastLifeAndHeartIsNoTrap() {
        sitDown();
        Sitting.choose(game, "new-game");
        game.run("set player.lives 1", "set player.health 1");
        goTo(300);
        loseTheLastLife();

        Sitting.choose(game, "last-save");

        assertThat(game.run("get ui.screen player.x player.lives player.health"))
                .isEqualTo("none 300 3 3");
    }

    @Test
    void aSlotShowsThePlaceTheTimePlayedAndWhatWasFound() {
        sitDown();
        Sitting.choose(game, "new-game");
        game.audit(false).run("set player.shells 17", "give apple 4", "wait 3720");
        goTo(500);
        goTo(600);

        sitDown();
        Sitting.choose(game, "slots");

        assertThat(new TestPlayer(game).reading()).contains("Agua funda", "1:02", "17", "4");
        assertThat(game.engine().game().view().saves().latest().orElseThrow().found())
                .extracting(found -> found.sheet() + " " + found.count())
                .containsExactly("shell 17", "secret 1", "items 4");
    }

    @Test
    void quittingToTheTitleLeavesTheLevelAndKeepsItsSave() throws IOException {
        sitDown();
        Sitting.choose(game, "new-game");
        goTo(600);
        byte[] saved = Files.readAllBytes(slot(1));

        Sitting.act(game, "pause");
        Sitting.choose(game, "to-title");
        game.run("wait 30");

        assertThat(game.run("get ui.screen ui.focus level tick")).isEqualTo("title continue first 0");
        assertThat(slot(1)).hasBinaryContent(saved);
        Sitting.act(game, "confirm");
        assertThat(game.text("level")).contains("funda");
    }

    @Test
    void gameOverWaitsForThePlayerAndOffersTheLastSave() {
        sitDown();
        Sitting.choose(game, "new-game");
        goTo(300);
        loseTheLastLife();
        game.run("wait 300", "expect ui.screen == game-over");
        Sitting.choose(game, "last-save");
        game.run("expect ui.screen == none", "expect player.x == 300", "expect player.lives.left > 0");
    }

    @Test
    void bothMenusRestartFromTheArrivalEvenAfterContinueAndTheNextSaveKeepsWhatWasBrought() {
        String brought = "get player.x player.lives player.items";
        sitDown();
        Sitting.choose(game, "new-game");
        game.run("give key", "set player.lives 2");
        goTo(600);

        sitDown();
        Sitting.choose(game, "continue");
        game.run("give apple", "set player.lives 1", "set player.x 200", "menu pause");
        Sitting.choose(game, "restart");
        assertThat(game.run(brought)).isEqualTo("64 2 key:1");

        game.run("give apple");
        loseTheLastLife();
        game.run("expect player.lives == 0");
        Sitting.choose(game, "restart");
        game.run("wait 200", "expect ui.screen == none");
        assertThat(game.run(brought))
                .as("a game over gives back the lives to start with")
                .isEqualTo("64 3 key:1");
        game.run("save-slot", "load-slot 1");
        assertThat(game.run(brought)).isEqualTo("64 3 key:1");
    }

    @Test
    void gameOverDoesNotHoldUpAScript() {
        game.level(Sitting.floor());
        loseTheLastLife();
        game.run("wait 160", "expect ui.screen == none", "expect player.x == 64");
    }

    @Test
    void theLastLevelOpensTheEndingOnceAndItLeadsToTheTitle() {
        sitDown();
        Sitting.choose(game, "new-game");
        goTo(600);
        goTo(410);
        assertThat(new TestPlayer(game).reading()).contains("The End", "Tom & Ana", "Thank you");
        Sitting.act(game, "left", "confirm");
        game.run("wait 5", "expect ui.screen == none", "menu ending");
        Sitting.act(game, "confirm");
        game.run("expect ui.screen == title");
    }

    @Test
    void theEndingGoesWithItsWorldAndCostsTheNextNoTick() {
        game.level(new TestLevel(9, 9)
                .solid(0, 100, 144, 16)
                .point("player", 40, 100)
                .point("ending", 40, 100));
        game.run("wait 5", "expect ui.screen == ending");

        game.level(new TestLevel(9, 9).solid(0, 100, 144, 16).point("player", 40, 100));

        game.run("expect ui.screen == none", "wait 5", "expect tick == 5");
    }
}
