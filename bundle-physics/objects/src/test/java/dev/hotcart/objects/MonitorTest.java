package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonitorTest extends Playing {
    private static TestLevel withMonitor(String movement) {
        return floor(movement).point("monitor", 150, GROUND).named("set");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aMonitorStopsAWalkerAndLetsABallThroughAtFullSpeed(String movement) {
        game.level(withMonitor(movement));
        game.run("hold right 90", "expect player.x < 128", "expect set.complete == false", "set player.x 100");
        roll(4);
        until("down", "set.complete");
        game.run("expect player.vx > 3", "expect player.rings == 10");
        until("right", () -> x() > 200);
        game.run("expect player.rings == 10", "expect set.animation == broken");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpOnAMonitorBreaksItAndRebounds(String movement) {
        game.level(withMonitor(movement));
        dropOn(150);
        until("jump", "set.complete");
        game.run("expect player.vy < -5", "expect player.grounded == false");
    }

    @Test
    void lettingGoOfJumpCutsTheRebound() {
        game.level(withMonitor("momentum"));
        dropOn(150);
        until("jump", "set.complete");
        game.run("wait 1");
        assertThat(number("player.vy")).isEqualTo(-4 + 0x38 / 256.0);
    }

    @Test
    void anUncurledPlayerStandsOnItAndCanSpinDashOff() {
        game.level(withMonitor("momentum"));
        game.run("set player.x 150", "set player.y 200");
        until("", "player.grounded");
        assertThat(feet()).isEqualTo(GROUND - 30);
        game.run("hold down 2", "hold down jump 1", "hold down 10", "wait 30");
        game.run("expect player.x > 300", "expect set.complete == false");
    }

    @Test
    void itBreaksFromBelow() {
        game.level(floor("momentum").point("monitor", 100, GROUND - 70).named("set"));
        until("jump", "set.complete");
        game.run("expect player.vy > 0");
    }

    @Test
    void eachItemGivesThePowerUpOfItsName() {
        probe();
        for (String item :
                List.of("rings", "speed-shoes", "invincibility", "fire-shield", "bubble-shield", "thunder-shield")) {
            game.level(withMonitor("momentum").with("item", " " + item.toUpperCase(Locale.ROOT)));
            roll(4);
            until("", "set.complete");
            assertThat(game.text("probe.gifts")).isEqualTo(item);
        }
    }

    @Test
    void aGameAddsAnItemWithAFileOfTwoLines() {
        game.write("game.toml", "level = \"start.tmx\"\n");
        game.write("assets/monitors/jackpot.toml", "icon = \"invincibility\"\neffect = \"rings\"\n");
        game.write("start.tmx", withMonitor("momentum").with("item", "jackpot").xml());
        game.open(game.folder());
        roll(4);
        until("", "set.complete");
        game.run("expect player.rings == 10");
    }

    @Test
    void anUnknownItemRefusesTheLevelAndListsTheKnownOnes() {
        game.write("bad.tmx", withMonitor("arcade").with("item", "shoes").xml());
        assertThat(game.failure("level bad.tmx")).contains("bad.tmx", "\"set\"", "\"shoes\"", "speed-shoes");
    }
}
