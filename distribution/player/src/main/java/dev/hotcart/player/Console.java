package dev.hotcart.player;

import dev.hotcart.api.asset.Image;
import dev.hotcart.desktop.Frame;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.script.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Standard output, and the window if there is one. */
public final class Console implements Terminal {
    private final Engine engine;
    private final Path folder;
    private @Nullable Frame frame;
    private boolean quit;

    public Console(Engine engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
    }

    /** Makes screenshots come from this frame. */
    public void show(Frame current) {
        frame = current;
    }

    public boolean hasQuit() {
        return quit;
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public void print(String line) {
        System.out.println(line);
    }

    @Override
    public Image screenshot() {
        return frame == null ? Terminal.super.screenshot() : frame.capture(canvas -> engine.draw(canvas, 1));
    }

    @Override
    public void quit() {
        quit = true;
    }
}
