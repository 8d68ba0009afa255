package dev.hotcart.cli;

import dev.hotcart.cli.play.Playtest;
import dev.hotcart.cli.play.Tour;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Open a game in a window.")
public final class PlayCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game's folder. The default is the demo game.")
    private @Nullable Path game;

    @Override
    public void run() {
        GameFile file = GameFile.read(game == null ? Home.demo() : game);
        if (file.firstLevel().isEmpty()) {
            throw file.data().problem("it names no level to play; add a line such as level = \"levels/first.tmx\"");
        }
        Playtest.play(file, () -> start(file), engine -> {
            engine.greet();
            return Tour.NONE;
        });
    }

    /** Starts a game for a person to play. */
    public static Engine start(GameFile file) {
        Engine engine = GameBundle.start(file);
        try {
            engine.useProfile(Home.profile(file));
            engine.openFirstLevel();
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }
}
