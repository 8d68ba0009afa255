package dev.hotcart.actors;

import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A game with only the family basics, whose player stands where a script puts them. */
abstract class Stage {
    static final int GROUND = 320;

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void open() {
        game.write("game.toml", "");
        game.open(game.folder());
    }

    static TestLevel yard() {
        return new TestLevel(80, 30).solid(0, GROUND, 1280, 64).point("player", 100, GROUND);
    }

    /** Saves an actor's file, as an editor does under {@code hotcart dev}. */
    void save(String name, String text) {
        game.write("assets/actors/" + name + ".toml", text);
        new Reloads(game.engine().game(), List.of()).assets();
    }

    /** Starts the yard with the actor {@code imp} in it. */
    void play(double x, String file) {
        save("imp", file);
        game.level(yard().point("imp", x, GROUND));
    }

    String stateAfter(String... lines) {
        game.run(lines);
        return game.text("imp.behaviour.state");
    }
}
