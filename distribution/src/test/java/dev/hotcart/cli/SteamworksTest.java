package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The set pieces of the demo's second level. */
class SteamworksTest {
    private static final Recording STEAMWORKS = Recording.of("steamworks");

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final Playing play = new Playing(game);

    @BeforeEach
    void open() {
        Recording.openDemo(game);
        game.level(STEAMWORKS.level());
    }

    private void standBeside(String name, double across) {
        game.run("set player.x " + (game.number(name + ".x") + across), "set player.y 428");
    }

    @Test
    void aBlockRevealsFourShellsWhoseCollectionRevealsFourMore() {
        standBeside("block", -48);
        play.runTo(game.number("block.x") - 8);
        play.until("", "player.grounded");
        assertThat(appeared("first")).isZero();

        play.jump("");
        game.run("wait 40");
        assertThat(appeared("first")).isEqualTo(4);

        play.until("right", "first3.complete");
        assertThat(appeared("second")).isZero();

        play.until("right", "first4.complete");
        game.run("wait 40");
        assertThat(appeared("second")).isEqualTo(4);
    }

    @Test
    void aVentBlowsABeetleIntoTheSpikesAndThenWhoeverStandsOnIt() {
        standBeside("doorstep", 0);
        play.until("", "lesson.complete");
        assertThat(game.run("get player.health")).isEqualTo("3");

        standBeside("scald", 0);

        play.until("", () -> game.number("player.health") < 3);

        assertThat(game.text("scald.vent.stage")).isEqualTo("on");
        assertThat(game.number("player.y")).isLessThan(400);
    }

    @Test
    void theFuseLightsEachPoolOnlyWhenTheOneBeforeHasFallenBack() {
        standBeside("match", 0);

        for (int pool = 1; pool < 4; pool++) {
            play.until("", "pool" + (pool + 1) + ".active");
            assertThat(game.flag("pool" + pool + ".complete")).isTrue();
            assertThat(game.flag("pool" + (pool + 1) + ".complete")).isFalse();
        }
    }

    @Test
    void theTwoWheelsChangeTheMovementBothWays() {
        standBeside("mainspring", 48);

        play.until("right", "flywheel.complete");
        assertThat(List.of("momentum", "rings")).extracting(game::status).containsOnly("active");

        play.until("left", "mainspring.complete");
        assertThat(List.of("arcade", "hitpoints")).extracting(game::status).containsOnly("active");
    }

    @Test
    void swappingBasicsInTheMiddleOfEverySetPieceChangesNoHash() {
        List<String> plain = hashesOfARun(() -> {});

        assertThat(hashesOfARun(() -> game.swap(game.jar("basics")))).isEqualTo(plain);
    }

    private List<String> hashesOfARun(Runnable interruption) {
        List<String> hashes = new ArrayList<>();
        game.level(STEAMWORKS.level());
        List<String> lines = STEAMWORKS.before("The button").script().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            game.run(lines.get(i));
            if (i % (lines.size() / 4) == 4) {
                interruption.run();
                hashes.add(game.hash());
            }
        }
        hashes.add(game.hash());
        return hashes;
    }

    private long appeared(String group) {
        return IntStream.rangeClosed(1, 4)
                .filter(i -> game.flag(group + i + ".active"))
                .count();
    }
}
