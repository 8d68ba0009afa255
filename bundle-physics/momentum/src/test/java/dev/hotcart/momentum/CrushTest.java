package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that moves takes a player through terrain, however thin. */
class CrushTest extends Playing {
    private static final int SEEDS = Integer.getInteger("hotcart.seeds", 16);

    /** Rooms in which a platform wedges a ball against a wall, and lifts a player along one. */
    private static final int[] HARD_SEEDS = {202, 373};

    private static final int LEFT = 400;
    private static final List<String> INPUTS = List.of(
            "wait", "wait", "hold left", "hold right", "hold left jump", "hold right jump", "hold jump", "hold down");

    /** The room's corners are random, so its floor, roof and walls all lean, and platforms sweep through all four. */
    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void platformsNeverPushAPlayerOutOfARoomWithThinWalls(String provider) {
        game.audit(false);
        List<String> escapes = new ArrayList<>();
        for (int seed : IntStream.concat(IntStream.range(0, SEEDS), IntStream.of(HARD_SEEDS))
                .toArray()) {
            Random random = new Random(seed * 7919L);
            TestLevel level = empty().property("movement", provider);
            Path2D room = room(level, random);
            for (int platforms = random.nextInt(1, 5); platforms > 0; platforms--) {
                addPlatform(level, random, room);
            }
            game.level(level.point("player", room.getBounds2D().getCenterX(), GROUND - 30));
            String escape = play(random, room);
            if (!escape.isEmpty()) {
                escapes.add("seed " + seed + ": " + escape);
            }
        }
        assertThat(escapes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aPlatformPushesNobodyThroughALedgeOrAnotherSolid(String provider) {
        game.level(empty().property("movement", provider)
                .solid(0, GROUND, 800, 2)
                .with("oneWay", true)
                .box("platform", 300, GROUND - 60, 200, 8)
                .with("dy", 100)
                .point("player", 400, GROUND));
        game.run("wait 120");
        assertThat(Math.floor(player("y"))).isLessThanOrEqualTo(STANDING);

        game.level(floor().property("movement", provider)
                .box("platform", 420, GROUND - 200, 2, 200)
                .box("platform", 280, GROUND - 200, 100, 200)
                .with("dx", 100));
        for (int hop = 0; hop < 8; hop++) {
            game.run("hold jump 29", "wait 1");
            assertThat(player("x")).isLessThan(420);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aPlayerWhomASolidHasClosedOnWalksOutOfIt(String provider) {
        game.level(floor().property("movement", provider).box("platform", 600, GROUND - 200, 200, 200));
        game.run("wait 1", "set player.x 700", "hold right 200");

        assertThat(player("x")).isGreaterThan(810);
    }

    @ParameterizedTest
    @CsvSource({"arcade, 1", "arcade, -1", "momentum, 1", "momentum, -1"})
    void aPlayerWhomAPlatformCarriesIntoAWallFallsWhenItHasGone(String provider, int way) {
        game.level(empty().property("movement", provider)
                .solid(0, GROUND, 800, 16)
                .solid(392 + way * 60, 0, 16, GROUND)
                .box("platform", 376, GROUND - 100, 48, 8)
                .with("dx", way * 200)
                .with("ticks", 200)
                .point("player", 400, GROUND - 100));
        game.run("wait 200");

        assertThat(Math.floor(player("y"))).isEqualTo(STANDING);
    }

    private String play(Random random, Path2D room) {
        for (int burst = 0; burst < 25; burst++) {
            String input = INPUTS.get(random.nextInt(INPUTS.size()));
            for (int ticks = random.nextInt(1, 40); ticks > 0; ticks--) {
                game.run(input + " 1");
                if (!room.contains(player("x"), player("y"))) {
                    return game.run("get tick player.x player.y");
                }
            }
        }
        return "";
    }

    /** Adds the walls, and returns their outside. */
    private static Path2D room(TestLevel level, Random random) {
        double width = random.nextDouble(90, 220);
        double height = random.nextDouble(90, 150);
        double lean = random.nextBoolean() ? 0 : 20;
        int thickness = random.nextInt(2, 17);
        double[] xs = {LEFT, LEFT + width, LEFT + width, LEFT};
        double[] ys = {GROUND - height, GROUND - height, GROUND, GROUND};
        double[] outXs = new double[4];
        double[] outYs = new double[4];
        Path2D outside = new Path2D.Double();
        for (int corner = 0; corner < 4; corner++) {
            xs[corner] += lean * random.nextDouble(-1, 1);
            ys[corner] += lean * random.nextDouble(-1, 1);
            outXs[corner] = xs[corner] + (corner % 3 == 0 ? -thickness : thickness);
            outYs[corner] = ys[corner] + (corner < 2 ? -thickness : thickness);
        }
        outside.moveTo(outXs[3], outYs[3]);
        for (int from = 3, to = 0; to < 4; from = to++) {
            level.polygon("solid", xs[from], ys[from], xs[to], ys[to], outXs[to], outYs[to], outXs[from], outYs[from]);
            outside.lineTo(outXs[to], outYs[to]);
        }
        return outside;
    }

    /** It starts outside the room, and crosses the place where the player is most likely to be. */
    private static void addPlatform(TestLevel level, Random random, Path2D room) {
        int width = random.nextInt(8, 160);
        int height = random.nextInt(8, 100);
        double turn = random.nextBoolean() ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(2 * Math.PI);
        long dx = Math.round(220 * Math.cos(turn));
        long dy = Math.round(220 * Math.sin(turn));
        double x = Math.rint(room.getBounds2D().getCenterX()) + random.nextInt(-30, 30);
        level.box("platform", x - dx - width / 2.0, GROUND - 25 - dy - height / 2.0, width, height)
                .with("dx", 2 * dx)
                .with("dy", 2 * dy)
                .with("ticks", random.nextInt(20, 300))
                .with("oneWay", random.nextInt(5) == 0);
    }
}
