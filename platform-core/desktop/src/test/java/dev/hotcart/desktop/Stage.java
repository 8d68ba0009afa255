package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Canvas;
import java.io.IOException;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;

/** A real window on a thread of its own, which a test steers from outside. */
final class Stage implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;

    final Heard heard = new Heard();
    private final Queue<Consumer<Frame>> jobs = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> closed;
    private volatile Consumer<Frame> scene = frame -> {};

    Stage(int width, int height) {
        this(new Window.Settings("Hotcart test", width, height, false, true));
    }

    Stage(Window.Settings settings) {
        needsDisplay();
        closed = CompletableFuture.runAsync(
                () -> Window.open(settings, heard, this::frame), loop -> new Thread(loop, "window").start());
        ask(frame -> true);
    }

    static void needsDisplay() {
        needs(Window.isAvailable(), "a display");
    }

    /** Skips the test without something, unless {@code hotcart.requireWindow} says that it must run. */
    static void needs(boolean present, String what) {
        if (Boolean.getBoolean("hotcart.requireWindow")) {
            assertThat(present).as("hotcart.requireWindow needs " + what).isTrue();
        }
        assumeTrue(present, "needs " + what);
    }

    private void needsX11() {
        needs(ask(frame -> GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11), "X11");
    }

    private void frame(Frame frame) {
        scene.accept(frame);
        Consumer<Frame> job = jobs.poll();
        if (job != null) {
            job.accept(frame);
        }
    }

    void show(Consumer<Frame> everyFrame) {
        scene = everyFrame;
    }

    /** Asks in a frame of its own, and waits for the answer. */
    <T> T ask(Function<Frame, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        jobs.add(frame -> answer.completeAsync(() -> question.apply(frame), Runnable::run));
        CompletableFuture.anyOf(answer, closed)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        assertThat(answer).as("an answer before the window closed").isDone();
        return answer.join();
    }

    void tell(Consumer<Frame> order) {
        ask(frame -> {
            order.accept(frame);
            return true;
        });
    }

    /** Lets frames pass until something holds. */
    void until(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!ask(frame -> condition.getAsBoolean())) {
            assertThat(System.nanoTime() < deadline)
                    .as("%s, having heard %s", what, heard.events)
                    .isTrue();
        }
    }

    Image capture(Consumer<Canvas> drawing) {
        return ask(frame -> frame.capture(drawing));
    }

    /** What the window itself shows, once it has had that size for a few frames. */
    Image displayed(int width, int height) {
        needsX11();
        until("a window of " + width + " x " + height, () -> Arrays.equals(size(), new int[] {width, height}));
        tell(frame -> {});
        tell(frame -> {});
        return ask(frame -> Screenshot.take(width, height));
    }

    /** The window's width and height. Call it inside a frame. */
    static int[] size() {
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetFramebufferSize(GLFW.glfwGetCurrentContext(), width, height);
        return new int[] {width[0], height[0]};
    }

    /** Runs xdotool, with {@code WINDOW} standing for this window. */
    void xdotool(String arguments) throws InterruptedException {
        needsX11();
        long window = ask(frame -> GLFWNativeX11.glfwGetX11Window(GLFW.glfwGetCurrentContext()));
        String[] command = ("xdotool " + arguments.replace("WINDOW", Long.toString(window))).split(" ");
        try {
            assertThat(new ProcessBuilder(command).start().waitFor())
                    .as("xdotool " + arguments)
                    .isZero();
        } catch (IOException e) {
            needs(false, "xdotool");
        }
    }

    @Override
    public void close() {
        jobs.add(Frame::close);
        closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }
}
