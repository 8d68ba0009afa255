package dev.hotcart.benchmarks;

import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.util.List;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A game that a benchmark steps. */
@State(Scope.Benchmark)
public class Running implements AutoCloseable {
    private final TestGame game;
    private final Engine engine;
    private final Terminal terminal;

    Running(TestGame game) {
        this.game = game;
        this.engine = game.engine();
        this.terminal = Terminal.of(game.folder(), line -> {});
    }

    /** A game of one bundle, after some commands. */
    Running(TestBundle bundle, String... commands) {
        this(TestGame.of());
        game.swap(bundle);
        game.run(commands);
    }

    final void step() {
        engine.step(List.of(), terminal);
    }

    /** Refuses a result that was got with some of the work missing. */
    @TearDown
    @Override
    public void close() {
        List<String> faults =
                game.log().stream().filter(line -> line.startsWith("ERROR")).toList();
        game.close();
        if (!faults.isEmpty()) {
            throw new IllegalStateException(faults.toString());
        }
    }
}
