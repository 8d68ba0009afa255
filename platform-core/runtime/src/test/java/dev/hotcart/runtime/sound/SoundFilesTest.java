package dev.hotcart.runtime.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.runtime.log.Logging;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are sines of amplitude 0.5, written by {@code make-fixtures.py} beside them. */
class SoundFilesTest {
    private final List<String> log = new ArrayList<>();
    private final Logging.Subscription listening = Logging.listen(line -> log.add(line.toString()));

    @AfterEach
    void stopListening() {
        listening.close();
    }

    private static byte[] file(String name) {
        if (name.equals("loop.wav")) {
            return wav();
        }
        try (InputStream in = SoundFilesTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** 1000 frames of mono, with a format chunk longer than its fields and a loop of the frames 100 to 299. */
    private static byte[] wav() {
        ByteBuffer file = ByteBuffer.allocate(2140).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(2132).put(ascii("WAVEfmt ")).putInt(44);
        file.putInt(0x1_FFFE).putInt(8000).putInt(16_000).putInt(0x10_0002).putInt(0x10_001A);
        file.putInt(4).putInt(1).position(64).put(ascii("data")).putInt(2000);
        IntStream.range(0, 1000).forEach(i -> file.putShort((short) (16_384 * Math.sin(2 * Math.PI * 440 * i / 8000))));
        file.put(ascii("smpl")).putInt(60);
        return file.putInt(2080 + 28, 1)
                .putInt(2080 + 44, 100)
                .putInt(2080 + 48, 299)
                .array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Stream.of(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private static Recording open(byte[] file) {
        return Recordings.open("take", file);
    }

    private static short[] samples(byte[] file) {
        return open(file).decode(Integer.MAX_VALUE);
    }

    /** The part of a channel that is in step with a sine which starts at the first frame. */
    private static double amplitude(Recording sound, int channel, double hertz) {
        short[] samples = sound.decode(Integer.MAX_VALUE);
        return IntStream.range(0, sound.frames())
                        .mapToDouble(i -> samples[i * sound.channels() + channel]
                                * Math.sin(2 * Math.PI * hertz * i / sound.rate()))
                        .average()
                        .orElseThrow()
                / 16_384;
    }

    @ParameterizedTest
    @CsvSource({
        "loop.wav, 8000, 1000, 440",
        "stereo.ogg, 44100, 88200, 660",
        "stereo.mp3, 44100, 22050, 660",
        "mono-22050.mp3, 22050, 11025, 440"
    })
    void aFileHasTheLengthAndThePhaseOfItsSource(String name, int rate, int frames, int lastTone) {
        Recording sound = open(file(name));

        assertThat(List.of(sound.rate(), sound.frames())).containsExactly(rate, frames);
        assertThat(amplitude(sound, 0, 440)).isCloseTo(0.5, within(0.015));
        assertThat(amplitude(sound, sound.channels() - 1, lastTone)).isCloseTo(0.5, within(0.015));
        assertThat(log).isEmpty();
    }

    @Test
    void anMp3WithNoNotesKeepsAllItsFramesAndTagsAreNoSound() {
        byte[] bare = file("bare.mp3");
        byte[] cover = joined(ascii("ID3\3\0\0\0\0\10\0"), Arrays.copyOf(bare, 1024));
        byte[] tag = Arrays.copyOf(ascii("TAGA title"), 128);

        assertThat(samples(bare)).hasSize(22 * 1152).isEqualTo(samples(joined(cover, bare, tag)));
        assertThat(open(joined(bare, tag, bare)).frames()).isEqualTo(2 * 22 * 1152);
        assertThat(log).isEmpty();
    }

    @Test
    void vorbisPlaysBesideAnotherStream() {
        List<ByteBuffer> pages = OggFile.of(file("mono.ogg")).pages();
        List<ByteBuffer> other = OggFile.of(file("opus.ogg")).numbered(7).pages();
        pages.add(0, other.get(0));
        pages.addAll(2, other.subList(1, other.size()));

        assertThat(samples(new OggFile(pages).bytes())).isEqualTo(samples(file("mono.ogg")));
        assertThat(log).isEmpty();
    }

    @Test
    void positionsMayStartLateOrBeforeZero() {
        short[] plain = samples(file("stereo.ogg"));

        assertThat(samples(OggFile.of(file("stereo.ogg")).shifted(30 * 44_100).bytes()))
                .isEqualTo(plain);
        assertThat(samples(OggFile.of(file("stereo.ogg")).shifted(-100).bytes()))
                .isEqualTo(Arrays.copyOfRange(plain, 200, plain.length));
    }

    @Test
    void aChainPlaysEveryLinkWhateverItsChannelsAndSerialNumber() {
        short[] stereo = samples(file("stereo.ogg"));
        short[] mono = samples(file("mono.ogg"));
        short[] expected = Arrays.copyOf(stereo, stereo.length + 4 * mono.length);
        for (int i = 0; i < 4 * mono.length; i++) {
            expected[stereo.length + i] = mono[i / 2 % mono.length];
        }
        byte[] last = OggFile.of(file("mono.ogg")).numbered(2).bytes();

        assertThat(samples(joined(file("stereo.ogg"), file("mono.ogg"), last))).isEqualTo(expected);
        assertThat(log).isEmpty();
    }

    @Test
    void aChainOfSeveralRatesKeepsEachLinksLengthAndPitch() {
        short[] fast = samples(file("mono.ogg"));
        Recording chain = open(joined(file("slow.ogg"), file("mono.ogg")));
        short[] samples = chain.decode(Integer.MAX_VALUE);
        int quarter = 44_100 / 4;

        assertThat(chain.rate()).isEqualTo(44_100);
        assertThat(Arrays.copyOfRange(samples, quarter, samples.length)).isEqualTo(fast);
        assertThat(IntStream.range(100, quarter - 1).filter(i -> samples[i] > 0 && samples[i + 1] <= 0))
                .hasSize(440 / 4 - 1);
        assertThat(IntStream.range(100, quarter - 1).map(i -> Math.abs(samples[i + 1] - samples[i])))
                .as("the steps of a smooth sine")
                .allMatch(step -> step < 1500);
        assertThat(log).isEmpty();
    }

    @Test
    void surroundIsMixedDownToItsOwnSidesWithoutTheSubwoofer() {
        Recording sound = open(file("surround.ogg"));
        double front = 0.5 / (1 + Math.sqrt(2));
        double other = front / Math.sqrt(2);
        int[] tones = {300, 500, 700, 60, 900, 1100};

        assertThat(Arrays.stream(tones)
                        .mapToDouble(tone -> amplitude(sound, 0, tone))
                        .toArray())
                .containsExactly(new double[] {front, 0, other, 0, other, 0}, within(0.015));
        assertThat(Arrays.stream(tones)
                        .mapToDouble(tone -> amplitude(sound, 1, tone))
                        .toArray())
                .containsExactly(new double[] {0, front, other, 0, 0, other}, within(0.015));
    }

    @ParameterizedTest
    @CsvSource({"loop.wav, 100, 300", "loop.ogg, 4410, 13230", "mono.ogg, 0, 22050"})
    void aLoopIsWhereTheFileSays(String name, int start, int end) {
        Recording sound = open(file(name));

        assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(start, end);
    }

    /** The fixture with other comments, padded to the length of its own. */
    private static Recording commented(String first, String second) {
        String text = new String(file("loop.ogg"), ISO_8859_1)
                .replace("LoopStart=4410", "%-14s".formatted(first))
                .replace("LOOPLENGTH=8820", "%-15s".formatted(second));
        return open(OggFile.of(ascii(text)).bytes());
    }

    @ParameterizedTest
    @CsvSource({
        "LOOP_START=100, loopend=300, 100, 300",
        "LOOPSTART=0.1, LOOPEND=0:00.2, 4410, 8820",
        "LOOPSTART=100, TITLE=Round, 100, 22050",
        "LOOPSTART=100, LOOPLENGTH=0, 100, 22050",
        "LOOPSTART=0, LOOPEND=22051, 0, 22050"
    })
    void loopCommentsAreReadAsToolsWriteThem(String first, String second, int start, int end) {
        Recording sound = commented(first, second);

        assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(start, end);
        assertThat(log).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"LOOPSTART=400", "LOOPSTART=soon"})
    void aLoopThatCannotBeIsReportedAndAllOfTheSoundRepeats(String start) {
        Recording sound = commented(start, "LOOPEND=300");

        assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(0, 22_050);
        assertThat(log).singleElement().asString().contains("take", "loop points");
    }

    @Test
    void anOggWithNoMarkOfItsEndPlaysWithAWarning() {
        OggFile unended = OggFile.of(file("mono.ogg"));
        unended.pages().get(unended.pages().size() - 1).put(OggFile.FLAGS_AT, (byte) 0);

        assertThat(samples(unended.bytes())).isEqualTo(samples(file("mono.ogg")));
        assertThat(log).singleElement().asString().contains("take", "may be cut short");
    }

    @Test
    void whatCannotBePlayedIsRefusedByName() {
        assertThatThrownBy(() -> open(file("opus.ogg"))).hasMessageContaining("take: it is Opus");
        assertThatThrownBy(() -> open(ascii("fLaC"))).hasMessageContaining("take: it is FLAC");
        byte[][] links = new byte[257][];
        Arrays.fill(links, file("slow.ogg"));
        assertThatThrownBy(() -> open(joined(links))).hasMessageContaining("over 256 streams");
        byte[][] pieces = new byte[2300][];
        Arrays.fill(pieces, file("bare.mp3"));
        assertThatThrownBy(() -> open(joined(pieces))).hasMessageContaining("longer than 1200 seconds");
    }

    /** All that is said about a file while it is opened and decoded. Only a {@link Problem} may be thrown. */
    private List<String> complaints(byte[] file) {
        log.clear();
        try {
            samples(file);
        } catch (Problem problem) {
            log.add(problem.getMessage());
        }
        assertThat(log).allMatch(line -> line.matches("(WARN.*|ERROR.*)?take: .+; .+"));
        return log;
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.wav", "stereo.ogg", "stereo.mp3", "mono-22050.mp3", "bare.mp3"})
    void aFileThatIsCutAnywhereIsReported(String name) {
        byte[] whole = file(name);
        // The ID3v1 tag at the end of one is no sound, and frames with no notes may end after any of them.
        int soundEnd = name.equals("stereo.mp3") ? whole.length - 128 : whole.length - 8;
        new Random(15)
                .ints(80, 0, soundEnd)
                .filter(cut -> !name.equals("bare.mp3") || cut % 192 != 0)
                .forEach(cut -> assertThat(complaints(Arrays.copyOf(whole, cut)))
                        .as("cut at %d", cut)
                        .isNotEmpty());
    }

    @Test
    void anyWrongByteInAnOggIsReported() {
        Random random = new Random(22);
        for (int i = 0; i < 200; i++) {
            byte[] file = file("mono.ogg");
            int at = random.nextInt(file.length);
            file[at] ^= (byte) (1 + random.nextInt(255));
            assertThat(complaints(file)).as("byte %d", at).isNotEmpty();
        }
    }

    @Test
    void aHoleInAnMp3IsReported() {
        new Random(22).ints(40, 800, 3000).forEach(at -> {
            byte[] file = file("bare.mp3");
            Arrays.fill(file, at, at + 200, (byte) 0);
            assertThat(complaints(file)).as("a hole at %d", at).isNotEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.wav", "slow.ogg", "mono-22050.mp3"})
    void damageThatNoChecksumShowsEndsInSoundOrAClearError(String name) {
        Random random = new Random(22);
        int reported = 0;
        for (int i = 0; i < 120; i++) {
            OggFile ogg = name.endsWith(".ogg") ? OggFile.of(file(name)) : null;
            byte[] part = ogg == null ? file(name) : ogg.pages().get(i % 3).array();
            part[random.nextInt(name.endsWith(".wav") ? 72 : part.length)] = (byte) random.nextInt();
            reported += complaints(ogg == null ? part : ogg.bytes()).isEmpty() ? 0 : 1;
        }
        assertThat(reported).isPositive();
    }
}
