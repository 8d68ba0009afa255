package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.opengl.GL11;

/** Drives a real window with real events and looks at what it displays. */
class WindowTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;
    private static final Window.Settings SETTINGS = new Window.Settings("Hotcart test", WIDTH, HEIGHT, false, false);
    private static final Image NOISE = new Image(
            WIDTH,
            HEIGHT,
            new Random(1).ints(WIDTH * HEIGHT).map(rgb -> rgb | Art.BLACK).toArray());

    private static Stage showingNoise() {
        Stage stage = new Stage(WIDTH, HEIGHT);
        stage.show(frame -> frame.canvas().screen(0).sprite(NOISE.whole(), 0, 0));
        return stage;
    }

    private static void assertDisplaysNoise(Stage stage, int width, int height, int scale) {
        int[] expected = new int[width * height];
        Arrays.setAll(expected, i -> {
            int x = Math.floorDiv(i % width - (width - WIDTH * scale) / 2, scale);
            int y = Math.floorDiv(i / width - (height - HEIGHT * scale) / 2, scale);
            return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? NOISE.pixel(x, y) : Art.BLACK;
        });
        assertThat(Arrays.mismatch(stage.displayed(width, height).pixels(), expected))
                .as("the first wrong pixel")
                .isEqualTo(-1);
    }

    @Test
    void aToolDocksThePictureAndDrawsBesideItInTheWindowsOwnPixels() throws Exception {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            Image window = stage.capture(canvas -> {
                canvas.background(0x0000FF);
                Canvas tools = canvas.window();
                canvas.dock(0, 0, tools.width() / 2, tools.height());
                tools.screen(0)
                        .tint(0xFFFF0000)
                        .clip(tools.width() - 9, 0, 9, 9)
                        .rectangle(0, 0, tools.width(), tools.height());
            });

            int right = window.width() - 5;
            assertThat(window.width()).isGreaterThan(WIDTH);
            assertThat(window.pixel(window.width() / 4, window.height() / 2) & 0xFFFFFF)
                    .isEqualTo(0x0000FF);
            assertThat(window.pixel(right, 2) & 0xFFFFFF).isEqualTo(0xFF0000);
            assertThat(window.pixel(right, window.height() / 2) & 0xFFFFFF).isZero();
            assertThat(window.pixel(right, window.height() - 5) & 0xFFFFFF).isZero();
        }
    }

    @Test
    void thePictureIsEnlargedByAWholeNumberAndCentredAfterEveryResize() throws InterruptedException {
        try (Stage stage = showingNoise()) {
            int scale = stage.ask(frame -> Stage.size())[0] / WIDTH;
            assertThat(scale).isGreaterThan(1);
            assertDisplaysNoise(stage, WIDTH * scale, HEIGHT * scale, scale);
            stage.xdotool("windowsize WINDOW 701 333");
            assertDisplaysNoise(stage, 701, 333, 3);
            stage.xdotool("windowsize WINDOW 319 400");
            assertDisplaysNoise(stage, 319, 400, 1);
        }
    }

    @Test
    void fullScreenFillsTheMonitorKeepsTexturesAndGoesBack() {
        try (Stage stage = showingNoise()) {
            int[] before = stage.ask(frame -> Stage.size());
            Monitor monitor = stage.ask(frame -> Monitor.all().get(0));
            stage.tell(frame -> frame.fullScreen(true));
            assertThat(stage.ask(Frame::isFullScreen)).isTrue();
            int scale = Math.min(monitor.width() / WIDTH, monitor.height() / HEIGHT);
            assertDisplaysNoise(stage, monitor.width(), monitor.height(), scale);
            stage.tell(frame -> frame.fullScreen(false));
            assertThat(stage.ask(Frame::isFullScreen)).isFalse();
            assertDisplaysNoise(stage, before[0], before[1], before[0] / WIDTH);
        }
    }

    @Test
    void aWindowCanStartInFullScreen() {
        try (Stage stage = new Stage(new Window.Settings("Hotcart test", WIDTH, HEIGHT, true, true))) {
            assertThat(stage.ask(Frame::isFullScreen)).isTrue();
        }
    }

    @Test
    void aCaptureInEveryFrameDoesNotDisturbWhatIsDisplayed() {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            stage.show(frame -> {
                frame.canvas().screen(0).sprite(NOISE.whole(), 0, 0);
                frame.capture(canvas -> canvas.screen(1).clip(0, 0, 9, 9).rectangle(0, 0, WIDTH, HEIGHT));
            });
            int[] size = stage.ask(frame -> Stage.size());
            assertDisplaysNoise(stage, size[0], size[1], size[0] / WIDTH);
        }
    }

    @Test
    void realKeysArriveInOrderWithTheirText() throws InterruptedException {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            stage.xdotool(
                    "windowfocus --sync WINDOW keydown Right keydown Shift_L key z keyup Shift_L key 7 keyup Right");
            stage.until("the last release", () -> stage.heard.events.contains("-RIGHT"));
            assertThat(stage.heard.events)
                    .containsExactly(
                            "+RIGHT", "+LEFT_SHIFT", "+Z", "-Z", "-LEFT_SHIFT", "+DIGIT_7", "-DIGIT_7", "-RIGHT");
            assertThat(stage.heard.text).hasToString("Z7");
            assertThat(stage.heard.labels).containsEntry(Button.Z, "z").doesNotContainKey(Button.SPACE);

            stage.heard.events.clear();
            stage.xdotool("keydown Alt_L key Return keyup Alt_L");
            stage.until("Alt's release", () -> stage.heard.events.contains("-LEFT_ALT"));
            assertThat(stage.heard.events).containsExactly("+LEFT_ALT", "+F11", "-F11", "-LEFT_ALT");
        }
    }

    @Test
    void aHeldKeyRepeatsItsTextButNotItsPress() throws InterruptedException {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            stage.xdotool("windowfocus --sync WINDOW keydown space");
            try {
                stage.until("a repeat", () -> stage.heard.text.length() > 2);
                assertThat(stage.heard.events).containsExactly("+SPACE");
            } finally {
                stage.xdotool("keyup space");
            }
        }
    }

    @Test
    void losingTheFocusReleasesKeysAndFramesGoOn() throws InterruptedException {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            stage.xdotool("windowfocus --sync WINDOW keydown Left");
            try {
                stage.until("the press", () -> stage.heard.events.contains("+LEFT"));
                long other = stage.ask(frame -> GLFWNativeX11.glfwGetX11Window(openAnotherWindow()));
                stage.xdotool("windowfocus --sync " + other);
                stage.until("the release", () -> stage.heard.events.contains("-LEFT"));
                assertThat(stage.heard.events).containsExactly("+LEFT", "-LEFT");
            } finally {
                stage.xdotool("keyup Left");
            }
        }
    }

    private static long openAnotherWindow() {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
        return GLFW.glfwCreateWindow(40, 40, "Another", 0, 0);
    }

    @Test
    void theMouseIsReportedInPicturePixels() throws InterruptedException {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            stage.xdotool("windowsize --sync WINDOW 500 300 mousemove --window WINDOW 42 75 click 3 click 4");
            stage.until("the mouse", () -> stage.heard.mouse.equals(List.of(10, 20)) && stage.heard.events.size() > 2);
            assertThat(stage.heard.events).containsExactly("+MOUSE_RIGHT", "-MOUSE_RIGHT", "wheel 1.0");
            stage.xdotool("mousemove --window WINDOW 9 14");
            stage.until("the mouse on the border", () -> stage.heard.mouse.equals(List.of(-1, -1)));
        }
    }

    @Test
    void whatTheShowThrowsIsThrownFromOpenAndAnotherWindowCanFollow() {
        Stage.needsDisplay();
        Error failure = new StackOverflowError();
        assertThatThrownBy(() -> Window.open(SETTINGS, new Heard(), frame -> {
                    throw failure;
                }))
                .isSameAs(failure);
        List<Thread> threads = new ArrayList<>();
        Window.open(SETTINGS, new Heard(), frame -> {
            threads.add(Thread.currentThread());
            frame.close();
        });
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aTextureIsFreedWhenItsImageGoesUnusedAndComesBackOnDemand() {
        try (Stage stage = new Stage(SETTINGS)) {
            Region speck = Art.image("G").whole();
            int texture = textureOf(stage, speck);
            stage.until("the texture is freed", () -> !GL11.glIsTexture(texture));
            assertThat(stage.capture(canvas -> canvas.screen(0).sprite(speck, 0, 0))
                            .pixel(0, 0))
                    .isEqualTo(Art.GREEN);
        }
    }

    @Test
    void aTextureDoesNotKeepItsImageAliveAndGoesWithIt() {
        try (Stage stage = new Stage(WIDTH, HEIGHT)) {
            int texture = textureOf(stage, Art.image("G").whole());
            for (int frames = 0; frames < 50 && stage.ask(frame -> GL11.glIsTexture(texture)); frames++) {
                System.gc();
            }
            boolean kept = stage.ask(frame -> GL11.glIsTexture(texture));
            assertThat(kept).isFalse();
        }
    }

    private static int textureOf(Stage stage, Region picture) {
        return stage.ask(frame -> {
            frame.capture(canvas -> canvas.screen(0).sprite(picture, 0, 0));
            int texture = GL11.glGetInteger(GL11.GL_TEXTURE_BINDING_2D);
            assertThat(GL11.glIsTexture(texture)).isTrue();
            return texture;
        });
    }

    @Test
    void aPictureTooLargeForTheCardIsRefused() {
        Stage.needsDisplay();
        Window.Settings huge = new Window.Settings("Hotcart test", 100_000, 90, false, false);
        assertThatThrownBy(() -> Window.open(huge, new Heard(), Frame::close))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("100000 x 90 pixels is too large");
    }
}
