package dev.hotcart.mixer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What swaps, rewinds and faults do to the sound, and what sound does to the world. */
class ContinuityTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    private TestSound playThrough(String music, String... swapped) {
        studio.open();
        game.level(Studio.room().property("music", music));
        game.run("wait 250", "sound game-over", "wait 7");
        String swaps = Stream.of(swapped)
                .map(bundle -> Words.join(List.of("swap", game.jar(bundle).toString())) + "\nwait 4\n")
                .collect(Collectors.joining());
        return studio.hear(swaps, "wait " + (30 - 4 * swapped.length));
    }

    @ParameterizedTest
    @ValueSource(strings = {"radio", "recorded"})
    void swappingAnyAudioJarChangesNotOneSample(String music) throws IOException {
        studio.file("music/recorded.ogg", RecordingsTest.resource("stereo-44100.ogg"));
        TestSound plain = playThrough(music);

        TestSound swapped = playThrough(music, "mixer", "channels", "audio-api", "basics-api", "mixer");

        assertThat(plain.between(24, 30).level()).isGreaterThan(0.02);
        assertThat(swapped.minus(plain).peak()).isZero();
        assertThat(game.run("leaks")).isEmpty();
    }

    @Test
    void aReplayDoesNotSoundTwice() {
        studio.tone("sounds/low", "A3", 0.1).open();
        game.run("wait 990");
        assertThat(studio.hear("wait 20", "cue low 500", "wait 20").peak()).isPositive();

        assertThat(studio.hear("rewind 40", "replay", "wait 20").peak()).isZero();

        assertThat(studio.hear("rewind 60", "wait 20").peak())
                .as("the same ticks, lived again")
                .isPositive();
    }

    @Test
    void soundNeverChangesTheHash() {
        studio.tone("sounds/low", "A3", 1, "vary = 2").open();
        game.write(
                "radio.tmx",
                Studio.room()
                        .property("music", "radio")
                        .point("radio", 520, 100)
                        .xml());
        String play = "cue low 450\nwait 30\nhash";
        String heard = game.run("level radio.tmx", play);

        assertThat(game.run("level radio.tmx", "sound low", "set volumes.music 0", "use polyphony", play))
                .isEqualTo(heard);
        assertThat(game.run("disable audio", "level radio.tmx", play)).isEqualTo(heard);
    }

    @Test
    void aMissingOrBrokenFileIsNamedOnceAndTheRestPlaysOn() {
        studio.tone("sounds/low", "A3", 1)
                .file("sounds/torn.wav", "RIFF and no more".getBytes(StandardCharsets.US_ASCII))
                .open();
        game.level(Studio.room().property("music", "lost"));

        TestSound heard = studio.hear("cue torn 500\ncue loww 500\ncue low 500\nwait 5\n".repeat(3));

        assertThat(heard.peak()).isGreaterThan(0.4);
        assertThat(studio.warnings())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("there is no music \"lost\"; add assets/music/lost"),
                        line -> assertThat(line).contains("there is no sound \"loww\"; did you mean \"low\"?"),
                        line -> assertThat(line).contains("torn.wav", "is cut short"));
    }

    @Test
    void mixingMusicARadioAndAnEffectAllocatesNothing() {
        studio.tone("sounds/drone", "A3", 60).open();
        game.level(Studio.room().property("music", "radio").point("radio", 600, 100));
        game.run("sound drone", "wait 60");
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Game running = game.engine().game();

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int step = 0; step < 300; step++) {
            running.runView();
            running.sound().step();
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 300).isLessThan(16);
    }

    @Test
    void theWavCommandWritesASixtiethOfASecondForEachTickAsSixteenBitStereo() throws Exception {
        game.run("sound jump", "wait 30", "wav out.wav");

        AudioFileFormat file =
                AudioSystem.getAudioFileFormat(game.folder().resolve("out.wav").toFile());

        assertThat(file.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false)))
                .isTrue();
        assertThat(file.getFrameLength()).isEqualTo(24_000);
    }
}
