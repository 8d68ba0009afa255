package dev.hotcart.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WalkingTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** An open floor with the player's footprint centred on (200, 200). */
    static TestLevel yard() {
        return new TestLevel(40, 30).property("movement", "overhead").point("player", 200, 204);
    }

    @Test
    void thePlayerStartsAtRestOnAFootprintAndNeverFalls() {
        game.level(yard());
        String state = "get player.x player.y player.grounded player.movement player.body.halfHeight";
        assertThat(game.run(state)).isEqualTo("200 200 true grounded 4");
        assertThat(game.run("hold jump 60", state)).isEqualTo("200 200 true grounded 4");
    }

    @Test
    void aPlayerWhoStartsBelowAWallIsNotPushedAwayFromIt() {
        game.level(yard().solid(100, 150, 200, 44));
        assertThat(game.run("wait 1", "get player.x player.y")).isEqualTo("200 200");
    }

    @Test
    void allEightDirectionsAreEquallyFast() {
        for (String keys : List.of("right", "down right", "down", "down left", "left", "up left", "up", "up right")) {
            game.level(yard());
            game.run("hold " + keys + " 30");
            double dx = game.number("player.x") - 200;
            double dy = game.number("player.y") - 200;
            assertThat(Math.hypot(dx, dy)).as(keys).isCloseTo(56, within(1e-6));
            assertThat(List.of(dx > 0, dx < 0, dy > 0, dy < 0))
                    .isEqualTo(Stream.of("right", "left", "down", "up")
                            .map(keys::contains)
                            .toList());
            assertThat(game.text("player.heading")).isEqualToIgnoringCase(keys.replace(' ', '-'));
        }
    }

    @Test
    void sneakingIsASlowCrouchOnTheSameFootprint() {
        game.level(yard());
        assertThat(game.run("hold sneak up 20", "get player.vy player.movement player.stance player.body.halfHeight"))
                .isEqualTo("-0.9 crouching crouching 4");
        assertThat(game.run("disable crouch", "hold sneak up 20", "get player.vy player.movement"))
                .isEqualTo("-2 grounded");
    }

    @Test
    void theHeroIsDrawnFromTheFrontTheBackAndTheSide() {
        game.level(yard());
        Map.of("down", "Down", "up", "Up", "left", "", "up right", "").forEach((keys, suffix) -> {
            assertThat(game.run("hold " + keys + " 20", "get player.animation")).isEqualTo("walk" + suffix);
            assertThat(game.run("hold sneak " + keys + " 5", "get player.animation"))
                    .isEqualTo("sneak" + suffix);
            assertThat(game.run("hold sneak 5", "get player.animation")).isEqualTo("crouch" + suffix);
            assertThat(game.run("wait 5", "get player.animation")).isEqualTo("idle" + suffix);
        });
    }

    @Test
    void wallsStopAWalkerOnEverySideAndLetThemSlideAlong() {
        game.level(walled());
        assertThat(game.run("hold down 60", "get player.y player.vy player.grounded"))
                .isEqualTo("236 0 true");
        assertThat(game.run("hold down right 90", "get player.x player.y")).isEqualTo("234 236");
        assertThat(game.run("hold up left 150", "get player.x player.y")).isEqualTo("166 164");
    }

    @Test
    void oneWayTerrainIsNoWall() {
        game.level(yard().solid(100, 220, 200, 8).with("oneWay", true));
        game.run("hold down 40");
        assertThat(game.number("player.y")).isGreaterThan(260);
    }

    @Test
    void aDoorwayThatIsJustMissedIsEntered() {
        TestLevel level = yard().solid(100, 160, 98, 16).solid(214, 160, 100, 16);
        game.level(level);
        game.run("hold up 50");
        assertThat(game.number("player.y")).isLessThan(150);

        game.level(level);
        assertThat(game.run("set overhead.cornerCorrection 0", "hold up 50", "get player.y"))
                .isEqualTo("180");
    }

    @Test
    void aSlantingWallIsFollowed() {
        game.level(yard().polygon("solid", 210, 230, 310, 130, 310, 230));
        game.run("hold right 90");
        assertThat(game.number("player.y")).isLessThan(185);
    }

    @Test
    void noInputGetsAWalkerThroughAWall() {
        game.level(walled().ellipse("solid", 170, 170, 20, 20));
        game.run("set overhead.walkSpeed 40", "set overhead.acceleration 9");
        Random random = new Random(7);
        List<String> keys = List.of("left", "right", "up", "down", "sneak");
        for (int i = 0; i < 300; i++) {
            game.run("hold " + keys.get(random.nextInt(5)) + " " + keys.get(random.nextInt(5)) + " 6");
            assertThat(game.number("player.x")).isBetween(165.5, 234.5);
            assertThat(game.number("player.y")).isBetween(163.5, 236.5);
        }
    }

    private static TestLevel walled() {
        return yard().solid(156, 156, 88, 4)
                .solid(156, 240, 88, 4)
                .solid(156, 156, 4, 88)
                .solid(240, 156, 4, 88);
    }
}
