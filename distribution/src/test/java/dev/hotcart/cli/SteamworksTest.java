package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plays the demo level with the keys alone. Each set piece is reached by playing those before it. */
class SteamworksTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing play = new Playing(game);

    @BeforeEach
    void start() {
        game.open(Launcher.DEMO);
        game.level(Launcher.DEMO.resolve("levels/steamworks.tmx"));
    }

    @Test
    void theLevelLoadsWithNoWarning() {
        assertThat(game.log()).noneMatch(line -> line.contains("steamworks.tmx: "));
    }

    @Test
    void aBlockRevealsFourShellsWhoseCollectionRevealsFourMore() {
        assertThat(appeared("first")).isZero();

        hitTheBlock();
        assertThat(appeared("first")).isEqualTo(4);

        play.until("right", "first3.complete");
        assertThat(appeared("second")).isZero();

        play.until("right", "first4.complete");
        game.run("wait 40");
        assertThat(appeared("second")).isEqualTo(4);

        play.runTo(320);
        play.runTo(362);
        play.jump("right");
        assertThat(game.number("player.shells")).isEqualTo(8);
        assertThat(game.flag("secondFour.complete")).isTrue();
    }

    @Test
    void theVentsCarryThePlayerOverTheGorgeWithoutAJump() {
        crossTheVents();

        assertThat(game.flag("checkpoint.complete")).isTrue();
        assertThat(game.number("player.lives")).isEqualTo(3);
    }

    @Test
    void aBowledBeetleStartsTheFlowerThatBridgesTheWayUp() {
        crossTheVents();
        assertThat(game.flag("flower.active")).isFalse();

        bowlTheBeetle();
        assertThat(game.number("beetle.x")).isCloseTo(game.number("flower.x"), within(36.0));
        assertThat(game.number("player.x")).isLessThan(game.number("flower.x") - 64);

        climbTheCliff();
        assertThat(game.flag("skittle.complete")).isTrue();
        assertThat(game.flag("prize2.complete")).isTrue();
        assertThat(play.feet()).isEqualTo(144);
    }

    @Test
    void theLevelIsPlayedUnhurtToTheCannons() {
        crossTheVents();
        bowlTheBeetle();
        climbTheCliff();

        play.runTo(1368);
        play.jump("right");
        assertThat(game.text("gate.animation")).isEqualTo("closed");
        game.run("wait 5");
        play.jump("right");
        play.runTo(1540);
        assertThat(game.flag("gate.complete")).isTrue();

        play.until("right", "tripwire.complete");
        play.until("", "gauntlet.complete");
        assertThat(game.run("get coconut1.complete coconut2.complete lava1.complete lava2.complete"))
                .isEqualTo("true true true true");
        play.runTo(1768);
        play.jump("right");
        play.runTo(1850);
        play.jump("right");

        play.until("right", "battery.complete");
        assertThat(game.run("get player.health player.lives")).isEqualTo("3 3");
    }

    @Test
    void swappingBasicsInTheMiddleOfEverySetPieceChangesNoHash() {
        List<String> plain = hashesOfARun(() -> {});
        Path jar = game.jar("basics");
        start();

        assertThat(hashesOfARun(() -> game.swap(jar))).isEqualTo(plain);
    }

    private List<String> hashesOfARun(Runnable interruption) {
        List<String> hashes = new ArrayList<>();
        Runnable stop = () -> {
            interruption.run();
            hashes.add(game.hash());
        };
        play.runTo(240);
        play.until("", () -> game.number("player.vx") == 0);
        play.until("jump", "first2.active");
        assertThat(game.flag("first3.active")).isFalse();
        stop.run();
        play.runTo(530);
        stop.run();
        play.until("right", "checkpoint.complete");
        bowlTheBeetle();
        stop.run();
        climbTheCliff();
        hashes.add(game.hash());
        return hashes;
    }

    private long appeared(String group) {
        return IntStream.rangeClosed(1, 4)
                .filter(i -> game.flag(group + i + ".active"))
                .count();
    }

    private void hitTheBlock() {
        play.runTo(240);
        game.run("wait 10");
        play.jump("");
        game.run("wait 40");
    }

    private void crossTheVents() {
        play.until("right", "checkpoint.complete");
    }

    private void bowlTheBeetle() {
        play.until("", "player.grounded");
        play.until("right", () -> game.number("beetle.x") - game.number("player.x") < 44);
        play.until("down", "flower.active");
    }

    private void climbTheCliff() {
        game.run("wait 30");
        play.runTo(900);
        game.run("wait 10");
        play.jump("");
        play.jump("right");
        play.runTo(968);
        play.jump("right");
        play.runTo(1056);
        play.jump("right");
    }
}
