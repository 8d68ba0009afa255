package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.host.PcmSource;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a game in a real window, with OpenAL Soft's wave writer for a sound card. */
@NeedsWindow
class SoundWindowTest {
    private static final int BEEPS = 12;
    private static final int RATE = PcmSource.RATE;

    /** Eight channels of floats make frames so large that the writer's own buffer holds under 3 ms of them. */
    private static final int CHANNELS = 8;

    /** Once the card plays, cues a beep on the left three times a second, and prints how much the card has taken. */
    private static final String BEEPER = """
            java.io.File card = new java.io.File("card.wav");
            registry.singleton(Beat.class, Scope.WORLD);
            registry.system("beep", Phase.THINK, world -> {
                Beat beat = world.singleton(Beat.class);
                if (card.length() > 0 && ++beat.ticks %% 20 == 0 && beat.ticks <= 20 * %1$d) {
                    System.out.println(card.length());
                    world.emit(new SoundCue("beep", 20, 156));
                }
            });
            registry.view("end", view -> {
                if (view.world().singleton(Beat.class).ticks > 20 * %1$d + 30) {
                    view.request("quit");
                }
            });
            """;

    @TempDir
    Path folder;

    private Launcher.Result play(int beeps, String card) throws Exception {
        new TestBundle("beeper")
                .registering(BEEPER.formatted(beeps))
                .declaring("public static final class Beat { public int ticks; }")
                .asset("sounds/beep.toml", "[[track]]\nwave = 'sine'\nnotes = 'A5'\nvolume = 0.5\nattack = 0.001")
                .build(folder.resolve("beeper.jar"), TestGame.classPathBundles());
        Files.writeString(
                folder.resolve("room.tmx"),
                new TestLevel(24, 13).point("player", 100, 176).xml());
        Files.writeString(
                folder.resolve("game.toml"), "name = 'Beeps'\nlevel = 'room.tmx'\nbundles = ['audio', 'beeper.jar']");
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), card);
        Launcher.Result result =
                new Launcher(folder).with("ALSOFT_CONF", settings.toString()).run("play", ".");
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    @Test
    void theCardPlaysEachCueAtItsPitchFromItsSideWithinFiftyMilliseconds() throws Exception {
        Launcher.Result result =
                play(BEEPS, "[general]\ndrivers=wave\nsample-type=float32\nchannels=surround71\n[wave]\nfile=card.wav");

        byte[] file = Files.readAllBytes(folder.resolve("card.wav"));
        int header = new String(file, 0, 100, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
        FloatBuffer card = ByteBuffer.wrap(file)
                .position(header)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        List<Beep> beeps = result.out()
                .lines()
                .map(taken -> Beep.after((Integer.parseInt(taken) - header) / (4 * CHANNELS), card))
                .toList();

        // All is counted on the card's own clock. A busy machine may starve the card now and then, hence the medians.
        assertThat(beeps).hasSize(BEEPS);
        assertThat(median(beeps, Beep::hertz)).isCloseTo(880, within(15.0));
        assertThat(median(beeps, Beep::left)).isCloseTo(0.5, within(0.01));
        assertThat(median(beeps, Beep::right)).isCloseTo(0.35, within(0.01));
        assertThat(median(beeps, Beep::millis)).isLessThan(50);
        System.out.println("Milliseconds from tick to sound: "
                + beeps.stream().map(beep -> Math.round(beep.millis())).toList());
    }

    @Test
    void withNoSoundCardTheGamePlaysOnAfterOneNotice() throws Exception {
        Files.writeString(folder.resolve("card.wav"), "The add-on waits for this file.");

        Launcher.Result result = play(2, "[general]\ndrivers=alsa\n[alsa]\ndevice=no-such-card");

        assertThat(result.out()).hasLineCount(2);
        assertThat(result.err().lines().filter(line -> line.matches("(?i).*(sound|alsa|alsoft|openal).*")))
                .singleElement()
                .asString()
                .contains("There is no sound device, so the game is silent");
    }

    private static double median(List<Beep> beeps, ToDoubleFunction<Beep> measure) {
        return beeps.stream().mapToDouble(measure).sorted().toArray()[beeps.size() / 2];
    }

    /** How long a beep took to start, and the pitch and peaks of its first 40 ms. */
    private record Beep(double millis, double hertz, double left, double right) {
        private static final int FRAMES = RATE / 25;

        static Beep after(int cued, FloatBuffer card) {
            int start = cued;
            while (Math.abs(card.get(start * CHANNELS)) < 0.01) {
                start++;
            }
            int crossings = 0;
            double left = 0;
            double right = 0;
            for (int i = start * CHANNELS; i < (start + FRAMES) * CHANNELS; i += CHANNELS) {
                crossings += card.get(i) < 0 == card.get(i + CHANNELS) < 0 ? 0 : 1;
                left = Math.max(left, card.get(i));
                right = Math.max(right, card.get(i + 1));
            }
            return new Beep(1000.0 * (start - cued) / RATE, crossings / 2.0 * RATE / FRAMES, left, right);
        }
    }
}
