package dev.hotcart.cli;

import static dev.hotcart.cli.Couch.FLOOR;
import static dev.hotcart.cli.Couch.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two people play a level of each domain, and the second finds that every rule holds for them too. */
class TwoPlayersTest {
    private static final String TWO = "players = 2\n";

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final Playthrough play = new Playthrough(game);

    private void open(String settings, TestLevel level) {
        game.write(
                "two.tmx",
                new TestLevel(30, 14)
                        .solid(0, FLOOR, 480, 32)
                        .point("entrance", 100, FLOOR)
                        .named("in")
                        .xml());
        Couch.open(game, settings, level);
    }

    private static TestLevel withExit(TestLevel level, int x) {
        return level.point("exit", x, FLOOR).with("level", "two.tmx").with("entrance", "in");
    }

    private void leave(String actions) {
        play.until(actions, () -> game.text("level").equals("two"));
        assertThat(game.run("get player.x player2.x player.seat player2.seat")).isEqualTo("100 100 1 2");
    }

    @Test
    void inAPlatformLevelEachCollectsForThemselvesAndBothTravelWithIt() {
        game.audit(true);
        open(
                TWO,
                withExit(room(40), 560)
                        .point("shell", 20, FLOOR)
                        .point("shell", 120, FLOOR)
                        .point("shell", 140, FLOOR)
                        .point("item", 180, FLOOR)
                        .with("item", "key")
                        .point("checkpoint", 240, FLOOR));

        game.run("hold left 2:right 18", "expect player.x < 40", "expect player2.x > 80");
        play.until("2:right", () -> game.number("player2.x") > 260);
        game.run("wait 30", "set player2.health 0", "wait 70", "expect player2.x == 240", "expect player.x < 40");
        leave("2:right");

        String carried = "get player.shells player2.shells player.items player2.items player.lives player2.lives";
        assertThat(game.run(carried)).isEqualTo("1 2 none key:1 3 2");
        game.run("give key 1 player", "save mid.save", "level one.tmx", "load mid.save", "restart");
        assertThat(game.run(carried)).isEqualTo("1 2 none key:1 3 2");
    }

    @Test
    void inAMomentumLevelRingsSpringsAndWaterWorkForTheSecond() {
        open(
                TWO + "[providers]\nmovement = 'momentum'\nhealth = 'rings'",
                withExit(room(50), 700)
                        .point("ring", 120, FLOOR)
                        .point("ring", 140, FLOOR)
                        .point("spring", 300, FLOOR)
                        .box("water", 500, 100, 120, 60));

        play.until("2:right", () -> game.number("player2.x") > 160);
        game.run("expect player2.rings == 2", "expect player.rings == 0");
        game.run("set player2.vx 0", "set player2.x 300", "set player2.y 100");
        play.until("", () -> game.number("player2.vy") < -5);
        game.run(
                "expect player.grounded == true",
                "set player2.x 540",
                "wait 120",
                "expect player2.breath.heldTicks > 0");
        game.run("expect player.breath.heldTicks == 0");
        leave("2:right");
    }

