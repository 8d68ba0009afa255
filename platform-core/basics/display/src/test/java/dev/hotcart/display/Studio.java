package dev.hotcart.display;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A game set up for looking at: an add-on with props and commands, and frames drawn on a {@link RecordingCanvas}. */
public final class Studio {
    public static final int WIDTH = 384;
    public static final int HEIGHT = 216;

    private static final TestBundle STAGEHAND = new TestBundle("stagehand").registering("""
            registry.system("drift", Phase.MOVE, Body.class, (world, entity, body) -> {
                body.x += body.vx;
                body.y += body.vy;
            });
            registry.kind("crate", (world, spawn) -> world.add(spawn.entity(), Body.filling(spawn.object().bounds())));
            registry.kind("puppet", (world, spawn) -> {
                world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 16));
                world.add(spawn.entity(), Sprite.of("shell", "idle"));
            });
            registry.edit("kill NAME", (world, call) -> world.emit(new Died(call.entity(0), "test")));
            registry.edit("shake PIXELS TICKS", (world, call) -> world.emit(new Shake(call.number(0), call.integer(1))));
            registry.edit("burst EFFECT X Y", (world, call) -> world.emit(new Burst(call.text(0), call.number(1), call.number(2))));
            registry.command("still PAUSED", (view, call) -> view.pause(call.text(0).equals("true")));
            registry.command("duration SHEET TAG", (view, call) ->
                    call.print("" + view.world().service(Sheets.class).duration(call.text(0), call.text(1))));
            registry.command("terrain WIDTH HEIGHT", (view, call) -> {
                Sensor sensor = new Sensor();
                for (int y = 0; y < call.integer(1); y++) {
                    StringBuilder row = new StringBuilder();
                    for (int x = 0; x < call.integer(0); x++) {
                        view.world().service(Terrain.class).sense(view.world(), sensor.at(x, y, Direction.DOWN));
                        row.append(sensor.distance < 0 ? '#' : '.');
                    }
                    call.print(row.toString());
                }
            });
            """);

    /** The add-on's jar, built once for all tests. */
    private static byte[] stagehand;

    private final TestGame game;

    public Studio(TestGame game) {
        this.game = game;
    }

    /** The colour of a pixel of any image that {@link #writeImage} made. */
    public static int colourAt(int x, int y) {
        return 0xFF000000 | x << 8 | y;
    }

    /** Starts a level, with the folder's {@code assets} and the add-on, under which bodies drift through anything. */
    public void open(TestLevel level) {
        game.write("game.toml", "");
        game.open(game.folder());
        if (stagehand == null) {
            stagehand = new FileAsset(game.build(STAGEHAND)).bytes();
        }
        Path jar = game.folder().resolve("stagehand.jar");
        Disk.write(jar, stagehand);
        game.swap(jar);
        game.level(level);
    }

    public RecordingCanvas draw() {
        return draw(1);
    }

    public RecordingCanvas draw(double blend) {
        RecordingCanvas canvas = new RecordingCanvas(WIDTH, HEIGHT);
        game.draw(canvas, blend);
        return canvas;
    }

    /** Replaces the display bundle with a fresh copy of itself. */
    public void swapDisplay() {
        game.swap(game.jar("display"));
    }

    /** Writes an image in which each pixel's colour tells where it is. */
    public void writeImage(String name, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, colourAt(i % width, i / width));
        }
        try {
            Path file = game.folder().resolve(name);
            Files.createDirectories(file.getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
