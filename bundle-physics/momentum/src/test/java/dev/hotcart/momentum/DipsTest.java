package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither side-view provider is trapped in a dip whose rim a jump would clear. */
class DipsTest extends Playing {
    private static final int SEEDS = Integer.getInteger("hotcart.seeds", 30);
    private static final int MIDDLE = 1000;

    /** How far across a jump from rest gets while it is near its top. */
    private static final int JUMP_LENGTH = 80;

    @ParameterizedTest
    @ValueSource(ints = {40, 46, 50, 60, 70, 80, 86})
    void atTheBottomOfAVThePlayerStandsStillAndUprightAndJumpsStraightUp(int degrees) {
        double run = 150 / Math.tan(Math.toRadians(degrees));
        game.level(dip(new double[] {run, 150}, new double[] {run, 150}, 0).point("player", MIDDLE + 3, GROUND - 160));
        game.run("wait 300");
        String resting = game.run("get player.x player.y");
        double y = player("y");
        for (int tick = 0; tick < 40; tick++) {
            assertThat(game.run("wait 1", "get player.x player.y player.angle player.grounded"))
                    .isEqualTo(resting + " 0 true");
        }

        game.run("hold jump 30");
        assertThat(y - player("y")).isGreaterThan(90);
    }

    @ParameterizedTest
    @CsvSource({"arcade, 44", "momentum, 90"})
    void aPlayerJumpsOutOfAnyDipWhoseRimIsWithinAJump(String provider, int jumpHeight) {
        game.audit(false);
        List<String> trapped = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            double depth = random.nextDouble(0.4, 1) * jumpHeight;
            double width = random.nextBoolean() ? 0 : random.nextDouble(40);
            double[] left = side(random, depth);
            double[] right = side(random, depth);
            TestLevel level = dip(left, right, width);
            game.level(level.property("movement", provider)
                    .point("player", MIDDLE + random.nextDouble(-20, 20), GROUND - depth - random.nextDouble(150)));
            game.run("wait " + random.nextInt(60, 200));
            game.run("save dip.save");
            boolean outLeft = jumpsOut("left", GROUND - depth);
            game.run("load dip.save");
            boolean outRight = jumpsOut("right", GROUND - depth);
            if (!(outLeft || outRight) || (!outLeft && isNear(left)) || (!outRight && isNear(right))) {
                trapped.add("seed " + seed + ": out to the left " + outLeft + ", to the right " + outRight);
            }
        }
        assertThat(trapped).isEmpty();
    }

    /** Every dip must have a way out, and a rim that is this near must be one. */
    private static boolean isNear(double[] side) {
        return side[side.length - 2] <= JUMP_LENGTH;
    }

    /** Tries as a person would: from rest or with a run-up, and with the way held from the start or once in the air. */
    private boolean jumpsOut(String way, double rim) {
        for (int attempt = 0; attempt < 24; attempt++) {
            game.run(attempt % 2 == 0 ? "wait 1" : "wait 60");
            if (attempt >= 12) {
                game.run("hold " + way + " " + 4 * (attempt - 11));
            }
            until("", this::grounded);
            game.run(attempt % 3 == 2 ? "hold jump 12" : "hold jump 1", "hold " + way + " jump 2");
            until(way + " jump", this::grounded);
            game.run("hold " + way + " 10");
            if (grounded() && player("y") + player("body.halfHeight") < rim + 1.5) {
                return true;
            }
        }
        return false;
    }

    /** Pairs of a distance from the bottom's edge and a height, for up to three faces of 30 to 90 degrees. */
    private static double[] side(Random random, double depth) {
        int faces = random.nextInt(1, 4);
        double[] corners = new double[2 * faces];
        double run = 0;
        for (int face = 0; face < faces; face++) {
            run += depth / faces / Math.tan(Math.toRadians(Math.min(90, random.nextDouble(30, 96))));
            corners[2 * face] = run;
            corners[2 * face + 1] = depth * (face + 1) / faces;
        }
        return corners;
    }

    private static TestLevel dip(double[] left, double[] right, double width) {
        return empty().solid(0, GROUND, 2 * MIDDLE, 64)
                .polygon("solid", bank(left, -1, width))
                .polygon("solid", bank(right, 1, width));
    }

    private static double[] bank(double[] side, int way, double width) {
        double foot = MIDDLE + way * width / 2;
        DoubleStream.Builder corners = DoubleStream.builder().add(foot).add(GROUND);
        for (int i = 0; i < side.length; i += 2) {
            corners.add(foot + way * side[i]).add(GROUND - side[i + 1]);
        }
        double end = MIDDLE + way * MIDDLE;
        return corners.add(end)
                .add(GROUND - side[side.length - 1])
                .add(end)
                .add(GROUND)
                .build()
                .toArray();
    }
}
