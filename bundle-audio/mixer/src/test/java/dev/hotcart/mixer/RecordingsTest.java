package dev.hotcart.mixer;

import static dev.hotcart.mixer.Studio.LOUD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Sound files as they are heard. The Ogg and MP3 files are sines of 440 Hz, or 660 on the right. */
class RecordingsTest {
    private static final int DATA_SIZE_AT = 40;

    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    static byte[] resource(String name) throws IOException {
        try (InputStream in = RecordingsTest.class.getResourceAsStream("/" + name)) {
            return in.readAllBytes();
        }
    }

    private static void assertIsOnly(double hertz, TestSound heard, Object what) {
        assertThat(heard.amplitudeAt(hertz)).as("the tone of %s", what).isCloseTo(LOUD, within(0.015));
        assertThat(heard.level()).as("the level of %s", what).isCloseTo(LOUD / Math.sqrt(2), within(0.01));
    }

    /** Plays a file that lasts a quarter of a second, or 15 ticks. */
    private void assertPlays(String name, int channels, Object what) {
        TestSound heard = studio.hear("sound " + name, "wait 17");
        assertIsOnly(440, heard.between(1, 13).left(), what);
        assertIsOnly(channels == 1 ? 440 : 660, heard.between(1, 13).right(), what);
        assertThat(heard.between(14, 15).peak()).as("the end of %s", what).isGreaterThan(0.4);
        assertThat(heard.between(16, 17).peak()).as("after %s", what).isZero();
    }

    @Test
    void wavFilesOfEveryDepthLayoutAndUsualRateSoundAlike() {
        int[] rates = {8000, 11_025, 16_000, 22_050, 32_000, 44_100, 48_000, 88_200, 96_000, 176_400, 192_000};
        List<WavFile> files = new ArrayList<>();
        for (int bits : new int[] {8, 16, 24, 32, -32, -64}) {
            for (int layout = 0; layout < 4; layout++) {
                int rate = rates[files.size() % rates.length];
                files.add(new WavFile(Math.abs(bits), bits < 0, layout >= 2, 1 + layout % 2, rate));
            }
        }
        files.forEach(file -> studio.file("sounds/take" + files.indexOf(file) + ".wav", file.bytes(440, LOUD)));
        studio.open();

        files.forEach(file -> assertPlays("take" + files.indexOf(file), file.channels(), file));
    }

    @Test
    void aNameThatNearlyFitsAFileSaysWhatIsWrong() {
        studio.file("sounds/bang.flac", new byte[1])
                .tone("sounds/honk", "A3", 0.1)
                .open();

        assertThat(game.failure("sound bang")).contains("export sounds/bang.flac as .wav, .ogg or .mp3");
        assertThat(game.failure("sound honk.toml")).contains("did you mean \"honk\"?");
    }

    @Test
    void whatHasBeenDecodedIsKeptUntilTheFileChanges() throws IOException {
        Path file = game.folder().resolve("assets/song.ogg");
        Shelf shelf = new Shelf(game.folder());
        Disk.write(file, resource("mono-22050.ogg"));
        shelf.recording(shelf.find("song.ogg")).decode(Integer.MAX_VALUE);

        shelf.noteEdit();
        assertThat(shelf.recording(shelf.find("song.ogg")).decode(0)[1000]).isNotZero();

        Disk.write(file, resource("stereo-44100.ogg"));
        assertThat(shelf.recording(shelf.find("song.ogg")).rate()).isEqualTo(44_100);
    }

    @Test
    void otherChunksAndTheSizesThatAPipeLeavesOpenMakeNoDifference() {
        byte[] odd = WavFile.chunk("LIST", "INFOodd".getBytes(StandardCharsets.US_ASCII));
        studio.file("sounds/tagged.wav", WavFile.USUAL.bytes(440, LOUD, odd))
                .file("sounds/padded.WAV", WavFile.USUAL.bytes(440, LOUD, WavFile.chunk("JUNK", new byte[70_000])))
                .file("sounds/misnamed.ogg", WavFile.USUAL.bytes(440, LOUD))
                .file("sounds/endless.wav", claiming(-1))
                .file("sounds/huge.wav", claiming(0x7FFF_F000))
                .open();

        Stream.of("tagged", "padded", "misnamed", "endless", "huge").forEach(name -> assertPlays(name, 1, name));
    }

    private static byte[] claiming(int size) {
        byte[] file = WavFile.USUAL.bytes(440, LOUD);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(4, size).putInt(DATA_SIZE_AT, size);
        return file;
    }

