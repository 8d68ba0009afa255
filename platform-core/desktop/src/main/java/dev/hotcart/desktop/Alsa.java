package dev.hotcart.desktop;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Linux's sound library, which OpenAL loads when it looks for a device. */
final class Alsa {
    private Alsa() {}

    /** Stops it from writing a page of complaints to standard error on a machine with no sound card. */
    static void hush() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        // Never closed, or the handler would be forgotten before OpenAL loads the library.
        long library = DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY);
        if (library == 0) {
            return;
        }
        long setHandler = DynamicLinkLoader.dlsym(library, "snd_lib_error_set_handler");
        // The handler must be native code that does nothing. This function only returns a constant.
        long ignore = DynamicLinkLoader.dlsym(library, "snd_asoundlib_version");
        if (setHandler != 0 && ignore != 0) {
            JNI.invokePI(ignore, setHandler);
        }
    }
}
