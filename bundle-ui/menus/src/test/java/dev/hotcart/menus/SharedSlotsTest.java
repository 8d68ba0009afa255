package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.SaveSlot;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two windows, two games of one name and a failing disk all meet in one folder of saves. */
class SharedSlotsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final TestGame other = new TestGame();

    @AfterEach
    void close() {
        other.close();
    }

    private void write(String folder, String settings, String level) {
        game.write(folder + "/game.toml", "name = 'Same'\nlevel = '" + level + "'\n" + settings);
        game.write(
                folder + "/" + level,
                Sitting.floor()
                        .point("checkpoint", 300, 192)
                        .point("checkpoint", 500, 192)
                        .xml());
    }

    private void sitDown(TestGame window, String folder) {
        window.open(game.folder().resolve(folder));
        window.engine().useProfile(game.folder().resolve("profile/profile.toml"));
        window.engine().greet();
        window.run("set language.code en");
    }

    private static void play(TestGame window, String button, int... places) {
        Sitting.choose(window, button);
        for (int x : places) {
            goTo(window, x);
        }
    }

    private static void goTo(TestGame window, int x) {
        window.run("set player.x " + x, "wait 3");
    }

    private static SaveSlots saves(TestGame window) {
        return window.engine().game().view().saves();
    }

    private Path slot(int number) {
        return game.folder().resolve("profile/slot-" + number + ".save");
    }

    private double placeIn(int number) {
        game.run("load profile/slot-" + number + ".save");
        return game.number("player.x");
    }

    @Test
    void aWindowThatWasLeftOnTheListOfSavesTakesAnotherSlot() {
        write("a", "", "first.tmx");
        sitDown(other, "a");
        Sitting.choose(other, "slots");
        sitDown(game, "a");
        play(game, "new-game", 300);

        Sitting.choose(other, "slot-1");

        assertThat(new TestPlayer(other).reading()).contains("Saved as game 2");
        goTo(other, 500);
        assertThat(Stream.of(1, 2).map(this::placeIn)).containsExactly(300.0, 500.0);
    }

    @Test
    void twoWindowsThatContinueOneSaveKeepBothGamesThoughEverySlotIsFull() throws IOException {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game");
        Files.copy(slot(1), slot(2));
        Files.copy(slot(1), slot(3));
        sitDown(other, "a");
        other.run("load-slot 1", "wait 2");

        goTo(game, 500);
        goTo(other, 300);

        assertThat(saves(other).list(3)).extracting(SaveSlot::number).containsExactly(1, 2, 3, 4);
        assertThat(Stream.of(1, 4).map(this::placeIn)).containsExactly(500.0, 300.0);
    }

    @Test
    void savesThatAnotherThreadWritesKeepTheirOrderAndOutlastTheGame() {
        write("a", "", "first.tmx");
        sitDown(other, "a");
        other.engine().game().slots().writeAside();
        play(other, "new-game", 300, 500);
        other.close();

        sitDown(game, "a");
        assertThat(placeIn(1)).isEqualTo(500);
        assertThat(slot(2)).doesNotExist();
    }

    @Test
    void aSlotThatWasSavedSinceItWasShownIsNotErased() {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game");
        sitDown(other, "a");
        Sitting.choose(other, "slots");
        Sitting.act(other, "right", "confirm", "right");

        goTo(game, 300);
        Sitting.act(other, "confirm");

        assertThat(new TestPlayer(other).reading()).contains("not erased");
        assertThat(placeIn(1)).isEqualTo(300);
    }

    @Test
    void aGameWithNoIdPlaysOnFromAnotherFoldersSaveButNeverReplacesIt() throws IOException {
        write("a", "", "first.tmx");
        write("b", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game", 300);
        byte[] saved = Files.readAllBytes(slot(1));

        sitDown(game, "b");
        play(game, "continue", 500);

        assertThat(slot(1)).hasBinaryContent(saved);
        assertThat(placeIn(2)).isEqualTo(500);
        sitDown(game, "a");
        play(game, "continue");
        game.run("expect player.x == 300");
    }

    @Test
    void aSaveInALevelThatOnlyAnotherGameHasIsNotOffered() {
        write("a", "", "first.tmx");
        write("b", "", "other.tmx");
        sitDown(game, "a");
        play(game, "new-game");

        sitDown(game, "b");

        game.run("expect ui.focus == new-game");
        Sitting.choose(game, "slots");
        assertThat(new TestPlayer(game).reading()).contains("Another game's save");
        assertThat(game.failure("load-slot 1")).contains("another game");
    }

    @Test
    void aGameKeepsItsSlotWhenItGainsAnIdAndThenMoves() throws IOException {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game");
        write("a", "id = 'Same'", "first.tmx");
        sitDown(game, "a");
        play(game, "continue", 300);
        Files.move(game.folder().resolve("a"), game.folder().resolve("b"));

        sitDown(game, "b");
        play(game, "continue", 500);

        assertThat(slot(2)).doesNotExist();
        assertThat(placeIn(1)).isEqualTo(500);
    }

    @Test
    void aDamagedSaveFallsBackOnTheOneBeforeAndNeverTakesItsPlace() throws IOException {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game", 300, 500);
        for (byte[] damage : new byte[][] {Arrays.copyOf(Files.readAllBytes(slot(1)), 200), new byte[900]}) {
            Files.write(slot(1), damage);

            sitDown(game, "a");
            assertThat(saves(game).list(1)).extracting(SaveSlot::state).containsExactly(SaveSlot.State.RECOVERED);
            play(game, "continue");

            game.run("expect player.x == 300");
            goTo(game, 500);
            assertThat(placeIn(1)).isEqualTo(500);
        }
        try (Stream<Path> files = Files.list(game.folder().resolve("profile"))) {
            assertThat(files)
                    .filteredOn(file -> file.toString().contains(".damaged-"))
                    .hasSize(2);
        }
        saves(game).list(1);
        saves(game).erase(1);
        assertThat(saves(game).latest()).isEmpty();
    }

    @Test
    void aRescueSaveIsOfferedOnceAndGoesOnInAnEmptySlot() {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game", 300, 400);
        game.run("wait 60");
        game.engine().game().incidents().rescue();

        sitDown(game, "a");
        game.run("expect ui.focus == rescue");
        play(game, "rescue");
        game.run("expect ui.screen == none", "expect player.x == 400");
        assertThat(slot(2)).exists();
        goTo(game, 500);

        assertThat(Stream.of(1, 2).map(this::placeIn)).containsExactly(300.0, 500.0);
        sitDown(game, "a");
        game.run("expect ui.focus == continue");
    }

    @Test
    void aSaveOfANewerHotcartIsNotTakenForDamage() throws IOException {
        write("a", "", "first.tmx");
        sitDown(game, "a");
        play(game, "new-game", 300);
        byte[] newer = Files.readAllBytes(slot(1));
        newer[16] = 99;
        Files.write(slot(1), newer);

        assertThat(game.failure("load-slot 1")).contains("slot-1.save", "newer Hotcart");
    }

    @Test
    void aBundleOfOnesOwnStartsAndContinuesAGameWithNoMenus() {
        write("a", "disabled = ['menus']", "first.tmx");
        sitDown(game, "a");
        game.swap(new TestBundle("front").registering("""
                registry.command("begin", (view, call) -> view.saves().latest().ifPresentOrElse(
                        slot -> view.saves().load(slot.number()), () -> view.saves().start(2, view.levels().get(0))));
                registry.command("rest", (view, call) -> view.saves().save());
                """));

        game.run("begin", "set player.x 200", "rest", "set player.x 100", "begin");

        game.run("expect player.x == 200");
        assertThat(saves(game).current()).isEqualTo(2);
    }
}
