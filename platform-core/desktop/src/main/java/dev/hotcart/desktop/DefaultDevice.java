package dev.hotcart.desktop;

import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTSystemEvents;

/** Counts the times that the system has chosen another device to play sound. OpenAL has one listener for the process. */
final class DefaultDevice {
    private static final AtomicInteger CHANGES = new AtomicInteger();
    private static boolean watched;

    private DefaultDevice() {}

    static synchronized void watch() {
        if (!watched && ALC10.alcIsExtensionPresent(0, "ALC_SOFT_system_events")) {
            watched = true;
            SOFTSystemEvents.alcEventCallbackSOFT((event, type, device, length, message, user) -> hear(event, type), 0);
            SOFTSystemEvents.alcEventControlSOFT(
                    new int[] {SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    /** The system calls this on a thread of its own, where OpenAL must not be used. */
    static void hear(int event, int deviceType) {
        if (event == SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT
                && deviceType == SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT) {
            CHANGES.incrementAndGet();
        }
    }

    static int changes() {
        return CHANGES.get();
    }
}
