package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.PcmSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.SOFTSystemEvents;

/**
 * Records what OpenAL Soft really plays, through its wave writer. That runs on the wall clock, so a busy machine leaves
 * gaps and drops buffers beside them; {@link SoundQueueTest} holds the clock and accounts for every frame.
 */
class SpeakerTest {
    private static final int FRAMES = 20_480;
    private static final int TROUBLE_AT = 10_240;

    /** After a short gap, OpenAL adds the old sound's fade to the first 64 frames of the new. */
    private static final int LONGER_THAN_A_FADE = 65;

    @TempDir
    Path folder;

    /** Plays the numbers from 1 on the left and their negatives on the right, then silence. */
    static final class Counter implements PcmSource {
        private final CountDownLatch finished = new CountDownLatch(1);
        private String trouble;
        private int frame;

        Counter(String trouble) {
            this.trouble = trouble;
        }

        public static void main(String[] arguments) throws InterruptedException, IOException {
            Counter counter = new Counter(arguments[0]);
            try (Speaker speaker = Speaker.open(counter)) {
                System.out.println(speaker.foundDeviceAtFirst());
                if (arguments.length > 1) {
                    counter.followDevice(Path.of(arguments[1]));
                } else if (speaker.foundDeviceAtFirst()) {
                    counter.finished.await();
                }
            }
        }

        /** The wave writer is a device for as long as its file can be made, and makes it anew when it is reopened. */
        private void followDevice(Path wave) throws InterruptedException, IOException {
            Files.createDirectories(wave.getParent());
            finished.await();
            System.out.println("playing");
            Files.delete(wave);
            DefaultDevice.hear(
                    SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT,
                    SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT);
            while (!Files.exists(wave) || Files.size(wave) < FRAMES) {
                Thread.sleep(10);
            }
            System.out.println("moved");
        }

        @Override
        public void fill(short[] samples) {
            if (frame >= TROUBLE_AT) {
                makeTroubleOnce();
            }
            for (int i = 0; i < samples.length; i += 2) {
                frame++;
                samples[i] = (short) (frame <= FRAMES ? frame : 0);
                samples[i + 1] = (short) -samples[i];
            }
            if (frame > FRAMES + PcmSource.RATE / 10) {
                finished.countDown();
            }
        }

        private void makeTroubleOnce() {
            String kind = trouble;
            trouble = "none";
            if (kind.equals("stall")) {
                LockSupport.parkNanos(200_000_000);
            } else if (kind.equals("throw")) {
                throw new IllegalStateException("a broken mixer");
            }
        }
    }

    private List<String> play(String configuration, String... trouble) throws Exception {
        Path file = Files.writeString(folder.resolve("alsoft.conf"), configuration);
        return Child.run(Counter.class, Map.of("ALSOFT_CONF", file.toString()), folder, trouble);
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "stall", "throw"})
    void theSourceIsHeardInOrderAndInStereoEvenAfterTrouble(String trouble) throws Exception {
        Path wave = folder.resolve("heard.wav");
        assertThat(play("[general]\ndrivers=wave\nsample-type=float32\n[wave]\nfile=" + wave + "\n", trouble))
                .containsExactly("true");

        byte[] bytes = Files.readAllBytes(wave);
        int data = new String(bytes, 0, 100, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
        FloatBuffer samples = ByteBuffer.wrap(bytes)
                .position(data)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        List<Integer> heard = new ArrayList<>();
        int last = 0;
        int inStep = 0;
        while (samples.remaining() >= 2) {
            int left = Math.round(samples.get() * 32_768);
            assertThat(Math.round(samples.get() * 32_768)).isEqualTo(-left);
            inStep = left == last + 1 ? inStep + 1 : 0;
            last = left;
            if (inStep >= LONGER_THAN_A_FADE) {
                heard.add(left);
            }
        }
        assertThat(heard).isSorted().doesNotHaveDuplicates();
        assertThat(heard).anyMatch(frame -> frame < TROUBLE_AT).anyMatch(frame -> frame > TROUBLE_AT);
    }

    @Test
    void withNoDeviceNothingIsPrinted() throws Exception {
        assertThat(play("[general]\ndrivers=alsa\n[alsa]\ndevice=no-such-card\n", "none"))
                .containsExactly("false");
    }

    @Test
    void soundStartsWhenADeviceComesAndMovesWhenTheDefaultChanges() throws Exception {
        Path wave = folder.resolve("later/heard.wav");
        assertThat(play("[general]\ndrivers=wave\n[wave]\nfile=" + wave + "\n", "none", wave.toString()))
                .containsExactly("false", "playing", "moved");
    }
}
