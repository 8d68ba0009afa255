package dev.hotcart.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Pen;
import dev.hotcart.desktop.Inputs;
import dev.hotcart.desktop.Window;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The CPU time of a frame that submits 10,000 moving sprites, sorted by y or not. Each side runs in a JVM of its own,
 * with Mesa's rasteriser switched off.
 */
public final class Sprites {
    private static final int COUNT = 10_000;
    private static final int FRAMES = 1_500;
    private static final int RUN = 150;
    private static final String SORTED = "sprites";
    private static final int WIDTH = 384;
    private static final int HEIGHT = 216;
    private static final int SIZE = 16;

    private final Mover[] movers = new Mover[COUNT];
    private final List<Double> frameMillis = new ArrayList<>();
    private final boolean sorted;
    private long lastNanos;

    private static final class Mover {
        float x;
        float y;
        float speed;
    }

    private Sprites(boolean sorted) {
        this.sorted = sorted;
        Random random = new Random(1);
        for (int i = 0; i < COUNT; i++) {
            movers[i] = new Mover();
            movers[i].x = random.nextFloat(WIDTH - SIZE);
            movers[i].y = random.nextFloat(HEIGHT - SIZE);
            movers[i].speed = random.nextFloat();
        }
    }

    static List<Row> measure(Effort effort) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (String row : List.of(SORTED, "sprites-unsorted")) {
            List<Double> ours = new ArrayList<>();
            List<Double> peers = new ArrayList<>();
            for (int round = 0; round < effort.times(2); round++) {
                ours.addAll(launch("ours", row));
                peers.addAll(launch("peers", row));
            }
            rows.addAll(Row.compare(row, ours, peers, "ms/frame"));
        }
        return rows;
    }

    private static List<Double> launch(String side, String row) throws IOException {
        ProcessBuilder java = Checkout.java(List.of(), Sprites.class, side, row);
        java.environment().put("GALLIUM_NOOP", "1");
        return java.start().inputReader(UTF_8).lines().map(Double::valueOf).toList();
    }

    /** Prints the median of each run of frames in the second half. */
    public static void main(String[] arguments) {
        Sprites sprites = new Sprites(arguments[1].equals(SORTED));
        if (arguments[0].equals("ours")) {
            sprites.drawWithHotcart();
        } else {
            sprites.drawWithLibGdx();
        }
        for (int from = FRAMES / 2; from < FRAMES; from += RUN) {
            System.out.println(Row.median(sprites.frameMillis.subList(from, from + RUN)));
        }
    }

    /** Times the frame that has just ended, moves the sprites, and returns whether to go on. */
    private boolean nextFrame() {
        long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        frameMillis.add((now - lastNanos) / 1e6);
        lastNanos = now;
        for (Mover mover : movers) {
            mover.x = wrap(mover.x + 0.4f, WIDTH - SIZE);
            mover.y = wrap(mover.y + mover.speed, HEIGHT - SIZE);
        }
        return frameMillis.size() < FRAMES;
    }

    private static float wrap(float position, int limit) {
        return position > limit ? position - limit : position;
    }

    private void drawWithHotcart() {
        Region picture = new Region(new Image(64, 64, new int[64 * 64]), 0, 0, SIZE, SIZE);
        Window.open(new Window.Settings("sprites", WIDTH, HEIGHT, false, false), new NoInputs(), frame -> {
            if (!nextFrame()) {
                frame.close();
            }
            Pen pen = frame.canvas().world(0);
            for (Mover mover : movers) {
                (sorted ? pen.depth(mover.y) : pen).sprite(picture, mover.x, mover.y);
            }
        });
    }

    private void drawWithLibGdx() {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(3 * WIDTH, 3 * HEIGHT);
        configuration.useVsync(false);
        configuration.setForegroundFPS(0);
        configuration.setIdleFPS(Integer.MAX_VALUE);
        configuration.disableAudio(true);
        new Lwjgl3Application(new LibGdx(), configuration);
    }

    private final class LibGdx extends ApplicationAdapter {
        /** The most sprites that one of its batches can hold. */
        private static final int BATCH = 8191;

        private @Nullable SpriteBatch batch;
        private @Nullable TextureRegion picture;

        @Override
        public void create() {
            batch = new SpriteBatch(BATCH);
            picture = new TextureRegion(new Texture(64, 64, Pixmap.Format.RGBA8888), 0, 0, SIZE, SIZE);
        }

        @Override
        public void render() {
            if (!nextFrame()) {
                Gdx.app.exit();
            }
            SpriteBatch sprites = requireNonNull(batch);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            // Sorted in place, so that each frame starts nearly in order.
            if (sorted) {
                Arrays.sort(movers, (a, b) -> Float.compare(a.y, b.y));
            }
            sprites.begin();
            for (Mover mover : movers) {
                sprites.draw(picture, mover.x, mover.y);
            }
            sprites.end();
        }
    }

    private static final class NoInputs implements Inputs {
        @Override
        public void button(Button button, boolean down) {}

        @Override
        public void axis(Axis axis, double value) {}

        @Override
        public void typed(int codePoint) {}

        @Override
        public void mouse(int x, int y) {}

        @Override
        public void wheel(double turns) {}
    }
}