    @Test
    void aLawAndMuLawPlayToo() throws Exception {
        List<AudioFormat.Encoding> laws = List.of(AudioFormat.Encoding.ALAW, AudioFormat.Encoding.ULAW);
        for (AudioFormat.Encoding law : laws) {
            AudioInputStream plain =
                    AudioSystem.getAudioInputStream(new ByteArrayInputStream(WavFile.USUAL.bytes(440, LOUD)));
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            AudioSystem.write(AudioSystem.getAudioInputStream(law, plain), AudioFileFormat.Type.WAVE, file);
            studio.file("sounds/" + law + ".wav", file.toByteArray());
        }
        studio.open();

        laws.forEach(law -> assertPlays(law.toString(), 1, law));
    }

    @Test
    void aChangeOfRateAddsNoToneOfItsOwn() {
        studio.file("sounds/coarse.wav", new WavFile(16, false, false, 1, 11_025).bytes(3000, LOUD))
                .file("sounds/ultrasonic.wav", new WavFile(24, false, false, 1, 96_000).bytes(40_000, LOUD))
                .open();

        TestSound coarse = studio.hear("sound coarse", "wait 20").between(1, 13);
        assertIsOnly(3000, coarse, "a low rate");
        assertThat(coarse.amplitudeAt(11_025 - 3000)).isLessThan(LOUD / 1000);
        assertThat(studio.hear("sound ultrasonic", "wait 13").between(1, 13).peak())
                .isLessThan(LOUD / 1000);
    }

    @Test
    void floatsAboveFullScaleDoNotWrapRound() {
        studio.file("sounds/hot.wav", new WavFile(32, true, false, 1, 48_000).bytes(100, 1.5))
                .open();

        assertThat(studio.hear("sound hot", "wait 12").sharpestStep()).isBetween(0.01, Studio.steepness(1.6, 100));
    }

    @Test
    void oggVorbisPlaysInMonoAndStereoToItsVeryEnd() throws IOException {
        studio.file("sounds/mono.ogg", resource("mono-22050.ogg"))
                .file("sounds/stereo.ogg", resource("stereo-44100.ogg"))
                .open();

        TestSound mono = studio.hear("sound mono", "wait 32");
        assertIsOnly(440, mono.between(0, 30), "mono");
        assertThat(mono.between(31, 32).peak()).isZero();

        TestSound stereo = studio.hear("sound stereo", "wait 480").between(450, 480);
        assertIsOnly(440, stereo.left(), "the left");
        assertIsOnly(660, stereo.right(), "the right");
    }

    @Test
    void recordedMusicLoopsWithNoSeamFromItsLoopStart() {
        byte[] file = WavFile.USUAL.bytes(440, LOUD);
        // Its first 50 ms become an introduction of silence, which leaves 88 whole cycles.
        Arrays.fill(file, DATA_SIZE_AT + 4, DATA_SIZE_AT + 4 + 2 * 2205, (byte) 0);
        game.write("assets/music/round.toml", "loopStart = 0.05");
        studio.file("music/round.wav", file).open();
        game.run("set volumes.music 1");
        game.level(Studio.room().property("music", "round"));

        TestSound heard = studio.hear("wait 66");

        assertThat(heard.between(0, 2).peak()).isZero();
        assertIsOnly(440, heard.between(6, 66), "five laps");
        assertThat(heard.sharpestStep()).isLessThan(1.1 * Studio.steepness(LOUD, 440));
    }

    private TestSound music(String name, int ticks) {
        game.run("set volumes.music 1");
        game.level(Studio.room().property("music", name));
        return studio.hear("wait " + ticks);
    }

    /** 50 ms of silence, 44 whole cycles and 100 ms of silence, with a sampler's loop round the cycles. */
    private static byte[] loopedWav() {
        byte[] loop = ByteBuffer.allocate(60)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(28, 1)
                .putInt(44, 2205)
                .putInt(48, 2205 + 4410 - 1)
                .array();
        byte[] file = WavFile.USUAL.bytes(440, LOUD, WavFile.chunk("smpl", loop));
        int samples = DATA_SIZE_AT + 4 + 68;
        Arrays.fill(file, samples, samples + 2 * 2205, (byte) 0);
        Arrays.fill(file, samples + 2 * 6615, samples + 2 * 11_025, (byte) 0);
        return file;
    }

    @Test
    void musicKeepsToTheLoopInItsSamplerChunk() {
        studio.file("music/round.wav", loopedWav()).open();

        TestSound heard = music("round", 66);

        assertThat(heard.between(0, 2).peak()).isZero();
        assertIsOnly(440, heard.between(6, 66), "ten laps");
        assertThat(heard.sharpestStep()).isLessThan(1.1 * Studio.steepness(LOUD, 440));
    }

