package dev.hotcart.powerups;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs loops that are built as the manual says: two halves on two layers, and three switchers. */
class LoopTest extends Stage {
    private static final int MIDDLE = 3000;
    private static final int WALL = 32;

    private int radius;

    /** How often the player has passed the top on the ground. */
    private int laps;

    private double lastX;

    private void build(int size, boolean faceted) {
        radius = size;
        game.audit(false);
        int edges = faceted ? 16 : 64;
        int top = GROUND - 2 * radius;
        game.level(floor("momentum")
                .polygon("solid", half(1, edges))
                .with("layer", "a")
                .polygon("solid", half(-1, edges))
                .with("layer", "b")
                .solid(MIDDLE - 32, top - WALL, 64, WALL)
                .polyline("switcher", MIDDLE, top, MIDDLE, top + 64)
                .with("before", "b")
                .with("after", "a")
                .with("groundedOnly", true)
                .polyline("switcher", MIDDLE - radius - WALL - 32, 0, MIDDLE - radius - WALL - 32, GROUND)
                .with("after", "a")
                .polyline("switcher", MIDDLE + radius + WALL + 32, 0, MIDDLE + radius + WALL + 32, GROUND)
                .with("before", "b")
                .with("after", "a"));
    }

    private double[] half(int side, int edges) {
        List<Double> xy = new ArrayList<>();
        for (int i = 0; i <= edges; i++) {
            xy.add(MIDDLE + side * radius * Math.sin(Math.PI * i / edges));
            xy.add(GROUND - radius + radius * Math.cos(Math.PI * i / edges));
        }
        double outside = MIDDLE + side * (radius + WALL);
        double roof = GROUND - 2 * radius - WALL;
        xy.addAll(List.of((double) MIDDLE, roof, outside, roof, outside, (double) GROUND));
        return xy.stream().mapToDouble(Double::doubleValue).toArray();
    }

    private void approach(int way, double speed, double lead) {
        lastX = MIDDLE - way * (radius + WALL + 36 + lead);
        laps = 0;
        game.run("set player.x " + lastX, "set player.y " + STANDING, "set player.body.layer 0");
        game.run("set player.angle 0", "set player.vx 0", "set player.vy 0", "wait 40");
        game.run("set player.groundSpeed " + way * speed);
    }

    /** Plays a tick, checks that the player is clear of the floor and the half that they feel, and says if they left. */
    private boolean leavesAfter(String actions) {
        tick(actions);
        String state = game.run("get player.x player.y player.body.layer player.angle player.grounded");
        String[] words = state.split(" ", -1);
        double x = Double.parseDouble(words[0]);
        double y = Double.parseDouble(words[1]);
        double across = (words[2].equals("0") ? 1 : -1) * (x - MIDDLE);
        double up = GROUND - radius - y;
        boolean inBlock = across > 0 && across < radius + WALL + 8 && up < radius + WALL + 8;
        assertThat(y < GROUND - 8 && (!inBlock || Math.hypot(across, up) < radius - 6))
                .as("clear of a loop of radius %d at %s", radius, state)
                .isTrue();
        if ((x < MIDDLE) != (lastX < MIDDLE) && up > 0 && up < radius && words[4].equals("true")) {
            laps++;
        }
        lastX = x;
        return Math.abs(x - MIDDLE) > radius + WALL + 60;
    }

    private boolean leavesWithin(int ticks, String actions) {
        return IntStream.range(0, ticks).anyMatch(tick -> leavesAfter(actions));
    }

    private static String towards(int way) {
        return way > 0 ? "right" : "left";
    }

    @ParameterizedTest
    @CsvSource({"64, false", "96, true", "128, false"})
    void atEverySpeedAPlayerGoesRoundOnceOrComesBackOut(int size, boolean faceted) {
        Random random = new Random(size);
        build(size, faceted);
        for (double speed = faceted ? 1 : 0.5; speed <= 16; speed++) {
            for (int way : new int[] {1, -1}) {
                for (String actions : List.of(towards(way), "down")) {
                    approach(way, speed, random.nextDouble(16));
                    String run = actions + " at " + way * speed;
                    boolean through = leavesWithin(240, actions) && way * (lastX - MIDDLE) > 0;
                    assertThat(through || speed < 11).as(run).isTrue();
                    assertThat(through ? laps == 1 : laps <= 2)
                            .as(run + ": " + laps + " laps")
                            .isTrue();
                    assertThat(through || escapes()).as(run).isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"64, true", "96, false", "128, true"})
    void aPlayerWhoTurnsBackJumpsAndRollsAtRandomIsNeverInsideOrStuck(int size, boolean faceted) {
        Random random = new Random(size);
        List<String> moves = List.of("left", "right", "left", "right", "", "down", "jump", "left jump", "right jump");
        build(size, faceted);
        for (int run = 0; run < RUNS; run++) {
            int way = run % 2 == 0 ? 1 : -1;
            approach(way, 4 + random.nextDouble(12), random.nextDouble(16));
            boolean left = leavesWithin(15 + random.nextInt(50), towards(way));
            for (int move = 0; move < 10 && !left; move++) {
                if (random.nextInt(4) == 0) {
                    game.run("set player.groundSpeed " + Math.round(random.nextDouble(-16, 16)));
                }
                left = leavesWithin(1 + random.nextInt(25), moves.get(random.nextInt(moves.size())));
            }
            assertThat(left || escapes()).as("run %d", run).isTrue();
        }
    }

    private static final int RUNS = Integer.getInteger("runs", 20);

    /** Walking away from the half that is solid always leads out. */
    private boolean escapes() {
        return IntStream.range(0, 900).anyMatch(tick -> {
            boolean outside = Math.abs(lastX - MIDDLE) > radius + WALL;
            return leavesAfter((outside ? lastX < MIDDLE : player("body.layer") == 0) ? "left" : "right");
        });
    }

    @Test
    void upsideDownArcadeFliesOnWithTheVelocityAndMomentumCanTakeOverAgain() {
        build(96, false);
        approach(1, 9, 0);
        tickUntil("right", () -> Math.abs(player("angle") - 128) < 12);
        double x = player("x");
        double vx = player("vx");

        // Arcade would otherwise shift the rising body along the curved ceiling, as it does round a corner.
        game.run("set arcade.cornerCorrection 0", "use arcade", "hold left 1");
        assertThat(is("grounded")).isFalse();
        assertThat(player("vx") - vx).isBetween(0.0, 0.2);
        assertThat(player("x") - x - vx).isBetween(-1.0, 1.0);

        game.run("hold left 3");
        vx = player("vx");
        game.run("use momentum", "wait 1");
        assertThat(player("vx") - vx).isBetween(-0.3, 0.3);
        assertThat(escapes()).isTrue();
    }

    @Test
    void changingProviderAnywhereInALoopLeavesThePlayerFree() {
        Random random = new Random(5);
        build(96, false);
        for (int ticks = 10; ticks < 90; ticks += 2) {
            approach(1, 10, 0);
            leavesWithin(ticks, ticks % 4 == 0 ? "right" : "down");
            double x = player("x");
            double y = player("y");
            game.run("use arcade");
            leavesAfter("");
            assertThat(Math.hypot(player("x") - x, player("y") - y)).isLessThan(24);
            leavesWithin(random.nextInt(20), "");
            game.run("use momentum");
            assertThat(escapes()).isTrue();
        }
    }
}
