package dev.hotcart.desktop;

import dev.hotcart.api.host.PcmSource;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTReopenDevice;

/** A short queue of buffers on an OpenAL Soft device. After {@link #open}, one thread makes all the calls. */
final class SoundQueue implements AutoCloseable {
    /** Six buffers of 256 frames hold 32 ms. */
    private static final int BUFFERS = 6;

    private static final int FRAMES = 256;

    /** How often a second the device should take sound. It holds three such helpings itself: 15 ms. */
    private static final int DEVICE_UPDATES = 200;

    private static final long RECONNECT_NANOS = 1_000_000_000;

    private static final int[] ATTRIBUTES = {
        ALC10.ALC_FREQUENCY,
        PcmSource.RATE,
        ALC10.ALC_REFRESH,
        DEVICE_UPDATES,
        SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT,
        ALC10.ALC_FALSE,
        0
    };

    private final long device;
    private final long context;
    private final ALCCapabilities capabilities;
    private final short[] samples = new short[FRAMES * 2];
    private final int[] idle = new int[BUFFERS];
    private int idleCount;
    private int voice;
    private int defaultChanges = DefaultDevice.changes();
    private long lastReconnect = System.nanoTime();

    private SoundQueue(long device, long context) {
        this.device = device;
        this.context = context;
        capabilities = ALC.createCapabilities(device);
    }

    static Optional<SoundQueue> open() {
        Alsa.logErrors();
        DefaultDevice.watch();
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        return device == 0 ? Optional.empty() : on(device, ATTRIBUTES);
    }

    /** Takes over an open device, and closes it if it refuses these context attributes. */
    static Optional<SoundQueue> on(long device, int... attributes) {
        long context = ALC10.alcCreateContext(device, attributes);
        if (context == 0) {
            ALC10.alcCloseDevice(device);
            return Optional.empty();
        }
        return Optional.of(new SoundQueue(device, context));
    }

    /** Gives the device to the calling thread. */
    void attach() {
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
        AL10.alGenBuffers(idle);
        idleCount = BUFFERS;
        voice = AL10.alGenSources();
        // The sound is already mixed: keep OpenAL from placing it on virtual loudspeakers.
        AL10.alSourcei(voice, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, AL10.AL_TRUE);
    }

    /**
     * Refills the buffers that have been played, and starts again if the queue ran dry. A buffer queued in the instant
     * that it runs dry is dropped: OpenAL counts it as played, and has no call that checks and queues in one step.
     */
    void topUp(PcmSource source) {
        if (ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) == ALC10.ALC_FALSE) {
            reconnect();
            return;
        }
        if (defaultChanges != DefaultDevice.changes()) {
            reconnect();
        }
        reclaim();
        for (int wanted = idleCount; wanted > 0; wanted--) {
            source.fill(samples);
            // The queue may have run dry while the source was busy.
            reclaim();
            int buffer = idle[--idleCount];
            AL10.alBufferData(buffer, AL10.AL_FORMAT_STEREO16, samples, PcmSource.RATE);
            AL10.alSourceQueueBuffers(voice, buffer);
        }
        if (idleCount == 0 && state() == AL10.AL_INITIAL) {
            AL10.alSourcePlay(voice);
        }
    }

    /** Takes back played buffers. A voice that has stopped is rewound, or it would count new ones as played too. */
    private void reclaim() {
        boolean stopped = state() == AL10.AL_STOPPED;
        for (int played = AL10.alGetSourcei(voice, AL10.AL_BUFFERS_PROCESSED); played > 0; played--) {
            idle[idleCount++] = AL10.alSourceUnqueueBuffers(voice);
        }
        if (stopped) {
            AL10.alSourceRewind(voice);
        }
    }

    private int state() {
        return AL10.alGetSourcei(voice, AL10.AL_SOURCE_STATE);
    }

    /** Moves to the new default device after the old one is unplugged or passed over. A failure is tried again. */
    private void reconnect() {
        if (System.nanoTime() - lastReconnect > RECONNECT_NANOS) {
            lastReconnect = System.nanoTime();
            int changes = DefaultDevice.changes();
            if (SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, ATTRIBUTES)) {
                defaultChanges = changes;
            }
        }
    }

    @Override
    public void close() {
        AL10.alSourceStop(voice);
        reclaim();
        AL10.alDeleteSources(voice);
        AL10.alDeleteBuffers(Arrays.copyOf(idle, idleCount));
        AL.setCurrentThread(null);
        EXTThreadLocalContext.alcSetThreadContext(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
