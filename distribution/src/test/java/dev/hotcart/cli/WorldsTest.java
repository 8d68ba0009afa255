package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Properties;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The maps west and east are 320 px wide and lie side by side, with east's top 32 px higher. The player starts in west. */
class WorldsTest {
    private static final int WEST_FLOOR = 160;
    private static final int EAST_FLOOR = 192;
    private static final String GO_EAST = "set player.x 318\nhold right 12\nexpect level == east";
    private static final String GO_WEST = "set player.x 2\nhold left 30\nexpect level == west";

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private static TestLevel west() {
        return new TestLevel(20, 12).solid(0, WEST_FLOOR, 320, 32).point("player", 200, WEST_FLOOR);
    }

    private static TestLevel east() {
        return new TestLevel(20, 14).solid(0, EAST_FLOOR, 320, 32);
    }

    private void open(TestLevel west, TestLevel east) {
        game.write("maps/west.tmx", west.xml());
        game.write("maps/east.tmx", east.xml());
        game.level(game.write("land.world", """
                {"maps": [{"fileName": "maps/east.tmx", "x": 320, "y": -32, "width": 320, "height": 224},
                          {"fileName": "maps/west.tmx", "x": 0, "y": 0}], "type": "world"}"""));
    }

    private boolean remains(String name) {
        return !game.engine().game().simulation().named(name, "").isEmpty() && !game.flag(name + ".complete");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum", "overhead"})
    void aRunAndAJumpAcrossTheEdgeAreThoseOfOneWideMap(String provider) {
        game.audit(true).run("use " + provider);
        game.level(new TestLevel(40, 12).solid(0, WEST_FLOOR, 640, 32).point("player", 270, WEST_FLOOR));
        List<String> play = List.of("hold right 12", "hold right jump 22", "hold right attack 12", "hold right 30");
        List<String> wide = play.stream().map(this::moveAfter).toList();

        open(new TestLevel(20, 12).solid(0, WEST_FLOOR, 320, 32).point("player", 270, WEST_FLOOR), east());

        assertThat(play.stream().map(this::moveAfter)).containsExactlyElementsOf(wide);
        assertThat(game.text("level")).isEqualTo("east");
    }

    private String moveAfter(String line) {
        game.run(line);
        boolean east = game.text("level").equals("east");
        return String.format(
                "%.6f %.6f %s",
                game.number("player.x") + (east ? 320 : 0),
                game.number("player.y") - (east ? 32 : 0),
                game.run("get player.vx player.vy player.grounded"));
    }

    @Test
    void whatWasCollectedOrOpenedStaysSoAndEnemiesComeBack() {
        open(
                west().point("shell", 40, WEST_FLOOR)
                        .named("taken")
                        .point("shell", 10, 20)
                        .named("left")
                        .point("door", 70, WEST_FLOOR)
                        .named("gate")
                        .point("button", 120, WEST_FLOOR)
                        .with("target", new Properties.Reference(5))
                        .point("walker", 20, WEST_FLOOR)
                        .named("bug")
                        .with("speed", 0)
                        .point("walker", 20, WEST_FLOOR)
                        .named("last")
                        .with("speed", 0)
                        .with("persist", true)
                        .point("shell", 160, WEST_FLOOR)
                        .named("renewed")
                        .with("persist", false),
                east());
        game.run("set bug.health 0", "set last.health 0", "wait 60", "hold left 60", "wait 60");
        game.run("set player.x 40", "wait 5", "expect player.shells == 2", "expect gate.complete == true");
        assertThat(remains("bug")).isFalse();

        game.run(GO_EAST, "save away.save", "level land.world", "load away.save", GO_WEST);

        assertThat(List.of("taken", "left", "bug", "last", "renewed").stream().filter(this::remains))
                .containsExactly("left", "bug", "renewed");
        assertThat(game.run("get gate.complete player.shells")).isEqualTo("true 2");
        game.run("set player.x 100", "hold left 25", "expect player.x < 70");
    }

    @ParameterizedTest
    @CsvSource({
        "candle, false",
        "bat, true",
        "knight, true",
        "skeleton, true",
        "drone, true",
        "guard, true",
        "animal, true"
    })
    void whatIsDestroyedComesBackOnlyIfItIsACreature(String kind, boolean returns) {
        open(west().point(kind, 20, WEST_FLOOR).named("it"), east());
        game.run("set it.health 0", "wait 60", GO_EAST, GO_WEST);

        assertThat(game.engine().game().simulation().named("it", "")).hasSize(returns ? 1 : 0);
    }

    @Test
    void aStrangersKindIsRememberedThroughASwapThatRenamesItsField() {
        String kind = """
                registry.component(Chest.class);
                registry.kind("chest", (world, spawn) -> world.add(spawn.entity(), new Chest()));
                registry.system("age", Phase.THINK, Chest.class, (world, entity, chest) -> chest.age++);""";
        game.swap(new TestBundle("chests")
                .declaring("public static final class Chest { public int age; public int coins = 5; }")
                .registering(kind));
        open(west().point("chest", 0, 0).named("robbed").point("chest", 9, 9).named("whole"), east());
        game.run("set robbed.chest.coins 1", GO_EAST);
        assertThat(stowed()).as("a timer alone is not play").isEqualTo(1);

        game.swap(new TestBundle("chests")
                .version("2.0.0")
                .declaring(
                        "public static final class Chest { public int age; @Formerly(\"coins\") public int gold = 5; }")
                .registering(kind));

        assertThat(game.run(GO_WEST, "get robbed.chest.gold whole.chest.gold")).isEqualTo("1 5");
    }

    private int stowed() {
        var column =
                Snapshot.of(game.engine().game().simulation().state()).columns().get("stowed");
        return column == null ? 0 : column.plainRows().size();
    }

    @Test
    void aMapThatIsEditedWhileThePlayerIsAwayKeepsPlayAndTakesTheEdit() {
        open(
                west().point("shell", 230, WEST_FLOOR)
                        .named("taken")
                        .point("door", 70, WEST_FLOOR)
                        .named("gate")
                        .point("button", 260, WEST_FLOOR)
                        .with("target", new Properties.Reference(4))
                        .point("vent", 20, WEST_FLOOR)
                        .named("steam")
                        .with("offTicks", 10),
                east());
        game.run("hold right 45", "wait 40", "expect gate.complete == true", GO_EAST, "save away.save");
        game.write(
                "maps/west.tmx",
                west().point("shell", 30, 30)
                        .named("taken")
                        .point("door", 90, WEST_FLOOR)
                        .named("gate")
                        .point("button", 260, WEST_FLOOR)
                        .with("target", new Properties.Reference(4))
                        .point("vent", 40, WEST_FLOOR)
                        .named("steam")
                        .with("offTicks", 10)
                        .point("shell", 10, 10)
                        .named("added")
                        .xml());

        game.run("load away.save", GO_WEST);

        assertThat(List.of("taken", "added").stream().filter(this::remains)).containsExactly("added");
        assertThat(game.run("get gate.complete gate.x steam.x")).isEqualTo("true 90 40");
    }

    @Test
    void rewindsAndRecordingsCrossMaps() throws IOException {
        game.audit(true);
        open(west().point("shell", 230, WEST_FLOOR), east().point("shell", 40, EAST_FLOOR));
        String early = game.run("hold right 40", "hash");
        String late =
                game.run("hold right 90", "expect level == east", "hold left 130", "expect level == west", "hash");

        assertThat(game.run("rewind 220", "hash")).isEqualTo(early);
        assertThat(game.run("replay", "record played.script", "hash")).endsWith(late);
        game.run(Files.readAllLines(game.folder().resolve("played.script")).toArray(String[]::new));
        assertThat(game.hash()).isEqualTo(late);
    }

    @Test
    void deathReturnsToACheckpointOnAnotherMapAndCostsNothingWithNoLives() {
        game.run("set basics.lives 0");
        open(
                west().point("checkpoint", 240, WEST_FLOOR),
                east().point("shell", 40, EAST_FLOOR).named("taken"));
        game.run("hold right 110", "expect level == east", "expect player.shells == 1");

        for (int death = 0; death < 4; death++) {
            game.run("set player.health 0", "wait 70");
            assertThat(game.run("get level player.x player.health player.shells"))
                    .isEqualTo("west 240 3 1");
            game.run(GO_EAST);
        }
        assertThat(remains("taken")).isFalse();
    }

    @Test
    void aGameOverLeadsBackToWhereTheWorldWasEnteredWithAllThatWasWon() {
        game.run("set basics.lives 1");
        open(west(), east().point("shell", 60, EAST_FLOOR).named("shell"));
        game.run(GO_EAST, "hold right 40", "expect player.shells == 1", "set player.health 0", "wait 230");

        assertThat(game.run("get level player.x player.shells player.lives")).isEqualTo("west 200 1 1");
    }

    @Test
    void withTwoPlayersOneComesBackBesideTheOtherAndOneWhoIsOutStaysOut() {
        game.write("game.toml", "players = 2\ntunables.basics.lives = 2");
        game.open(game.folder());
        open(west(), east());
        game.run("set player2.x 310", GO_EAST, "hold right 60", "wait 20", "set player2.health 0", "wait 70");
        assertThat(game.number("player2.x")).isEqualTo(game.number("player.x")).isGreaterThan(100);

        game.run("set player2.health 0", "wait 70", GO_WEST, "wait 70");

        assertThat(game.run("get player2.lives player2.health")).isEqualTo("0 0");
    }

    @Test
    void anAbilityThatWasTakenFromOneWhoPersistsStaysTaken() {
        open(west().point("crate", 20, WEST_FLOOR).named("it"), east());

        assertThat(game.run("revoke jump it", GO_EAST, GO_WEST, "get it.can.jump"))
                .isEqualTo("false");
    }

    @Test
    void anExitLeadsOutOfAWorldAndBackToTheMapWithItsEntrance() {
        game.write(
                "house.tmx",
                west().point("shell", 220, WEST_FLOOR)
                        .named("once")
                        .with("persist", true)
                        .point("shell", 222, WEST_FLOOR)
                        .named("always")
                        .point("exit", 280, WEST_FLOOR)
                        .with("level", "land.world")
                        .with("entrance", "porch")
                        .xml());
        open(
                west().point("exit", 100, WEST_FLOOR).with("level", "../house.tmx"),
                east().point("entrance", 100, EAST_FLOOR).named("porch"));

        game.run("set player.x 100", "wait 2", "expect level == house", "hold right 15", "set player.x 280", "wait 2");
        assertThat(game.run("get level player.x player.shells")).isEqualTo("east 100 2");

        game.run(GO_WEST, "set player.x 100", "wait 2", "expect level == house");
        assertThat(List.of("once", "always").stream().filter(this::remains)).containsExactly("always");
    }

    @Test
    void aFightThatWasLeftHalfWayCanStillBeWon() {
        open(
                west().point("trigger", 230, WEST_FLOOR)
                        .point("walker", 40, WEST_FLOOR)
                        .named("bug")
                        .with("hidden", true)
                        .with("speed", 0)
                        .polyline("sequence", 10, 10, 230, WEST_FLOOR - 4, 40, WEST_FLOOR - 4)
                        .named("fight"),
                east());
        game.run("hold right 30", "expect bug.active == true", GO_EAST, GO_WEST);

        assertThat(game.run("get bug.active fight.complete")).isEqualTo("true false");
        assertThat(game.run("set bug.health 0", "wait 90", "get fight.complete"))
                .isEqualTo("true");
    }

    @Test
    void whatIsSaidOfAMapIsSaidOnce() {
        open(west().point("exit", 100, WEST_FLOOR).with("level", "east.tmx").with("entrance", "nowhere"), east());

        game.run("set player.x 100", "wait 90", GO_WEST, "save a.save");

        assertThat(game.log().stream().filter(line -> line.contains("nowhere"))).hasSize(1);
    }

    @Test
    void aWallAtTheNeighboursEdgeLetsNobodyInOrThrough() {
        open(west(), east().solid(0, 0, 64, EAST_FLOOR));

        game.run("hold right 150", "hold left 40");

        assertThat(game.run("get level player.grounded")).isEqualTo("west true");
    }

    @Test
    void aBrokenNeighbourIsReportedOnceAndTheGameGoesOn() {
        open(west(), east());
        game.write("maps/east.tmx", "<map");

        game.run("set player.x 318", "try hold right 20", "hold left 1");

        assertThat(game.text("level")).isEqualTo("west");
        assertThat(game.log().stream().filter(line -> line.contains("east.tmx")))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"maps": [{"fileName": "gone.tmx"}]}      | the map "gone.tmx" is missing
            {"maps": [{"x": 0}]}                      | has no "fileName"
            {"patterns": [{"regexp": "(a"}]}          | not a regular expression
            {"patterns": [{"regexp": "a(.)"}]}        | two groups
            {"patterns": [{"regexp": "(x)(y)"}]}      | has no maps
            {"maps": [                                | cut short
            """)
    void aWrongWorldIsRefusedWithItsCause(String text, String cause) {
        game.write("bad.world", text);

        assertThat(game.failure("level bad.world")).contains("bad.world", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static_defined  | map_01 0 0, map_02 160 0
            pattern_matched | map_p0-n0 0 0, map_p0-n1 0 160
            both            | map_manual_one -160 0, map_p0-n0 0 0, map_p0-n1 0 160
            """)
    void publicWorldsHaveTheirMapsWhereTiledPutsThem(String folder, String expected) {
        String data = System.getProperty("hotcart.data", "");
        assumeTrue(!data.isEmpty());
        game.level(Path.of(data, "worlds/world_tests", folder, "world.world"));

        Atlas atlas = game.engine().game().simulation().world().atlas();
        assertThat(atlas.places().stream()
                        .map(map -> map.name() + " " + (int) map.box().left() + " "
                                + (int) map.box().top())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
        assertThat(atlas.places().stream().filter(atlas::hasVisited))
                .containsExactly(atlas.places().get(0));
    }
}
