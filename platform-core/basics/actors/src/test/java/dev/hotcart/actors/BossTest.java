package dev.hotcart.actors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BossTest extends Stage {
    private static final String BRUTE = """
            size = [20, 30]
            health = 10
            damage = 1
            bar = "heart"
            range = 2000
            speed = 2
            states.sleep = { move = "wait", asleep = true, go.hunt = "near" }
            states.hunt = { move = "chase", path = false, go.leap = "blocked" }
            states.leap = { move = "leap", across = 3, go.hunt = "done" }
            phases.angry = { when = "below 50%" }
            """;

    private double leftmostIn(int ticks) {
        double least = Double.MAX_VALUE;
        for (int tick = 0; tick < ticks; tick += 5) {
            game.run("wait 5");
            least = Math.min(least, game.number("imp.x"));
        }
        return least;
    }

    @Test
    void itKeepsToItsOwnBoxOrItsCameraZoneAndAwayFromCheckpoints() {
        save("imp", BRUTE);
        game.level(yard().box("", 520, 100, 300, 220)
                .named("ring")
                .point("imp", 600, GROUND)
                .with("arena", "ring"));
        assertThat(leftmostIn(200)).isEqualTo(530);

        game.level(yard().box("camera-zone", 480, 100, 400, 240).point("imp", 600, GROUND));
        assertThat(leftmostIn(200)).isEqualTo(490);

        game.level(yard().point("checkpoint", 400, GROUND).point("imp", 600, GROUND));
        assertThat(leftmostIn(200)).isEqualTo(458);

        game.run("set actors.fairBosses false");
        assertThat(leftmostIn(200)).isLessThan(400);
    }

    @Test
    void anArenaThatIsNotInTheMapIsNamed() {
        save("imp", BRUTE);
        game.level(yard().point("imp", 600, GROUND).with("arena", "ring"));

        assertThat(game.log()).anyMatch(line -> line.contains("must be the name of a rectangle in this map"));
    }

    @Test
    void itIsWholeAsleepAndAtItsPostWhenThePlayerIsBackAndLeavesThemToRest() {
        save("imp", BRUTE);
        game.level(yard().point("checkpoint", 100, GROUND).point("imp", 600, GROUND));
        game.run("set imp.health 2", "hold right 60", "expect imp.behaviour.phase == angry", "expect imp.x < 560");

        game.run("set player.health 0", "wait 300");

        assertThat(game.run("get imp.health imp.x imp.behaviour.state imp.behaviour.awake"))
                .isEqualTo("10 600 sleep false");
        assertThat(game.text("imp.behaviour.phase")).isEmpty();
    }
}