    @Test
    void anEffectPlaysThroughItsLoopPointsOnce() {
        byte[] file = loopedWav();
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(20 + 48, 3000);
        studio.file("sounds/once.wav", file).open();

        TestSound heard = studio.hear("sound once", "wait 30");

        assertIsOnly(440, heard.between(5, 8), "what follows the loop");
        assertThat(heard.between(10, 30).peak()).isZero();
    }

    @Test
    void settingsOverruleAFilesOwnLoop() {
        game.write("assets/music/early.toml", "loopEnd = 0.15");
        game.write("assets/sounds/wrong.toml", "loopStart = 0.2\nloopEnd = 0.1");
        studio.file("music/early.wav", loopedWav())
                .file("sounds/wrong.wav", loopedWav())
                .open();

        TestSound heard = music("early", 30);

        assertThat(heard.between(10, 11).peak()).as("the introduction again").isLessThan(0.001);
        assertIsOnly(440, heard.between(13, 17), "the second lap");
        assertThat(game.failure("sound wrong")).contains("wrong.toml", "loopEnd", "later than loopStart");
    }

    @Test
    void anMp3LoopsWithoutItsEncodersSilence() throws IOException {
        studio.file("music/round.mp3", resource("round.mp3")).open();

        TestSound heard = music("round", 96);

        IntStream.range(1, 95)
                .forEach(tick -> assertThat(heard.between(tick, tick + 1).level())
                        .as("tick %d", tick)
                        .isCloseTo(LOUD / Math.sqrt(2), within(0.03)));
    }

    @Test
    void aGamesRecordingReplacesAShippedSoundAndIsListedOnce() {
        studio.file("sounds/jump.wav", WavFile.USUAL.bytes(440, LOUD))
                .file("sounds/._jump.wav", new byte[4])
                .file("sounds/notes.txt", new byte[4])
                .open();

        assertPlays("jump", 1, "the game's own");
        assertThat(game.run("sounds").lines())
                .containsOnlyOnce("jump")
                .isSorted()
                .doesNotContain("notes", "._jump");
    }

    @Test
    void inRealTimeARecordedEffectIsReadBeforeItIsWanted() throws IOException {
        studio.file("sounds/early.wav", WavFile.USUAL.bytes(440, LOUD)).open();
        Game running = game.engine().game();
        running.loadAhead();
        // It takes a step for each value.
        for (int turn = 0; turn < 400; turn++) {
            game.run("wait 1");
            Container.await(running.container().submit(() -> true));
        }

        Files.delete(game.folder().resolve("assets/sounds/early.wav"));

        assertPlays("early", 1, "what was read");
    }

    @Test
    void aFileThatCannotBePlayedIsRefusedWithItsNameAndTheCause() throws IOException {
        byte[] ogg = resource("stereo-44100.ogg");
        byte[] scratched = ogg.clone();
        scratched[ogg.length / 2] ^= 1;
        studio.file("sounds/empty.wav", new byte[0])
                .file("sounds/bare.wav", Arrays.copyOf(WavFile.USUAL.bytes(440, LOUD), DATA_SIZE_AT + 4))
                .file("sounds/surround.wav", new WavFile(16, false, true, 9, 48_000).bytes(440, LOUD))
                .file("sounds/slow.wav", new WavFile(16, false, false, 1, 100).bytes(10, LOUD))
                .file("sounds/half.ogg", Arrays.copyOf(ogg, ogg.length / 2))
                .file("sounds/scratched.ogg", scratched)
                .open();

        assertThat(game.failure("sound empty")).contains("empty.wav", "not WAV, Ogg Vorbis or MP3");
        assertThat(game.failure("sound bare")).contains("bare.wav", "cut short");
        assertThat(game.failure("sound surround")).contains("surround.wav", "9 channels");
        assertThat(game.failure("sound slow")).contains("slow.wav", "100 Hz");
        assertThat(game.failure("sound half")).contains("half.ogg", "cut short");
        assertThat(game.failure("sound scratched")).contains("scratched.ogg", "damaged");
    }

    @Test
    void noDamageToAHeaderStopsTheMixer() {
        Random random = new Random(9);
        for (int i = 0; i < 300; i++) {
            byte[] file = new WavFile(32, i % 2 == 0, i % 3 == 0, 2, 8000).bytes(440, LOUD);
            file[12 + i % 56] = (byte) (i < 112 ? -(i / 56) : random.nextInt());
            studio.file("sounds/bent" + i + ".wav", file);
        }
        studio.open();

        IntStream.range(0, 300).forEach(i -> game.run("cue bent" + i + " 500", "wait 1"));

        assertThat(game.status("mixer")).isEqualTo("active");
        assertThat(studio.warnings()).isNotEmpty().allMatch(line -> line.matches("WARN.*bent\\d+\\.wav: .*"));
    }
}
