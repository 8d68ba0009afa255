package dev.hotcart.player;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.desktop.Frame;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.script.Terminal;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Standard output, and the window if there is one. */
public final class Console implements Terminal {
    private static final Logger LOG = LoggerFactory.getLogger(Console.class);

    private final Engine engine;
    private final Path folder;
    private @Nullable Frame frame;
    private boolean quit;
    private @Nullable GameFile iconFrom;
    private int iconAtEdit;

    public Console(Engine engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
    }

    /** Makes screenshots come from this frame, and keeps its window's icon as the game's files have it. */
    public void show(Frame current) {
        frame = current;
        Game game = engine.game();
        if (!Objects.equals(iconFrom, game.latestFile())
                || iconAtEdit != game.shelf().edits()) {
            iconFrom = game.latestFile();
            iconAtEdit = game.shelf().edits();
            try {
                current.icon(game.latestFile().icon().orElse(null));
            } catch (Problem problem) {
                LOG.warn("{}", problem.getMessage());
            }
        }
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
