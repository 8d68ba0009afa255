package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.World;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The soak on seeded terrain: a room of thin, jagged shapes that platforms sweep through, played under both side-view
 * providers. Each tick is checked against the shapes themselves. It takes the properties of {@link SoakTest}.
 */
class TerrainSoakTest {
    private static final int MINUTES = Integer.getInteger("hotcart.soakMinutes", 3);
    private static final int TICKS_IN_A_ROOM = 20 * World.TICKS_PER_SECOND;
    private static final int ROOMS = MINUTES * 60 * World.TICKS_PER_SECOND / TICKS_IN_A_ROOM;

    private static final int LEFT = 200;
    private static final int RIGHT = 680;
    private static final int ROOF = 120;
    private static final int GROUND = 400;

    /** The ground's peaks are at most this far above its dips, so that either provider's jump clears every rim. */
    private static final int RELIEF = 40;

    /** How far across a player must be able to get from anywhere. No dip is as wide. */
    private static final int AWAY = 100;

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final List<Path2D> shapes = new ArrayList<>();

    @Test
    void amidSeededShapesAndMovingPlatformsNobodyIsTrappedOrPassesThroughTerrain() {
        long first = Long.getLong("hotcart.soakSeed", 1);
        List<String> faults = new ArrayList<>();
        for (long seed = first; seed < first + ROOMS; seed++) {
            try {
                play(new Random(seed * 7919));
            } catch (AssertionError fault) {
                faults.add("seed " + seed + ": " + fault.getMessage());
            }
        }
        assertThat(faults).isEmpty();
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    private void play(Random random) {
        game.level(room(random));
        for (int played = 0; played < TICKS_IN_A_ROOM; ) {
            String input = RandomPlay.random(random);
            int space = input.lastIndexOf(' ');
            int ticks = Integer.parseInt(input.substring(space + 1));
            watch(input.substring(0, space), ticks);
            played += ticks;
            switch (random.nextInt(20)) {
                case 0 -> game.run("use arcade");
                case 1 -> game.run("use momentum");
                case 2 -> game.run("rewind 1");
                case 3 ->
                    game.run("set player.vx " + random.nextInt(-16, 17), "set player.vy " + random.nextInt(-12, 1));
                default -> {}
            }
        }
        getAway(random);
    }

    /** Hops towards the middle of the room and past it, as a person would, with and without a run-up. */
    private void getAway(Random random) {
        double from = centre().getX();
        int way = from < (LEFT + RIGHT) / 2.0 ? 1 : -1;
        String onward = way > 0 ? "hold right" : "hold left";
        for (int hop = 0; (centre().getX() - from) * way < AWAY; hop++) {
            assertThat(hop).withFailMessage(() -> "trapped " + where()).isLessThan(60);
            watch(hop % 2 == 0 ? onward : "wait", random.nextInt(1, 50));
            watch("hold jump", random.nextInt(1, 12));
            watch(onward + " jump", 50);
        }
    }

    private void watch(String input, int ticks) {
        Point2D from = centre();
        for (int tick = 0; tick < ticks; tick++) {
            game.run(input + " 1");
            Point2D to = centre();
            int steps = (int) Math.ceil(from.distance(to));
            for (int step = 1; step <= steps; step++) {
                double x = from.getX() + (to.getX() - from.getX()) * step / steps;
                double y = from.getY() + (to.getY() - from.getY()) * step / steps;
                if (shapes.stream().anyMatch(shape -> shape.contains(x, y))) {
                    throw new AssertionError("in terrain " + where());
                }
            }
            from = to;
        }
    }

    private Point2D centre() {
        return new Point2D.Double(game.number("player.x"), game.number("player.y"));
    }

    private String where() {
        return "under " + (game.status("momentum").equals("active") ? "momentum" : "arcade") + " in tick "
                + game.run("get tick") + " at " + game.run("get player.x player.y");
    }

    private TestLevel room(Random random) {
        shapes.clear();
        TestLevel level = new TestLevel(60, 40)
                .property("movement", random.nextBoolean() ? "arcade" : "momentum")
                .point("player", (LEFT + RIGHT) / 2.0, GROUND - RELIEF - 2);
        int thick = random.nextInt(3, 17);
        int foot = GROUND + thick;
        add(level, LEFT - thick, ROOF - thick, LEFT, ROOF - thick, LEFT, foot, LEFT - thick, foot);
        add(level, RIGHT, ROOF - thick, RIGHT + thick, ROOF - thick, RIGHT + thick, foot, RIGHT, foot);
        add(level, LEFT, ROOF - thick, RIGHT, ROOF - thick, RIGHT, ROOF, LEFT, ROOF);
        double y = GROUND;
        for (double x = LEFT; x < RIGHT; ) {
            double nextX = x + random.nextDouble(4, 45);
            double nextY = random.nextInt(4) == 0 ? y : GROUND - random.nextDouble(RELIEF);
            add(level, x, y, nextX, nextY, nextX, foot, x, foot);
            x = nextX;
            y = nextY;
        }
        for (int x = LEFT + 50; x < RIGHT - 100; x += 120) {
            double top = random.nextDouble(ROOF + 70, GROUND - RELIEF - 110);
            double width = random.nextDouble(20, 60);
            add(level, x, top, x + width, top + random.nextDouble(-20, 20), x + random.nextDouble(width), top + 40);
        }
        for (int platforms = random.nextInt(2, 6); platforms > 0; platforms--) {
            addPlatform(level, random);
        }
        return level;
    }

    /** Each rises or sinks by more than its height and a player's, so that none bars the way for good. */
    private static void addPlatform(TestLevel level, Random random) {
        int top = random.nextInt(GROUND - 90, GROUND + 30);
        level.box("platform", random.nextInt(LEFT - 60, RIGHT), top, random.nextInt(16, 120), random.nextInt(8, 48))
                .with("dx", random.nextInt(3) == 0 ? 0 : random.nextInt(-250, 250))
                .with("dy", random.nextInt(-320, -140))
                .with("ticks", random.nextInt(30, 240))
                .with("oneWay", random.nextInt(4) == 0);
    }

    private void add(TestLevel level, double... corners) {
        level.polygon("solid", corners);
        Path2D shape = new Path2D.Double();
        shape.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            shape.lineTo(corners[i], corners[i + 1]);
        }
        shapes.add(shape);
    }
}
