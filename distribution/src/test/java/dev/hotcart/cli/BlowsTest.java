package dev.hotcart.cli;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blows in real play, with nothing moved into their way. */
class BlowsTest {
    private static final String ROLL = "set player.vx 5\nhold down 2";

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    private static TestLevel facing(String movement, String kind, double x) {
        return Playthrough.yard(100)
                .property("movement", movement)
                .point(kind, x, FLOOR)
                .named("it")
                .with("facing", "left");
    }

    private static TestLevel knight(String movement) {
        return facing(movement, "knight", 150).with("range", 0).with("patrol", 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aBallIsThrownBackUnhurtByWhatSurvivesOrResists(String movement) {
        for (String resists : List.of("", " Roll from the Front;")) {
            game.level(knight(movement).with("resists", resists));

            game.run(ROLL, "hold down 14", "expect player.vx < -2", "expect player.health == 3");

            assertThat(game.number("it.health")).isEqualTo(resists.isEmpty() ? 2 : 3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aStompBouncesAsHighAsTheTargetSaysAndHurtsOnOneThatIgnoresIt(String movement) {
        game.level(knight(movement).with("bounce", 7));
        game.run("set player.x 150", "set player.y 150");
        play.until("", () -> game.number("player.vy") < 0);
        assertThat(game.run("get player.vy it.health player.health")).isEqualTo("-7 2 3");

        game.level(knight(movement).with("ignores", "stomp"));
        game.run("set player.x 150", "set player.y 150", "wait 30");
        assertThat(game.run("get it.health player.health")).isEqualTo("3 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"monitor", "breakable", "block"})
    void aWhipOrADaggerEvenAtPointBlankStrikesASolid(String kind) {
        for (String action : List.of("attack", "sub")) {
            game.level(Playthrough.yard(100).point(kind, 124, FLOOR - 10).named("it"));
            game.run("hold " + action + " 30", "expect it.complete == true");
            assertThat(game.number("player.rings")).isEqualTo(kind.equals("monitor") ? 10 : 0);
        }
    }

    @Test
    void aWeaponsFileCanSayThatWallsStopIt() {
        String pike = "sheet = 'sword'\nframes = [{ ticks = 6, box = [4, -30, 70, 8] }]\n";
        game.swap(new TestBundle("smith")
                .asset("weapons/ghost.toml", pike)
                .asset("weapons/pike.toml", "stoppedByWalls = true\n" + pike));
        List<String> left = new ArrayList<>();
        for (String weapon : List.of("ghost", "pike")) {
            for (int wall : new int[] {120, 300}) {
                game.level(facing("arcade", "dummy", 160).solid(wall, 0, 8, FLOOR));
                left.add(game.run("set player.weapon " + weapon, "hold attack 10", "get it.health"));
            }
        }
        assertThat(left).containsExactly("9", "9", "10", "9");
    }

    @Test
    void aWrongResistanceRefusesTheLevelAndAPluralIsAWarning() {
        game.write("bad.tmx", knight("arcade").with("resists", "fire from left").xml());
        assertThat(game.failure("level bad.tmx")).contains("bad.tmx", "\"resists\"", "fire from left", "front, back");

        game.level(knight("arcade").with("ignores", "springs"));
        assertThat(game.log()).anyMatch(line -> line.contains("did you mean \"spring\""));
    }

    @Test
    void oneTouchPullsASwitchOnceAndSpikesGoOnHurtingACreature() {
        game.level(facing("arcade", "switch", 100)
                .point("knight", 400, FLOOR)
                .with("patrol", 0)
                .point("spikes", 400, FLOOR));

        game.run("power-up invincibility", "wait 40");

        assertThat(game.run("get it.animation knight.health")).isEqualTo("off 1");
    }

    @Test
    void aSpringThrowsAnEnemyAlongTheGroundAndACrateStopsWhereItLands() {
        game.level(Playthrough.yard(20)
                .point("spring", 200, FLOOR)
                .with("direction", "right")
                .point("crate", 224, FLOOR));

        double x = Double.parseDouble(game.run("wait 40", "get crate.x"));

        assertThat(x).isGreaterThan(300);
        game.run("wait 20", "expect crate.x == " + x);
    }

    @Test
    void aFallUnderArcadeStrikesADroneEvenFromTheSide() {
        game.level(Playthrough.yard(100).point("drone", 124, 100).named("it"));

        game.run("set player.y 70", "wait 2", "set player.vx 3", "hold right 12", "expect player.health == 3");

        assertThat(game.failure("get it.health")).contains("it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ram", "Attacking"})
    void aStrangersMoveStrikesWhatShipsWithNoCodeForThePair(String chain) {
        String answer = chain.equals("Ram") ? "it.as(Ram.Form.BALL, \"drill\")" : "it.attacking = true";
        game.swap(new TestBundle("driller")
                .registering("registry.link(\"drill\", " + chain + ".class, (world, it, next) -> " + answer + ");"));
        for (String kind : List.of("monitor", "breakable", "switch", "guard")) {
            game.level(Playthrough.yard(100).point(kind, 170, FLOOR).named("it").with("hearing", 0));
            assertThat(game.run("hold right 45", "get it.complete player.health"))
                    .as(kind)
                    .isEqualTo("true 3");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"roll", "jump"})
    void aBallStrikesInAGameWithoutObjects(String move) {
        game.level(knight("momentum"));

        game.run("disable objects", move.equals("roll") ? ROLL : "set player.x 125\nset player.vx 5\nhold jump 1");

        assertThat(game.run("wait 12", "get it.health player.health")).isEqualTo("2 3");
    }

    @Test
    void settingsBringBackThePlayOfTheLastRelease() {
        TestLevel level = knight("arcade")
                .property("basics.bodiesStrikeAll", false)
                .property("basics.hazardsStrikeAll", false)
                .property("weapons.strikeThings", false)
                .property("powerups.springsThrowAll", false)
                .property("powerups.waterSlowsAll", false)
                .point("spikes", 600, FLOOR)
                .point("walker", 600, FLOOR)
                .named("spiked")
                .with("speed", 0)
                .point("monitor", 75, FLOOR)
                .point("spring", 700, FLOOR)
                .box("water", 650, 100, 100, 140)
                .point("crate", 700, FLOOR - 16);
        game.level(level);

        game.run("hold attack 1", "wait 5", "expect monitor.complete == false", "wait 30");
        game.run("expect crate.y == " + (FLOOR - 32), "expect crate.underwater == false", "expect spiked.health == 1");

        game.level(level);
        game.run(ROLL, "hold down 14", "expect it.health == 3", "expect player.health == 2");
    }
}
