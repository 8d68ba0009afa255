package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Momentum movement with what other bundles and real tilesets bring. */
class MomentumMeetsOthersTest {
    private static final int FLOOR = Playing.FLOOR;
    private static final int LOOP_X = 480;
    private static final int LOOP_COLUMNS = 14;
    private static final int LOOP_ROWS = 12;
    private static final long FLIPPED = 0x8000_0000L;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing play = new Playing(game);

    private void runAtALake(double speed) {
        game.level(new TestLevel(80, 30)
                .property("movement", "momentum")
                .solid(0, FLOOR, 200, 200)
                .solid(200, FLOOR + 160, 600, 40)
                .solid(800, FLOOR, 480, 200)
                .box("water", 200, FLOOR, 600, 160)
                .point("player", 180, FLOOR));
        game.run("set player.groundSpeed " + speed);
    }

    @Test
    void waterBearsARunnerOnlyWhileTheyAreFast() {
        runAtALake(7);
        while (game.number("player.x") < 820) {
            game.run("hold right 1", "expect player.grounded == true", "expect player.y == " + (FLOOR - 20));
        }

        runAtALake(6.9);
        game.run("hold right 30", "expect player.underwater == true");

        runAtALake(7.5);
        game.run("hold right 10", "wait 45", "expect player.underwater == true");

        game.run("disable waterRun");
        runAtALake(12);
        game.run("hold right 30", "expect player.underwater == true");
    }

    @Test
    void aConveyorOrAPlatformThatIsLetIntoTheGroundCarriesThePlayer() {
        game.run("use momentum");
        game.level(Playing.yard(100).box("conveyor", 60, FLOOR, 200, 16));
        game.run("wait 20", "expect player.x == 140");

        for (boolean oneWay : List.of(false, true)) {
            game.level(Playing.yard(100)
                    .box("platform", 76, FLOOR, 48, 8)
                    .with("dx", 64)
                    .with("ticks", 30)
                    .with("oneWay", oneWay));
            game.run("wait 30");
            assertThat(game.number("player.x")).isCloseTo(164, within(1.0));
        }
    }

    @Test
    void aNameOfABundleThatIsNotRunningSaysHowToGetIt() {
        game.level(Playing.yard(100));
        game.run("hold right 20", "hold down 1", "expect player.rolling == true", "disable stealth");
        assertThat(game.failure("get player.groundSpeed")).contains("use momentum");
        assertThat(game.failure("get player.light")).contains("while light is not running; enable");
    }

    @Test
    void aLoopOfFlippedTilesIsRunAsTheMirrorImageOfThePlainOne() {
        List<double[]> plain = roundTheLoop(1);
        List<double[]> flipped = roundTheLoop(-1);

        assertThat(plain).as("upside down").anyMatch(place -> place[1] < FLOOR - 130);
        assertThat(plain.get(plain.size() - 1)[0]).as("beyond the loop").isGreaterThan(160);
        for (int tick = 0; tick < plain.size(); tick++) {
            // Sensors round down to whole pixels, which is not symmetrical.
            assertThat(flipped.get(tick)).as("tick " + tick).containsExactly(plain.get(tick), within(6.0));
        }
    }

    /** Where the player is in each tick: how far past the loop's middle, and y. */
    private List<double[]> roundTheLoop(int way) {
        String near = way > 0 ? "before" : "after";
        String far = way > 0 ? "after" : "before";
        String map = Playing.yard(LOOP_X - way * 130)
                .property("movement", "momentum")
                .box("switcher", LOOP_X - 2, FLOOR - 168, 4, 72)
                .with(near, "b")
                .with(far, "a")
                .xml();
        game.level(game.write("loop" + way + ".tmx", map.replace("<objectgroup", loopTiles(way) + "<objectgroup")));
        game.run("set player.groundSpeed " + way * 10);
        List<double[]> places = new ArrayList<>();
        for (int tick = 0; tick < 85; tick++) {
            game.run(way > 0 ? "hold right 1" : "hold left 1", "expect player.grounded == true");
            places.add(new double[] {way * (game.number("player.x") - LOOP_X), game.number("player.y")});
        }
        return places;
    }

    private static String loopTiles(int way) {
        long[] tiles = new long[60 * 20];
        for (int tile = 0; tile < LOOP_COLUMNS * LOOP_ROWS; tile++) {
            int across = way > 0 ? tile % LOOP_COLUMNS : LOOP_COLUMNS - 1 - tile % LOOP_COLUMNS;
            int row = FLOOR / 16 - LOOP_ROWS + tile / LOOP_COLUMNS;
            tiles[60 * row + LOOP_X / 16 - LOOP_COLUMNS / 2 + across] = 1 + tile + (way > 0 ? 0 : FLIPPED);
        }
        return """
                <tileset firstgid="1" source="%s"/>
                <layer name="loop" width="60" height="20"><data encoding="csv">%s</data></layer>
                """.formatted(
                        Launcher.DEMO.resolve("art/loop.tsx"),
                        Arrays.stream(tiles).mapToObj(Long::toString).collect(Collectors.joining(",")));
    }

    @Test
    void oneLinkFlashesAHurtPlayerWhileALaterOnePicksTheAnimation() {
        game.level(Playing.yard(600).property("movement", "momentum").point("drone", 630, FLOOR));
        play.until("right", () -> game.number("player.health") == 2);
        play.until("left", () -> game.text("player.animation").equals("walk"));

        Set<String> looks = new HashSet<>();
        for (int tick = 0; tick < 16; tick++) {
            looks.add(game.run("hold left 1", "get player.animation player.sprite.visible"));
        }

        assertThat(looks).containsExactlyInAnyOrder("walk true", "walk false");
    }

    @Test
    void reorderingTheMovesInMidRunChangesNothing() {
        String[] keys = {"hold right jump 20", "hold right 1", "hold right jump 50", "hold down 20", "hash"};
        game.level(Playing.yard(100).property("movement", "momentum"));
        game.run("hold right 40");
        String plain = game.run(keys);

        game.level(Playing.yard(100).property("movement", "momentum"));
        game.run("hold right 40", "order run jump", "order spinDash roll", "order jump dropDash");

        assertThat(game.run(keys)).isEqualTo(plain);
    }
}