    @Test
    void inACombatLevelAnEnemyGoesForTheSecondWhoStrikesItDown() {
        open(
                TWO,
                withExit(room(40), 600)
                        .point("skeleton", 420, FLOOR)
                        .named("foe")
                        .with("health", 1));
        game.run("set player2.x 340");

        play.until("", () -> game.number("player2.health") < 3);
        game.run("expect player.health == 3", "wait 30", "set player2.health 3");
        for (int swing = 0;
                swing < 20
                        && !game.engine().game().simulation().named("foe", "").isEmpty();
                swing++) {
            game.run(
                    "set player2.x " + (game.number("foe.x") - 34),
                    "set player2.facing right",
                    "hold 2:attack 1",
                    "wait 25");
        }

        assertThat(game.failure("get foe.x")).contains("foe");
        leave("2:right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "overhead"})
    void inAStealthLevelAGuardCatchesTheSecondWhoBreaksFree(String movement) {
        open(
                TWO,
                withExit(room(40), 600)
                        .property("movement", movement)
                        .point("guard", 400, FLOOR)
                        .named("g")
                        .with("facing", "left"));
        game.run("wait 30", "expect g.sees == false");

        play.until("2:right", "g.sees");
        play.until("", () -> game.text("player2.movement").equals("grabbed"));
        game.run("expect player.movement != grabbed");
        for (int i = 0; i < 5; i++) {
            game.run("hold jump 1", "wait 1");
        }
        game.run("expect player2.movement == grabbed");
        play.until("", () -> !game.run("hold 2:jump 1", "get g.state").equals("grab"));

        game.run("expect player2.health == 3", "set player2.x 540", "set player2.y " + game.number("player.y"));
        leave("2:right");
    }

    @Test
    void aPlayerWhoHidesDoesNotShieldTheOther() {
        open(TWO, room(40).point("guard", 120, FLOOR).named("g").with("facing", "left"));
        game.swap(new TestBundle("cloak").registering("""
                registry.link("cloak", Glimpse.class, (world, glimpse, next) -> {
                    glimpse.visible &= !glimpse.target.equals(Player.at(world, 1));
                    next.pass();
                });
                """));

        play.until("", () -> game.text("player2.movement").equals("grabbed"));

        assertThat(game.text("player.movement")).isNotEqualTo("grabbed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"player player2", "player2 player"})
    void theGameIsOverOnceAndOnlyWhenAllAreOut(String order) {
        open(TWO + "[tunables]\nbasics.lives = 1", room(30));
        Couch.count(game, "GameOver");
        game.run("disable menus", "set " + order.split(" ")[0] + ".health 0", "wait 400", "expect tally.heard == 0");

        game.run("set " + order.split(" ")[1] + ".health 0", "wait 100", "expect tally.heard == 1", "wait 130");

        assertThat(game.run("get player.lives player2.lives player.health player2.health"))
                .isEqualTo("1 1 3 3");
    }

    @Test
    void withNoRulesOfLivesTheDeadComeBackBesideTheLiving() {
        open(TWO + "disabled = ['rules']", room(30).point("shell", 120, FLOOR));
        game.run("hold 2:right 60", "wait 30", "set player.health 0", "wait 70");

        assertThat(game.number("player.x")).isEqualTo(game.number("player2.x")).isGreaterThan(120);
        game.run("expect player2.shells == 1", "expect player.health == 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"right", "2:right"})
    void whoeverIsLeftBehindIsBroughtAlongAndADeathDrawsNobodyBack(String action) {
        open(TWO, room(120));

        game.run("hold " + action + " 420", "wait 40", "expect player.x > 700", "expect player2.x > 700");
        game.run("set player.health 0", "wait 80", "expect player.x > 700", "expect player2.x > 700");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum", "overhead"})
    void theCameraShowsBothAndZoomsOutNoFurtherThanItsLimit(String movement) {
        open(TWO, room(120).property("movement", movement));
        game.run(
                "set player.x 500",
                "set player2.x 560",
                "wait 60",
                "expect camera.zoom == 1",
                "expect camera.x == 530");

        while (game.number("player2.x") < 1100) {
            game.run("hold 2:right 5");
            double reach = 192 / game.number("camera.zoom");
            assertThat(game.number("camera.x")).isBetween(game.number("player2.x") - reach, 500 + reach);
        }
        game.run(
                "expect camera.zoom >= 0.5",
                "expect camera.zoom < 0.65",
                "hold 2:right 40",
                "wait 200",
                "expect camera.zoom == 1");
    }

    @Test
    void whenOneCrossesIntoTheNextMapTheOtherIsBroughtToThem() {
        open(TWO, room(20));
        game.write("east.tmx", new TestLevel(20, 14).solid(0, FLOOR, 320, 32).xml());
        game.level(game.write("land.world", """
                {"maps": [{"fileName": "one.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 320, "y": 0}], "type": "world"}"""));
        game.run("give key 1 player");

        play.until("2:right", () -> game.text("level").equals("east"));
        assertThat(game.number("player.x")).isEqualTo(game.number("player2.x")).isBetween(0.0, 8.0);
        game.run(
                "hold right 2:right 30",
                "restart",
                "expect player.x < 8",
                "expect player2.x < 8",
                "expect player.items == key:1");

        game.run(
                "set player.health 0",
                "wait 80",
                "expect level == east",
                "set player.health 0",
                "set player2.health 0",
                "wait 80");
        assertThat(game.run("get level player.x player2.x player.health player2.health"))
                .isEqualTo("one 60 60 3 3");
    }

    @Test
    void peopleJoinAndLeaveAndWhatTheyCarriedStays() {
        game.audit(true);
        open("seats = 3", withExit(room(40), 400).point("player", 30, FLOOR));
        assertThat(game.failure("get player2.x")).contains("player2");

        game.run(
                "hold right 30",
                "wait 30",
                "hold 3:jump 5",
                "expect player3.seat == 3",
                "expect player3.grounded == true");
        assertThat(game.number("player3.x")).isEqualTo(game.number("player.x"));
        game.run("give key 1 player", "grant dash player", "hold join 1", "expect player3.items == key:1");
        game.run("expect player3.can.dash == true", "hold 2:join 1");
        play.until("3:right", () -> game.text("level").equals("two"));

        game.run("hold 2:join 3:join 1", "wait 1", "hold 3:join 1");
        assertThat(game.engine().game().simulation().named("player", "")).hasSize(1);
        game.run("expect player3.items == key:1");
    }

    @Test
    void aLevelMaySayWhereEachStartsAndAnEditedOneKeepsBoth() {
        TestLevel level = room(40).point("player", 300, FLOOR).named("player3");
        open("players = 3", level);
        assertThat(game.run("get player.x player2.x player3.x")).isEqualTo("60 60 300");
        game.run("hold 2:right 30", "wait 30", "save a.save");
        String places = game.run("get player.x player2.x player3.x");

        game.write("one.tmx", level.point("shell", 500, FLOOR).xml());
        game.run("load a.save", "wait 5");

        assertThat(game.run("get player.x player2.x player3.x")).isEqualTo(places);
    }

    @Test
    void aSeatThatTheGameLacksIsRefusedWithTheFix() {
        open("", room(20));

        assertThat(game.failure("hold 2:jump 1")).contains("players = 2");
        assertThat(game.failure("hold 5:jump 1")).contains("1 to 4");
        assertThatThrownBy(() -> open("players = 5", room(20)))
                .hasMessageContaining("players")
                .hasMessageContaining("1 to 4");
    }
}
