package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.PcmSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;

/** Plays on OpenAL Soft's loopback device, which takes sound only when the test says so. */
class SoundQueueTest {
    private static final int MILLISECOND = PcmSource.RATE / 1000;

    /** The left channel's rising samples. The source counts upwards, and OpenAL fades down into a gap. */
    private final List<Integer> heard = new ArrayList<>();

    private long device;
    private SoundQueue queue;
    private int mixed;
    private int last;

    @BeforeEach
    void open() {
        device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        queue = SoundQueue.on(
                        device,
                        ALC10.ALC_FREQUENCY,
                        PcmSource.RATE,
                        SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                        SOFTLoopback.ALC_STEREO_SOFT,
                        SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                        SOFTLoopback.ALC_FLOAT_SOFT,
                        SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT,
                        ALC10.ALC_FALSE,
                        0)
                .orElseThrow();
        queue.attach();
    }

    @AfterEach
    void close() {
        queue.close();
    }

    @Test
    void aSteadyCardPlaysEveryFrameWithNoGapAtMost32MillisecondsAfterItIsMixed() {
        for (int played = 0; played < 400 * MILLISECOND; played += 5 * MILLISECOND) {
            queue.topUp(this::count);
            assertThat(heard).hasSize(played);
            assertThat(mixed - played).isLessThanOrEqualTo(32 * MILLISECOND);
            play(5);
        }

        assertThat(heard).isEqualTo(upTo(400 * MILLISECOND));
    }

    @Test
    void aQueueThatRanDryGoesOnFromTheNextFrame() {
        for (int gap = 0; gap < 3; gap++) {
            queue.topUp(this::count);
            play(100);
        }

        assertThat(mixed).isEqualTo(3 * 32 * MILLISECOND);
        assertThat(heard).isEqualTo(upTo(mixed));
    }

    @Test
    void aQueueThatRunsDryWhileTheSourceIsBusyLosesNoFrame() {
        queue.topUp(this::count);
        play(20);

        queue.topUp(samples -> {
            play(100);
            count(samples);
        });
        queue.topUp(this::count);
        play(100);

        assertThat(mixed).isEqualTo(2 * 32 * MILLISECOND);
        assertThat(heard).isEqualTo(upTo(mixed));
    }

    private void count(short[] samples) {
        for (int i = 0; i < samples.length; i += 2) {
            samples[i] = (short) ++mixed;
        }
    }

    private void play(int millis) {
        float[] samples = new float[2 * millis * MILLISECOND];
        SOFTLoopback.alcRenderSamplesSOFT(device, samples, millis * MILLISECOND);
        for (int i = 0; i < samples.length; i += 2) {
            int left = Math.round(samples[i] * 32_768);
            if (left > last) {
                heard.add(left);
            }
            last = left;
        }
    }

    private static List<Integer> upTo(int end) {
        return IntStream.rangeClosed(1, end).boxed().toList();
    }
}
