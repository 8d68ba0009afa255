package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random input on random terrain, checked against the shapes themselves and not against the terrain service. */
class RoughTerrainTest extends Playing {
    private static final int SEEDS = Integer.getInteger("hotcart.seeds", 12);
    private static final int WIDTH = 640;
    private static final List<String> INPUTS = List.of(
            "", "left", "right", "left jump", "right jump", "jump", "down", "left down", "right down", "down jump");

    private final List<Path2D> shapes = new ArrayList<>();

    @Test
    void thePlayerIsNeverInsideTerrainAndNeverStuck() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            game.level(roughLevel(random));
            for (int burst = 0; burst < 60; burst++) {
                if (random.nextInt(8) == 0) {
                    game.run("set player.vx " + random.nextInt(-40, 41), "set player.vy " + random.nextInt(-14, 30));
                }
                String actions = INPUTS.get(random.nextInt(INPUTS.size()));
                for (int ticks = random.nextInt(1, 25); ticks > 0; ticks--) {
                    tick(actions);
                    assertClear(seed);
                }
                if (burst % 15 == 14) {
                    assertFree(seed);
                }
            }
        }
    }

    @Test
    void anyRunOfWalkableSlopesIsCrossedWithoutAStumble() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TestLevel level = new TestLevel(40, 60).point("player", 0, GROUND).solid(-50, GROUND, 70, 500);
            double y = GROUND;
            for (double x = 20; x < WIDTH; ) {
                double run = random.nextDouble(1, 40);
                double nextY = y + run * random.nextDouble(-1.1, 1.1);
                level.polygon("solid", x, y, x + run, nextY, x + run, 900, x, 900)
                        .with("oneWay", seed % 2 == 1);
                x += run;
                y = nextY;
            }
            game.level(level);
            for (String way : List.of("right", "left")) {
                game.run("hold " + way + " 20");
                for (int i = 0; i < 200; i++) {
                    tick(way);
                    assertThat(grounded() && Math.abs(vx()) == 2.5)
                            .as("seed %d: stumbled going %s at %s", seed, way, x())
                            .isTrue();
                }
            }
        }
    }

    private TestLevel roughLevel(Random random) {
        shapes.clear();
        TestLevel level = new TestLevel(40, 30).point("player", WIDTH / 2.0, 60);
        add(level, -40, -40, 0, -40, 0, 480, -40, 480);
        add(level, WIDTH, -40, WIDTH + 40, -40, WIDTH + 40, 480, WIDTH, 480);
        add(level, 0, -40, WIDTH, -40, WIDTH, 0, 0, 0);
        double height = GROUND;
        for (double x = 0; x < WIDTH; ) {
            double nextX = x + random.nextDouble(3, 50);
            double nextHeight = Math.max(250, Math.min(400, height + random.nextDouble(-35, 35)));
            add(level, x, height, nextX, nextHeight, nextX, 480, x, 480);
            x = nextX;
            height = random.nextInt(4) == 0 ? nextHeight + random.nextDouble(-12, 12) : nextHeight;
        }
        for (int i = 0; i < 6; i++) {
            double x = random.nextDouble(WIDTH);
            double y = random.nextDouble(130, 300);
            add(level, x, y, x + random.nextDouble(10, 60), y + random.nextDouble(-30, 30), x + 9, y + 30);
            level.polygon("solid", x + 70, y, x + 130, y + random.nextDouble(-40, 40), x + 100, y + 45)
                    .with("oneWay", true);
        }
        for (int i = 0; i < 3; i++) {
            level.box("platform", random.nextDouble(WIDTH), random.nextDouble(150, 330), 48, 8 + 16 * i)
                    .with("dx", random.nextInt(-150, 150))
                    .with("dy", random.nextInt(-100, 100))
                    .with("ticks", random.nextInt(20, 120))
                    .with("oneWay", i == 0);
        }
        return level;
    }

    private void add(TestLevel level, double... corners) {
        level.polygon("solid", corners);
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        path.closePath();
        shapes.add(path);
    }

    private void assertClear(int seed) {
        double halfHeight = game.number("player.body.halfHeight");
        Rectangle2D box = new Rectangle2D.Double(x() - 9, y() - halfHeight, 18, 2 * halfHeight);
        assertThat(box.getCenterX()).as("seed %d", seed).isBetween(0.0, (double) WIDTH);
        assertThat(box.getCenterY()).as("seed %d", seed).isBetween(0.0, 420.0);
        for (Path2D shape : shapes) {
            assertThat(shape.intersects(box) && sharesPixel(shape, box))
                    .as("seed %d: inside terrain at %s", seed, box)
                    .isFalse();
        }
    }

    private static boolean sharesPixel(Path2D shape, Rectangle2D box) {
        for (double x = Math.floor(box.getMinX() + 1e-5); x < box.getMaxX() - 1e-5; x++) {
            for (double y = Math.floor(box.getMinY() + 1e-5); y < box.getMaxY() - 1e-5; y++) {
                if (shape.contains(x + 0.5, y + 0.5)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Left alone the player comes to stand somewhere, and from there some input gets them away. */
    private void assertFree(int seed) {
        until("", this::grounded);
        double fromX = x();
        double fromY = y();
        double furthest = 0;
        for (String actions : List.of("left", "right", "jump", "left down", "right down")) {
            game.run("hold " + actions + " 10");
            furthest = Math.max(furthest, Math.hypot(x() - fromX, y() - fromY));
        }
        assertThat(furthest).as("seed %d: stuck at %s, %s", seed, fromX, fromY).isGreaterThan(4);
    }
}
