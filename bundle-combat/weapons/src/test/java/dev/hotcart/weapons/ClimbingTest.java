package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Stairs and ropes, under each side-view movement. */
@ParameterizedClass
@ValueSource(strings = {"arcade", "momentum"})
class ClimbingTest extends Fighting {
    private static final int LANDING = GROUND - 64;

    private final String movement;

    ClimbingTest(String movement) {
        this.movement = movement;
    }

    @BeforeEach
    void chooseMovement() {
        game.run("use " + movement);
    }

    /** A flight whose foot is just ahead of the player, and which leads through a solid landing. */
    private static TestLevel stairs() {
        return yard().polyline("stairs", START + 8, GROUND, START + 72, LANDING).solid(START + 40, LANDING, 200, 8);
    }

    private static TestLevel rope(int ahead) {
        return yard().box("rope", START + ahead - 4, GROUND - 150, 8, 140);
    }

    /** In whole pixels, since momentum keeps its fractions when it lands. */
    private double feet() {
        return Math.floor(game.number("player.y") + game.number("player.body.halfHeight"));
    }

    @Test
    void stairsAreWalkedPastUnlessUpIsHeld() {
        game.level(stairs());

        game.run("hold right 70");

        assertThat(game.number("player.x")).isGreaterThan(START + 72);
        assertThat(feet()).isEqualTo(GROUND);
    }

    @Test
    void upLeadsToTheTopAndDownLeadsBack() {
        game.level(stairs());

        game.run("hold up 120");
        assertThat(game.run("get player.movement player.x")).isEqualTo("grounded " + (START + 72));
        assertThat(feet()).isEqualTo(LANDING);

        game.run("hold down 120", "wait 5");
        assertThat(game.run("get player.movement player.x")).isEqualTo("grounded " + (START + 8));
        assertThat(feet()).isEqualTo(GROUND);
    }

    @Test
    void holdingUpCatchesStairsFromAFall() {
        game.level(stairs());

        game.run("set player.x 228", "set player.y 240", "hold up 1");
        until("up", "player.movement", "stairs");

        assertThat(feet()).isEqualTo(GROUND - 20);
    }

    @Test
    void anAttackHoldsTheClimbAndThenLetsItGoOn() {
        game.level(stairs());
        game.run("hold up 30");
        double height = feet();

        game.run("hold right attack " + WHIP_TICKS);
        assertThat(feet()).isEqualTo(height);

        game.run("hold right 4");
        assertThat(feet()).isLessThan(height);
    }

    @Test
    void aBlowKnocksAClimberOff() {
        installProbe();
        game.level(stairs());

        game.run("hold up 30", "harm player", "wait 60");

        assertThat(game.text("player.movement")).isEqualTo("grounded");
        assertThat(feet()).isEqualTo(GROUND);
    }

    @Test
    void aRopeIsClimbedAsFarAsItsTopAndBackToTheFloor() {
        game.level(rope(6));

        game.run("hold up 200");
        assertThat(game.run("get player.movement player.x player.y")).isEqualTo("rope 206 190");

        game.run("hold down 200", "wait 2");
        assertThat(game.text("player.movement")).isEqualTo("grounded");
    }

    @Test
    void aRopeIsCaughtFromAJumpAndLeftWithOne() {
        game.level(rope(40));
        game.run("hold right 6", "hold right jump 2");
        until("right jump up", "player.movement", "rope");
        game.run("wait 20");
        double height = feet();

        game.run("hold right jump 10");

        assertThat(game.text("player.movement")).isEqualTo("airborne");
        assertThat(game.number("player.x")).isGreaterThan(START + 55);
        assertThat(feet()).isLessThan(height - 20);
    }

    @Test
    void withJumpOffAClimberCanDropButNotLeap() {
        game.level(rope(0));
        game.run("disable jump", "hold up 60");

        game.run("hold right jump 10", "wait 10");
        assertThat(game.text("player.movement")).isEqualTo("rope");

        game.run("hold down jump 2");
        assertThat(game.text("player.movement")).isEqualTo("airborne");
    }

    @Test
    void switchingCombatOffHandsAClimberBackToTheMover() {
        game.level(rope(0));

        game.run("hold up 60", "hold attack 2", "disable combat", "wait 60", "hold right 20");

        assertThat(feet()).isEqualTo(GROUND);
        assertThat(game.number("player.x")).isGreaterThan(START);
    }
}
