package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays every weapon from every stance under each side-view movement. */
class EveryStanceTest extends Fighting {
    private static final List<String> MOVEMENTS = List.of("arcade", "momentum");

    private record Arm(String name, String action, int hearts, int damage) {}

    private static final List<Arm> ARMS = List.of(
            new Arm("whip", "attack", 0, 1),
            new Arm("sword", "attack", 0, 1),
            new Arm("dagger", "sub", 1, 1),
            new Arm("axe", "sub", 1, 2),
            new Arm("boomerang", "sub", 1, 2),
            new Arm("holy-water", "sub", 1, 1),
            new Arm("stopwatch", "sub", 5, 0));

    /**
     * How to get into a stance, and stay there.
     *
     * @param state the movement state that the attack starts in and returns to
     */
    private record Posture(String stance, String approach, String held, String state, String animation) {}

    private static final List<Posture> POSTURES = List.of(
            new Posture("standing", "wait 2", "", "grounded", "attack"),
            new Posture("crouching", "hold down 4", "down", "crouching", "attackCrouch"),
            new Posture("jumping", "hold jump 4", "jump", "airborne", "attackAir"),
            new Posture("stairs", "hold up 30", "", "stairs", "attack"),
            new Posture("rope", "hold up 30", "", "rope", "attackAir"));

    /** The table shares one game, since each row starts its own level. */
    @TestFactory
    Stream<DynamicTest> everyWeaponWorksFromEveryStanceUnderEveryMovement() {
        return MOVEMENTS.stream()
                .flatMap(movement -> POSTURES.stream()
                        .flatMap(posture -> ARMS.stream()
                                .map(arm -> dynamicTest(
                                        String.join(", ", arm.name(), posture.stance(), movement),
                                        () -> play(movement, posture, arm)))));
    }

    private void play(String movement, Posture posture, Arm arm) {
        game.run("use " + movement);
        game.level(gym(posture));
        game.run("set player.hearts 9", posture.approach());
        game.run("set player." + (arm.hearts() == 0 ? "weapon " : "subWeapon ") + arm.name());
        game.run("set target.x " + (game.number("player.x") + 32));
        String before = game.run("get player.x player.y");
        assertThat(game.text("player.movement")).isEqualTo(posture.state());

        game.run("hold " + arm.action() + " " + posture.held() + " 1");
        assertThat(game.run("get player.attack player.attackStance player.animation"))
                .isEqualTo("attacking " + posture.stance() + " " + posture.animation());
        assertThat(exists("weapon")).isTrue();

        until(posture.held(), () -> !isAttacking());
        assertThat(game.text("player.movement")).isEqualTo(posture.state());
        assertThat(exists("weapon")).isFalse();
        assertThat(whole("player.hearts")).isEqualTo(9 - arm.hearts());
        assertThat(harmTo("target")).isEqualTo(arm.damage());
        if (arm.damage() == 0) {
            assertThat(game.text("missile.missile.weapon")).isEqualTo(arm.name());
        }
        if (!posture.stance().equals("jumping")) {
            assertThat(game.run("get player.x player.y")).isEqualTo(before);
        }
    }

    private static TestLevel gym(Posture posture) {
        TestLevel level = yard().box("dummy", 0, 0, 16, GROUND).named("target").with("health", 100);
        return switch (posture.stance()) {
            case "stairs" -> level.polyline("stairs", START, GROUND, START + 96, GROUND - 96);
            case "rope" -> level.box("rope", START - 4, GROUND - 160, 8, 160);
            default -> level;
        };
    }
}
