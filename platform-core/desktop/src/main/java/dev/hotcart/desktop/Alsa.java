package dev.hotcart.desktop;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The error handler of Linux's sound library, which otherwise writes a page to standard error at each look for a card. */
final class Alsa implements CallbackI {
    private static final Logger LOG = LoggerFactory.getLogger(Alsa.class);

    /** The place of the message among the arguments of {@code snd_lib_error_handler_t}. */
    private static final int MESSAGE = 4;

    private static boolean installed;

    /** A file, a line, a function, an error number and a message. The values for the message are not read. */
    private final FFICIF signature = APIUtil.apiCreateCIF(
            LibFFI.FFI_DEFAULT_ABI,
            LibFFI.ffi_type_void,
            LibFFI.ffi_type_pointer,
            LibFFI.ffi_type_sint32,
            LibFFI.ffi_type_pointer,
            LibFFI.ffi_type_sint32,
            LibFFI.ffi_type_pointer);

    private Alsa() {}

    /** Sends the library's complaints to the debug log from now on. */
    static synchronized void logErrors() {
        if (installed || Platform.get() != Platform.LINUX) {
            return;
        }
        installed = true;
        // Never closed, or the handler would be forgotten before OpenAL loads the library.
        long library = DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY);
        long setHandler = library == 0 ? 0 : DynamicLinkLoader.dlsym(library, "snd_lib_error_set_handler");
        if (setHandler != 0) {
            JNI.invokePI(new Alsa().address(), setHandler);
        }
    }

    @Override
    public FFICIF getCallInterface() {
        return signature;
    }

    @Override
    public void callback(long result, long arguments) {
        long message = MemoryUtil.memGetAddress(arguments + (long) MESSAGE * Pointer.POINTER_SIZE);
        LOG.debug("ALSA reports: {}", MemoryUtil.memUTF8Safe(MemoryUtil.memGetAddress(message)));
    }
}
