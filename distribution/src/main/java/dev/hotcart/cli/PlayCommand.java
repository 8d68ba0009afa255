package dev.hotcart.cli;

import dev.hotcart.cli.play.Playtest;
import dev.hotcart.cli.play.Tour;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.player.Home;
import dev.hotcart.player.mods.PlayersMods;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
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
        Playtest.play(
                file, () -> start(file, engine -> PlayersMods.open(engine, Home.mods(file), List.of())), engine -> {
                    engine.greet();
                    return Tour.NONE;
                });
    }

    /** Starts a game for a person to watch, without their mods. */
    public static Engine start(GameFile file) {
        return start(file, Engine::openFirstLevel);
    }

    private static Engine start(GameFile file, Consumer<Engine> opening) {
        Engine engine = GameBundle.start(file);
        try {
            engine.useProfile(Home.profile(file));
            opening.accept(engine);
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }
}
