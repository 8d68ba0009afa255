package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Asks the X server what the window shows, which owes nothing to OpenGL or to the code under test. */
final class Screenshot {
    private static final long XLIB = DynamicLinkLoader.dlopen("libX11.so.6", DynamicLinkLoader.RTLD_LAZY);
    private static final long ALL_PLANES = -1;
    private static final long WHOLE_PIXELS = 2;

    /** Where an {@code XImage} keeps the address of its pixels, in bytes. */
    private static final int DATA = 16;

    private Screenshot() {}

    /** Call it inside a frame. */
    static Image take(int width, int height) {
        long display = GLFWNativeX11.glfwGetX11Display();
        long window = GLFWNativeX11.glfwGetX11Window(GLFW.glfwGetCurrentContext());
        long image = call("XGetImage", display, window, 0, 0, width, height, ALL_PLANES, WHOLE_PIXELS);
        assertThat(image).isNotZero();
        int[] pixels = new int[width * height];
        MemoryUtil.memIntBuffer(MemoryUtil.memGetAddress(image + DATA), pixels.length)
                .get(pixels);
        JNI.invokePI(image, DynamicLinkLoader.dlsym(XLIB, "XDestroyImage"));
        Arrays.setAll(pixels, i -> pixels[i] | Art.BLACK);
        return new Image(width, height, pixels);
    }

    private static long call(String function, long... words) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer types = stack.mallocPointer(words.length);
            PointerBuffer values = stack.mallocPointer(words.length);
            for (int i = 0; i < words.length; i++) {
                types.put(i, LibFFI.ffi_type_pointer);
                values.put(i, stack.pointers(words[i]).address());
            }
            FFICIF signature = FFICIF.malloc(stack);
            LibFFI.ffi_prep_cif(signature, LibFFI.FFI_DEFAULT_ABI, LibFFI.ffi_type_pointer, types);
            ByteBuffer result = stack.malloc(Long.BYTES, Long.BYTES);
            LibFFI.ffi_call(signature, DynamicLinkLoader.dlsym(XLIB, function), result, values);
            return PointerBuffer.get(result, 0);
        }
    }
}
