package dev.hotcart.agility;

import static dev.hotcart.agility.Gym.FLOOR;
import static dev.hotcart.agility.Gym.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three moves together: at any size, in any terrain, and across the edges of maps. */
class AnywhereTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Gym gym = new Gym(game);

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void randomPlayNeverEntersTerrain(String provider) {
        game.audit(false).swap(new TestBundle("watcher").registering("""
                registry.edit("resize WIDTH HEIGHT", (world, call) ->
                        Stature.set(world, Player.in(world), call.integer(0), call.integer(1), call.integer(1) * 3 / 4));
                registry.alias("buried", (world, entity) -> TerrainPoint.buries(world, entity, world.get(entity, Body.class)));
                registry.alias("blocked", (world, entity) -> world.service(Terrain.class).isBlocked(world, entity, world.get(entity, Body.class)));
                """));
        List<String> presses = List.of("", "jump", "jump", "jump", "dash", "up", "down");
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < Integer.getInteger("hotcart.seeds", 8); seed++) {
            Random random = new Random(seed);
            gym.start(provider, quarry(random));
            game.run("resize " + List.of("18 40", "10 20", "30 50", "7 13").get(seed % 4));
            for (int move = 0; move < 50; move++) {
                String line = "hold " + (random.nextInt(3) == 0 ? "left " : "right ")
                        + presses.get(random.nextInt(presses.size())) + " 1";
                for (int tick = random.nextInt(30); tick >= 0; tick--) {
                    game.run(line);
                    seen.add(gym.state());
                    // Momentum's sensors let the corners of its box into terrain.
                    boolean exact = provider.equals("arcade") || gym.state().matches("hanging|clambering");
                    assertThat(game.flag(exact ? "player.blocked" : "player.buried"))
                            .as("seed %d, tick %s", seed, game.text("tick"))
                            .isFalse();
                }
            }
        }
        assertThat(seen).contains("dashing", "wallSliding", "hanging", "clambering");
    }

    /** Pillars, some with a roof above them, in a closed room. */
    private static TestLevel quarry(Random random) {
        TestLevel level =
                yard().solid(100, 0, 32, FLOOR).solid(900, 0, 32, FLOOR).solid(100, 0, 832, 32);
        for (int x = 260; x < 820; x += 120) {
            int top = FLOOR - 40 - random.nextInt(70);
            level.solid(x, top, 32 + random.nextInt(24), FLOOR - top);
            if (random.nextBoolean()) {
                level.solid(x, top - 150, 40, 80 + random.nextInt(50));
            }
        }
        return level;
    }

    private void openWorld(String provider, TestLevel first, TestLevel second, int x, int y) {
        game.write("first.tmx", first.xml());
        game.write("second.tmx", second.xml());
        game.run("use " + provider);
        game.level(game.write("land.world", """
                {"maps": [{"fileName": "first.tmx", "x": 0, "y": 0}, {"fileName": "second.tmx", "x": %d, "y": %d}]}""".formatted(x, y)));
        gym.grantAll();
    }

    /** A map of 320 px each way, with a wall from x 200 that begins at some height. */
    private static TestLevel shaft(int top) {
        return new TestLevel(20, 20).solid(200, top, 64, 320 - top);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aDashCarriesOnIntoTheNextMapAndStillCounts(String provider) {
        openWorld(provider, new TestLevel(20, 40).point("player", 290, 60), new TestLevel(20, 40), 320, 0);
        double height = gym.feet();

        assertThat(gym.travel("hold dash 12")).isEqualTo(72 - 320);
        assertThat(gym.feet()).isEqualTo(height);
        game.run("expect level == second", "wait 20", "hold dash 1", "expect player.movement == airborne");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aSlideCarriesOnDownAndTheSeamIsNoLedge(String provider) {
        openWorld(provider, shaft(0).point("player", 189, 290), shaft(0), 0, 320);
        gym.until("wallSliding", "hold right 1");
        for (int tick = 0; tick < 90; tick++) {
            game.run("hold right 1", "expect player.movement == wallSliding");
        }
        game.run("expect level == second");

        game.run(
                "set player.y 12",
                "hold right jump 10",
                "expect level == first",
                "expect player.vx < 0",
                "expect player.vy < 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aClimbCarriesOnIntoTheNextMap(String provider) {
        TestLevel west = new TestLevel(20, 20).solid(316, 100, 4, 220).point("player", 305, 120);
        openWorld(provider, west, new TestLevel(20, 20).solid(0, 100, 320, 220), 320, 0);
        gym.until("hanging", "hold right 1");

        game.run("hold up 25");

        assertThat(game.run("get level player.movement player.x")).isEqualTo("second grounded 5");
        assertThat(gym.feet()).isEqualTo(100);
    }
}
