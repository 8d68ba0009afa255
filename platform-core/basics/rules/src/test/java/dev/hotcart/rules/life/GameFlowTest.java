package dev.hotcart.rules.life;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFlowTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    @ParameterizedTest
    @ValueSource(strings = {"checkpoint", "exit", "trigger"})
    void eachKindStandsOnItsPointOrItsBox(String kind) {
        game.level(yard(10).point(kind, 64, FLOOR)
                .named("point")
                .box(kind, 500, FLOOR - 16, 16, 16)
                .named("box"));

        assertThat(game.run("get point.x box.x")).isEqualTo("64 508");
        for (String name : List.of("point", "box")) {
            assertThat(game.number(name + ".y") + game.number(name + ".body.halfHeight"))
                    .isEqualTo(FLOOR);
        }
    }

    @Test
    void aHazardTakesAHeartAndThrowsThePlayerBackOutOfControl() {
        game.level(yard(100).point("spikes", 160, FLOOR));
        play.until("right", () -> game.number("player.health") < 3);
        double struckAt = game.number("player.x");

        game.run("hold right jump 10");

        assertThat(game.number("player.health")).isEqualTo(2);
        assertThat(game.text("player.movement")).isEqualTo("hurt");
        assertThat(game.text("player.animation")).isEqualTo("hurt");
        assertThat(game.number("player.x")).isEqualTo(struckAt - 15);
        assertThat(play.feet()).isLessThan(FLOOR);

        game.run("wait 25");
        assertThat(game.text("player.movement")).isEqualTo("grounded");
        assertThat(game.number("player.vx")).isZero();
    }

    @Test
    void theHurtFlashAndAreSafeForTwoSeconds() {
        game.level(yard(400).box("spikes", 200, FLOOR - 16, 400, 16).box("spikes", 200, FLOOR - 16, 400, 16));
        game.run("wait 1");
        Set<Boolean> visibilities = new HashSet<>();

        int safe = play.until("", () -> {
            visibilities.add(game.flag("player.sprite.visible"));
            return game.number("player.health") < 2;
        });

        assertThat(safe).isEqualTo(120);
        assertThat(visibilities).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void theLastHeartCostsALifeAndThePlayerComesBackAtTheStart() {
        game.level(yard(100).point("spikes", 160, FLOOR).with("damage", 3));
        play.until("right", () -> game.number("player.health") == 0);
        assertThat(game.number("player.lives")).isEqualTo(2);
        assertThat(game.text("player.animation")).isEqualTo("die");
        double diedAt = game.number("player.x");

        game.run("hold right 59");
        assertThat(game.number("player.x")).isEqualTo(diedAt);

        game.run("wait 1");
        assertThat(game.run("get player.x player.y player.vx player.vy player.grounded player.health player.movement"))
                .isEqualTo("100 220 0 0 true 3 grounded");
    }

    @Test
    void aPitKillsEvenTheInvulnerableWhoComeBackAtTheLastCheckpoint() {
        game.level(yard(100)
                .point("checkpoint", 150, FLOOR)
                .point("checkpoint", 200, FLOOR)
                .with("facing", "left")
                .box("pit", 300, FLOOR - 8, 32, 8));
        game.run("set player.health.invulnerable 999");

        play.until("right", () -> game.number("player.lives") == 2);
        game.run("wait 60");

        assertThat(game.number("player.x")).isEqualTo(200);
        assertThat(game.text("player.facing")).isEqualToIgnoringCase("left");
        assertThat(game.number("player.lives")).isEqualTo(2);
    }

    @Test
    void aPlayerWhoDiesRollingComesBackStanding() {
        game.level(yard(100).box("pit", 180, FLOOR - 8, 32, 8));
        game.run("hold right 20");
        play.until("down", () -> game.number("player.lives") == 2);
        assertThat(game.text("player.stance")).isEqualToIgnoringCase("rolling");

        game.run("wait 60");

        assertThat(game.number("player.y")).isEqualTo(FLOOR - 20);
    }

    @Test
    void fallingKillsOnlyBelowBothTheMapAndItsObjects() {
        game.level(new TestLevel(10, 10).point("player", 50, 50).solid(0, 600, 100, 16));
        play.until("", "player.grounded");
        assertThat(game.number("player.lives")).isEqualTo(3);

        play.until("right", () -> game.number("player.lives") == 2);

        assertThat(game.number("player.y")).isBetween(616.0 + 64, 616.0 + 100);
    }

    @Test
    void pitsAndTheVoidRemoveEnemies() {
        game.level(yard(100)
                .point("walker", 300, FLOOR)
                .named("pitted")
                .box("pit", 320, FLOOR - 8, 16, 8)
                .point("walker", 1000, FLOOR)
                .named("fallen"));
        game.run("get pitted.x fallen.x", "wait 90");

        assertThat(game.failure("get pitted.x")).contains("pitted");
        assertThat(game.failure("get fallen.x")).contains("fallen");
    }

    @Test
    void losingTheLastLifeShowsABannerAndStartsTheLevelAfresh() {
        readHud();
        game.level(yard(100)
                .point("shell", 130, FLOOR)
                .named("prize")
                .point("checkpoint", 160, FLOOR)
                .box("pit", 220, FLOOR - 8, 32, 8));
        game.run("set player.lives 1");
        play.until("right", () -> game.number("player.lives") == 0);

        game.run("wait 100");
        assertThat(game.text("player.hud")).contains("GAME OVER");

        game.run("wait 115");
        assertThat(game.run("get player.x player.lives player.shells prize.complete"))
                .isEqualTo("100 3 0 false");
        assertThat(game.text("player.hud")).doesNotContain("GAME OVER");
    }

    @Test
    void theHudListsHeartsLivesAndShells() {
        readHud();
        game.level(yard(100));

        game.run("set player.health 2", "set player.lives 5", "set player.shells 7");

        assertThat(game.text("player.hud")).containsSubsequence("value=2, max=3", "count=5", "count=7");
    }

    @Test
    void tunablesSetTheHeartsAndLivesToStartWith() {
        game.run("set basics.health 5", "set basics.lives 9");
        game.level(yard(100));

        assertThat(game.run("get player.health player.lives")).isEqualTo("5 9");
    }

    @Test
    void anExitTakesHealthLivesAndShellsToTheNamedEntrance() {
        game.write(
                "cave.tmx",
                yard(50).point("entrance", 700, FLOOR)
                        .named("West")
                        .box("pit", 800, 200, 16, 40)
                        .xml());
        game.level(yard(100).point("exit", 160, FLOOR).with("level", "cave.tmx").with("entrance", "west"));
        game.run("set player.health 2", "set player.lives 5", "set player.shells 7");

        play.until("right", () -> game.number("player.x") > 600);

        assertThat(game.run("get player.x player.grounded player.health player.lives player.shells"))
                .isEqualTo("700 true 2 5 7");
        play.until("right", () -> game.number("player.lives") == 4);
        game.run("wait 60");
        assertThat(game.number("player.x")).isEqualTo(700);
    }

    @Test
    void anEntranceInsideAnExitDoesNotSendThePlayerStraightBack() {
        game.write("far.tmx", yard(900).xml());
        game.write(
                "cave.tmx",
                yard(50).point("entrance", 500, FLOOR)
                        .named("door")
                        .point("exit", 500, FLOOR)
                        .with("level", "far.tmx")
                        .xml());
        game.level(yard(100).point("exit", 100, FLOOR).with("level", "cave.tmx").with("entrance", "door"));

        game.run("wait 30");
        assertThat(game.number("player.x")).isEqualTo(500);

        play.runTo(540);
        play.until("left", () -> game.number("player.x") == 900);
    }

    @Test
    void anUnknownEntranceIsReportedAndThePlayerBeginsAtTheStart() {
        game.write("cave.tmx", yard(50).xml());
        game.level(yard(100).point("exit", 100, FLOOR).with("level", "cave.tmx").with("entrance", "attic"));

        game.run("wait 2");

        assertThat(game.number("player.x")).isEqualTo(50);
        assertThat(game.log()).anyMatch(line -> line.contains("cave.tmx") && line.contains("\"attic\""));
    }

    @Test
    void anExitWithNoLevelOrAMissingOneIsAWarning() {
        game.level(yard(100).point("exit", 100, FLOOR).point("exit", 500, FLOOR).with("level", "lost.tmx"));

        game.run("wait 5");

        assertThat(game.log())
                .anyMatch(line -> line.contains("leads nowhere"))
                .anyMatch(line -> line.contains("\"lost.tmx\"") && line.contains("no such file"));
    }

    @Test
    void aLinkAheadOfHitPointsReplacesThemAndKeepsTheRest() {
        game.swap(new TestBundle("armour").registering("""
                registry.link("absorb", Damage.class, (world, damage, next) -> {
                    damage.landed = true;
                    world.emit(new Hurt(damage.target, damage.source, damage.type));
                }).before("basics.hitPoints");
                """));
        game.level(yard(100).point("spikes", 100, FLOOR));

        game.run("wait 2");

        assertThat(game.number("player.health")).isEqualTo(3);
        assertThat(game.text("player.movement")).isEqualTo("hurt");
        assertThat(game.number("player.health.invulnerable")).isPositive();
    }

    private void readHud() {
        game.swap(new TestBundle("reader").registering("""
                registry.alias("hud", (world, entity) -> world.run(new Hud()).entries().toString());
                """));
    }
}
