package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Properties;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConveyorTest extends Playing {
    private static TestLevel withBelt(String movement) {
        return empty(movement)
                .solid(0, GROUND, 64, 64)
                .solid(400, GROUND, 600, 64)
                .point("player", 100, GROUND)
                .box("conveyor", 64, GROUND, 336, 16)
                .named("belt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itMovesAPlayerAndGivesNoSpeedToAJump(String movement) {
        game.level(withBelt(movement));
        game.run("wait 20", "expect player.x == 140", "expect player.vx == 0", "expect player.animation == idle");
        game.run("hold jump 15", "expect player.x == 142");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itNeverCarriesAPlayerIntoAWall(String movement) {
        game.level(withBelt(movement).solid(200, 200, 16, 120));
        game.run("wait 100", "expect player.x <= 191", "expect player.x >= 189", "expect player.grounded == true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itCarriesACrateWithThePlayerOnTop(String movement) {
        game.level(withBelt(movement).point("crate", 200, GROUND).named("box"));
        game.run("set player.x 200", "set player.y " + (GROUND - 60));
        until("", "player.grounded");
        double offset = number("box.x") - x();
        double start = x();
        game.run("wait 30");
        assertThat(x()).isEqualTo(start + 60);
        assertThat(number("box.x") - x()).isEqualTo(offset);
    }

    @Test
    void aButtonStartsItAndAnotherPressTurnsItRound() {
        game.level(withBelt("arcade")
                .with("running", false)
                .with("reverses", true)
                .point("button", 30, GROUND)
                .with("target", new Properties.Reference(4))
                .with("springsBack", true));
        game.run("wait 5", "expect player.x == 100");
        for (int expected : List.of(220, 180)) {
            game.run("set player.x 30", "wait 2", "set player.x 200", "wait 11");
            assertThat(x()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aHoldingButtonOpensADoorOnlyWhileAPlayerOrACrateIsOnIt(String movement) {
        game.level(floor(movement)
                .point("door", 600, GROUND)
                .named("gate")
                .with("toggles", true)
                .point("button", 300, GROUND)
                .with("target", new Properties.Reference(3))
                .with("holds", true)
                .point("crate", 200, GROUND)
                .named("box"));
        game.run("set player.x 300", "wait 30", "expect gate.animation == open");
        game.run("set player.x 100", "wait 30", "expect gate.animation == closed");
        until("right", () -> number("box.x") >= 300);
        game.run("set player.x 100", "wait 60", "expect gate.animation == open");
    }

    @Test
    void anAbsurdSpeedRefusesTheLevel() {
        game.write("bad.tmx", withBelt("arcade").with("speed", 200).xml());
        assertThat(game.failure("level bad.tmx")).contains("\"belt\"", "speed", "-16 to 16");
    }
}
