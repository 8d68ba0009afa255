package dev.hotcart.runtime.script;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where a command was given, and where its results go. */
public interface Terminal {
    /** The folder that paths are relative to. */
    Path folder();

    void print(String line);

    /** Draws the game as it is now. */
    default Image screenshot() {
        throw new Problem("screenshot needs a window; run the script with --window");
    }

    /** Ends the script, or the game. */
    default void quit() {
        throw new Problem("there is nothing to quit here");
    }

    static Terminal of(Path folder, Consumer<String> output) {
        return new Terminal() {
            @Override
            public Path folder() {
                return folder;
            }

            @Override
            public void print(String line) {
                output.accept(line);
            }
        };
    }
}
