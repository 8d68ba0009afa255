package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each meeting of two domains in the finale is played as recorded, and then again with one side of it missing. */
class FinaleTest {
    private static final Recording FINALE = Recording.of("finale");
    private static final Recording ROOF = Recording.of("finale-roof");
    private static final List<String> SPRING = List.of("arcade", "hitpoints");
    private static final List<String> FLYWHEEL = List.of("momentum", "rings");

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing play = new Playing(game);

    @BeforeEach
    void open() {
        Recording.openDemo(game);
        game.audit(false);
    }

    @Test
    void theLoopIsRunUpsideDownAndStopsAPlayerWhoWalks() {
        game.level(FINALE.level());
        play.until("right", () -> Math.abs(game.number("player.angle") - 128) < 12);
        assertThat(game.flag("player.grounded")).isTrue();
        play.until("right", "porch.complete");

        game.level(FINALE.level());
        game.run("use momentum", "set player.x 780", "set player.y 332", "hold right 600");
        assertThat(game.number("player.x")).isLessThan(900);
        assertThat(game.log()).noneMatch(line -> line.contains("finale.tmx: "));
    }

    @Test
    void theEyeSpringsAnAmbushUnlessTheCandleIsWhippedOut() {
        FINALE.before("Climb").playIn(game);
        assertThat(game.run("get ambush.active ambusher.active")).isEqualTo("false false");

        FINALE.before("Whip").playIn(game);
        game.run(FINALE.from("Whip").before("Climb").keys().replace("hold attack", "wait"));
        assertThat(game.run("get eye.complete ambusher.active")).isEqualTo("true true");
    }

    @Test
    void theWardenCatchesThePlayerUnlessADaggerLuresHimAway() {
        FINALE.before("Throw").playIn(game);
        double post = game.number("warden.x");
        game.run(FINALE.from("Throw").before("Slip").script());
        assertThat(game.number("warden.x")).isLessThan(post - 160);
        game.run(FINALE.from("Slip").before("Break").script());
        assertThat(game.number("player.x")).isGreaterThan(game.number("wardDoor.x"));

        FINALE.before("Throw").playIn(game);
        game.run(FINALE.from("Throw").before("Slip").keys().replace("hold sub", "wait"));
        assertThat(game.number("warden.x")).isEqualTo(post);
        play.until("right", () -> game.text("warden.state").equals("grab"));
        assertThat(game.flag("gallery.complete")).isFalse();
    }

    @Test
    void theBoltFellsTheArcherIfItReboundsAndThePlayerIfNot() {
        FINALE.before("The archer's").playIn(game);
        assertThat(game.failure("get archer.x")).contains("no entity");
        assertThat(game.run("get player.shield player.health")).isEqualTo("thunder 3");

        FINALE.before("Let").playIn(game);
        game.run("disable shield", FINALE.from("Let").before("The archer's").keys());
        assertThat(game.run("get archer.health player.health")).isEqualTo("1 2");
    }

    @Test
    void onlyTheArchersDefeatOpensTheWayOutOfTheKeep() {
        String setPiece = "get lamp1.light.on lamp5.light.on portcullis.complete updraught.active";
        FINALE.before("Let").playIn(game);
        game.run("set player.x 2340", "set player.y 348", "power-up invincibility", "set archer.health 99");
        game.run("hold right 200");
        assertThat(game.run(setPiece)).isEqualTo("false false false false");
        assertThat(game.number("player.x")).isLessThan(game.number("portcullis.x"));

        FINALE.before("Down through").playIn(game);
        assertThat(game.run(setPiece)).isEqualTo("true true true true");
    }

    @Test
    void eachForkOffersBothMovementsAndEitherCanStartTheClock() {
        FINALE.before("Whip").playIn(game);
        assertThat(providers()).isEqualTo(SPRING);
        game.run(FINALE.from("Whip").script());
        assertThat(providers()).isEqualTo(FLYWHEEL);
        assertThat(game.flag("ending.complete")).isTrue();

        ROOF.before("Jump, and take").playIn(game);
        assertThat(providers()).isEqualTo(FLYWHEEL);
        game.run(ROOF.from("Jump, and take").script());
        assertThat(providers()).isEqualTo(SPRING);
        assertThat(game.flag("ending.complete")).isTrue();
    }

    @Test
    void theClockStandsUntilEveryWedgeIsOutAndStrikesSixBeforeTheCredits() {
        FINALE.before("Knock").playIn(game);
        game.run("set wedge1.health 0", "set wedge3.health 0", "wait 200");
        assertThat(game.run("get wheel1a.active wheel2a.active clock.active scene.name"))
                .isEqualTo("true false false none");

        play.listen();
        game.run("set wedge2.health 0");
        while (!game.flag("ending.complete")) {
            assertThat(game.number("tick")).isLessThan(10_000);
            game.run("hold confirm 1", "wait 9");
        }
        assertThat(play.heard()).filteredOn("clock-bell"::equals).hasSize(6);

        game.run("wait 30", "expect ui.screen == ending");
        assertThat(game.engine().game().view().isPaused()).isTrue();
        game.level(FINALE.level());
        game.run("wait 30", "expect tick > 25");
    }

    private List<String> providers() {
        return Stream.concat(SPRING.stream(), FLYWHEEL.stream())
                .filter(name -> game.status(name).equals("active"))
                .toList();
    }
}
