package dev.hotcart.mixer;

import static dev.hotcart.mixer.Studio.LOUD;
import static dev.hotcart.mixer.Studio.steepness;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Level, spectrum and continuity, measured on the samples that come out. */
class MixingTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    @BeforeEach
    void open() {
        studio.tone("sounds/low", "A3", 5)
                .tone("sounds/loud", "A3", 0.5, "volume = 4")
                .tone("sounds/varied", "A5", 5, "vary = 1")
                .tone("music/day", "A2", 30)
                .tone("music/night", "A4", 30)
                .open();
        game.run("set volumes.music 1");
    }

    private TestSound settled(String... script) {
        game.run(script);
        return studio.hear("wait 14").between(2, 14);
    }

    @Test
    void aCueSoundsInItsOwnTickAtItsPitchAndLevel() {
        assertThat(studio.hear("wait 5").peak()).isZero();

        TestSound heard = studio.hear("cue low 500", "wait 30");

        assertThat(heard.between(0, 1).peak()).isCloseTo(LOUD, within(0.01));
        assertThat(heard.amplitudeAt(220)).isCloseTo(LOUD, within(0.002));
        assertThat(heard.between(6, 30).level()).isCloseTo(LOUD / Math.sqrt(2), within(0.001));
    }

    @Test
    void eachBusHasItsOwnVolume() {
        game.level(Studio.room().property("music", "day"));
        game.run("set volumes.music 0.2", "set volumes.effects 0.4", "set volumes.ui 0.6");

        TestSound world = settled("cue low 500");
        assertThat(world.amplitudeAt(110)).isCloseTo(0.2 * LOUD, within(0.002));
        assertThat(world.amplitudeAt(220)).isCloseTo(0.4 * LOUD, within(0.002));
        assertThat(settled("click low").amplitudeAt(220)).isCloseTo(0.6 * LOUD, within(0.002));
    }

    @Test
    void restartsAndChangesOfVolumeDoNotClick() {
        TestSound heard = studio.hear(
                "sound low\nwait 1\n".repeat(4),
                "set volumes.effects 0\nwait 2\nset volumes.effects 1\nwait 2\n".repeat(3),
                "disable audio\nwait 2\nenable audio\nwait 2");

        assertThat(heard.sharpestStep()).isBetween(0.9 * steepness(LOUD, 220), 2 * steepness(LOUD, 220));
    }

    @Test
    void theLimiterHoldsALoudMixUnderFullScaleWithoutDistortingItAndThenLetsGo() {
        TestSound heard = studio.hear("sound loud", "sound low", "wait 70");

        assertThat(heard.peak()).isBetween(0.9, 0.951);
        assertThat(heard.between(6, 24).amplitudeAt(660))
                .as("the harmonic that clipping makes")
                .isLessThan(0.005);
        assertThat(heard.between(58, 70).peak()).isCloseTo(LOUD, within(0.005));
    }

    @Test
    void aSoundComesFromItsSide() {
        TestSound fromLeft = settled("cue low 300");
        TestSound fromRight = settled("cue low 700");

        assertThat(fromLeft.right().level() / fromLeft.left().level()).isCloseTo(0.25, within(0.01));
        assertThat(fromRight.left().level() / fromRight.right().level()).isCloseTo(0.25, within(0.01));
    }

    @Test
    void aSoundFallsOffWithDistanceAndTakesNoChannelOutOfEarshot() {
        game.run("cue low 921", "wait 1");
        assertThat(game.run("channels")).isEqualTo("- - - -");

        assertThat(settled("cue low 580").right().peak()).isCloseTo(LOUD, within(0.005));
        assertThat(settled("cue low 752").right().peak()).isCloseTo(LOUD / 2, within(0.005));
        assertThat(settled("cue low 878").right().peak()).isCloseTo(LOUD / 8, within(0.005));
    }

    @Test
    void pitchVariesFromOnePlayingToTheNextWithinItsLimit() {
        List<Integer> pitches = Stream.generate(() -> settled("sound varied"))
                .limit(4)
                .map(heard -> IntStream.range(200, 240)
                        .mapToObj(step -> 4 * step)
                        .max(Comparator.<Integer>comparingDouble(heard::amplitudeAt))
                        .orElseThrow())
                .toList();

        assertThat(pitches).doesNotHaveDuplicates().allMatch(hertz -> hertz >= 828 && hertz <= 934);
    }

    @Test
    void musicCrossFadesWithNoDipAndNoClick() {
        game.write("night.tmx", Studio.room().property("music", "night").xml());
        game.level(Studio.room().property("music", "day"));
        game.run("wait 7");

        TestSound heard = studio.hear("wait 6", "level night.tmx", "wait 72");

        assertThat(heard.between(0, 6).amplitudeAt(110)).isCloseTo(LOUD, within(0.01));
        assertThat(heard.between(33, 39).amplitudeAt(110)).isCloseTo(0.75 * LOUD, within(0.02));
        assertThat(heard.between(33, 39).amplitudeAt(440)).isCloseTo(0.75 * LOUD, within(0.02));
        assertThat(heard.between(66, 78).amplitudeAt(110)).isLessThan(0.001);
        for (int tick = 0; tick < 78; tick += 6) {
            assertThat(heard.between(tick, tick + 6).level()).isCloseTo(LOUD / Math.sqrt(2), within(0.03));
        }
        assertThat(heard.sharpestStep()).isLessThan(steepness(LOUD, 110 + 440));
    }

    @Test
    void aLevelWithTheSameMusicDoesNotStartItAgain() {
        game.write(
                "next.tmx",
                Studio.room().property("music", "../assets/music/day.toml").xml());
        game.level(Studio.room().property("music", "day"));

        // Six ticks are eleven whole cycles.
        TestSound heard = studio.hear("wait 13", "level next.tmx", "wait 5");

        assertThat(heard.between(12, 18).minus(heard.between(6, 12)).peak()).isLessThan(0.001);
    }

    @Test
    void aRadioIsFollowedAsThePlayerMovesAndTheMusicMakesWayForIt() {
        game.level(Studio.room()
                .property("music", "day")
                .point("radio", 1000, Studio.Y + 8)
                .named("radio")
                .with("music", "night"));
        assertThat(settled().amplitudeAt(440)).isLessThan(0.001);

        TestSound near = settled("set player.x 840", "wait 6");
        assertThat(near.right().amplitudeAt(440)).isGreaterThan(2 * near.left().amplitudeAt(440));
        TestSound beside = settled("set player.x 1000");
        assertThat(beside.amplitudeAt(440)).isCloseTo(LOUD, within(0.01));
        assertThat(beside.amplitudeAt(110)).isCloseTo(0.1 * LOUD, within(0.01));

        TestSound off = settled("set radio.soundLoop.on false", "wait 6");
        assertThat(off.amplitudeAt(440)).isLessThan(0.001);
        assertThat(off.amplitudeAt(110)).isCloseTo(LOUD, within(0.01));
    }
}
