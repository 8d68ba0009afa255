package dev.hotcart.menus;

import dev.hotcart.api.asset.Image;
import dev.hotcart.level.Images;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/** A game in a folder, with assets of its own, and what it draws. */
final class OwnGame {
    private final TestGame game;

    OwnGame(TestGame game) {
        this.game = game;
    }

    OwnGame asset(String path, String text) {
        game.write("game/assets/" + path, text);
        return this;
    }

    /** A square picture in which each pixel's colour is its place: {@code 0xFF00xxyy}. */
    OwnGame picture(String path, int side) {
        int[] pixels = IntStream.range(0, side * side)
                .map(i -> 0xFF000000 | (i % side) << 8 | i / side)
                .toArray();
        try {
            Files.write(game.write("game/assets/" + path, ""), Images.png(new Image(side, side, pixels)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    TestPlayer open(String settings) {
        game.write(
                "game/first.tmx", Sitting.floor().point("checkpoint", 300, 192).xml());
        game.write("game/game.toml", settings.startsWith("level") ? settings : "level = 'first.tmx'\n" + settings);
        game.open(game.folder().resolve("game"));
        game.run("set language.code en");
        return new TestPlayer(game);
    }

    List<RecordingCanvas.Mark> marks() {
        var view = game.engine().game().view();
        RecordingCanvas canvas = new RecordingCanvas(view.width(), view.height());
        game.draw(canvas, 1);
        return canvas.onScreen();
    }

    List<String> complaints() {
        return game.log().stream()
                .filter(line -> line.startsWith("WARN") || line.startsWith("ERROR"))
                .toList();
    }
}
