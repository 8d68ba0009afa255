package dev.hotcart.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Sounds and tunes that are written as data. */
class SynthesiserTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    private void write(String name, String settings) {
        game.write("assets/sounds/" + name + ".toml", settings);
    }

    @Test
    void notesRestsHoldsChordsAndPhrasesFallOnTheirStepsInTune() {
        write("tune", """
                tempo = 75
                bar = 4
                [phrases]
                pair = "A4 c#5"
                [[track]]
                wave = "sine"
                release = 0.001
                notes = "pair . Bb3 | - A3+E4 pair+12 |"
                """);
        studio.open();

        TestSound heard = studio.hear("sound tune", "wait 96");

        double[][] steps = {{440}, {554.37}, {}, {233.08}, {233.08}, {220, 329.63}, {880}, {1108.73}};
        for (int step = 0; step < steps.length; step++) {
            TestSound part = heard.between(12 * step + 1, 12 * step + 12);
            assertThat(part.level()).isCloseTo(0.3 * Math.sqrt(steps[step].length / 2.0), within(0.005));
            for (double hertz : steps[step]) {
                assertThat(part.amplitudeAt(hertz)).as("step " + step).isCloseTo(0.3, within(0.002));
            }
        }
    }

    @Test
    void eachWaveHasItsHarmonicsAndASlideEndsOnItsPitch() {
        Stream.of("triangle", "pulse", "saw")
                .forEach(wave -> write(wave, "[[track]]\nnotes = 'A3:6'\nbright = 20000\nwave = '" + wave + "'"));
        write("slide", "[[track]]\nnotes = 'A3:12'\nwave = 'sine'\nslide = 12\nslideTime = 0.1");
        studio.open();

        Map.of("triangle", List.of(0.0, 1 / 9.0), "pulse", List.of(0.0, 1 / 3.0), "saw", List.of(1 / 2.0, 1 / 3.0))
                .forEach((wave, shares) -> {
                    TestSound heard = studio.hear("sound " + wave, "wait 24").between(2, 14);
                    double first = heard.amplitudeAt(220);
                    assertThat(heard.amplitudeAt(440) / first).as(wave).isCloseTo(shares.get(0), within(0.01));
                    assertThat(heard.amplitudeAt(660) / first).as(wave).isCloseTo(shares.get(1), within(0.01));
                });
        assertThat(studio.hear("sound slide", "wait 30").between(12, 30).amplitudeAt(440))
                .isCloseTo(0.3, within(0.002));
    }

    @Test
    void frequencyModulationAddsHarmonicsAndNoOffset() {
        write("fm", "[[track]]\nnotes = 'A3:6'\nwave = 'sine'\nfm = 2");
        studio.open();

        TestSound heard = studio.hear("sound fm", "wait 14").between(2, 14);

        assertThat(heard.amplitudeAt(440)).isGreaterThan(0.1);
        assertThat(heard.amplitudeAt(0)).isLessThan(0.001);
    }

    @Test
    void aTrackTakesWhatItLeavesOutFromItsInstrumentInAnyLetterCase() {
        game.write("assets/instruments/fork.toml", "wave = 'sine'\ntranspose = 12\nvolume = 0.9");
        write("tuned", "[[track]]\nnotes = 'A3:6'\ninstrument = 'Fork '\nvolume = 0.2");
        studio.open();

        assertThat(studio.hear("sound tuned", "wait 12").amplitudeAt(440)).isCloseTo(0.2, within(0.002));
    }

    @Test
    void aTuneLoopsExactlyAndItsLastNoteRingsOnOverItsFirst() {
        game.write("assets/music/round.toml", """
                step = 0.2
                [[track]]
                wave = "sine"
                release = 0.2
                notes = "A3 . A5"
                """);
        studio.open();
        game.level(Studio.room().property("music", "round"));

        TestSound heard = studio.hear("wait 108");

        assertThat(heard.between(0, 12).amplitudeAt(880)).isLessThan(0.001);
        assertThat(heard.between(36, 48).amplitudeAt(880)).isGreaterThan(0.05);
        assertThat(heard.between(72, 108).minus(heard.between(36, 72)).peak()).isLessThan(0.0001);
    }

    @Test
    void aMistakeIsExplainedWithItsFile() {
        Map<String, String> mistakes = Map.of(
                "[[track]]\nnotes = 'C4 H4'", "\"H4\" is not a note",
                "[[track]]\nnotes = 'C4:15 | D4'", "a bar line comes 15 steps into bar 1",
                "[[track]]\nnotes = 'C4'\nvolum = 1", "volum",
                "[[track]]\nnotes = 'C4'\nvolume = 80", "must be from 0 to 1",
                "[[track]]\nnotes = 'C4'\ninstrument = 'tuba'", "there are bass, bell",
                "[[track]]\nnotes = 'C4'\nwave = 'wobble'", "it must be sine",
                "[phrases]\nab = 'C4*9999'\n[[track]]\nnotes = 'ab*9999'", "shorten it",
                "tempo = 90\nstep = 1\n[[track]]\nnotes = 'C4'", "both tempo and step",
                "volume = 0.5", "it has no notes");
        List<String> files = List.copyOf(mistakes.keySet());
        files.forEach(file -> write("wrong" + files.indexOf(file), file));
        studio.open();

        for (int i = 0; i < files.size(); i++) {
            assertThat(game.failure("sound wrong" + i)).contains("wrong" + i + ".toml", mistakes.get(files.get(i)));
        }
    }
}
