package dev.hotcart.desktop;

import dev.hotcart.api.asset.Image;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;

/** Gives a window its icon. A small one is also offered enlarged, so that the system does not blur its pixels. */
final class WindowIcon {
    private static final int LONGEST_SIDE = 256;

    private WindowIcon() {}

    static void set(long window, @Nullable Image icon) {
        if (icon == null) {
            GLFW.glfwSetWindowIcon(window, null);
            return;
        }
        int longest = Math.max(icon.width(), icon.height());
        List<Integer> sides = new ArrayList<>(List.of(Math.min(longest, LONGEST_SIDE)));
        for (int side = 2 * longest; side <= LONGEST_SIDE; side *= 2) {
            sides.add(side);
        }
        List<ByteBuffer> pixels = sides.stream().map(side -> square(icon, side)).toList();
        try (GLFWImage.Buffer images = GLFWImage.malloc(sides.size())) {
            for (int i = 0; i < sides.size(); i++) {
                images.get(i).set(sides.get(i), sides.get(i), pixels.get(i));
            }
            GLFW.glfwSetWindowIcon(window, images);
        } finally {
            Reference.reachabilityFence(pixels);
        }
    }

    /** The icon in the middle of a clear square, as red, green, blue and alpha. */
    private static ByteBuffer square(Image icon, int side) {
        int longest = Math.max(icon.width(), icon.height());
        ByteBuffer bytes =
                BufferUtils.createByteBuffer(side * side * Integer.BYTES).order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < side * side; i++) {
            int x = i % side * longest / side - (longest - icon.width()) / 2;
            int y = i / side * longest / side - (longest - icon.height()) / 2;
            boolean inside = x >= 0 && y >= 0 && x < icon.width() && y < icon.height();
            bytes.putInt(inside ? Integer.rotateLeft(icon.pixel(x, y), Byte.SIZE) : 0);
        }
        return bytes.flip();
    }
}
