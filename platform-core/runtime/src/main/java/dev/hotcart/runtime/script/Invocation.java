package dev.hotcart.runtime.script;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Inspection;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.text.Literals;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One command being run.
 *
 * @param paths of the world that it runs in, for the bundle that has asked for it
 */
record Invocation(Game game, List<String> words, Terminal terminal, Paths paths) implements Call {
    /** @param asker the add-on whose own names count first */
    Invocation(Game game, List<String> words, Terminal terminal, String asker) {
        this(game, words, terminal, new Paths(game, asker));
    }

    Invocation(Game game, List<String> words, Terminal terminal) {
        this(game, words, terminal, Owner.NOBODY);
    }

    String asker() {
        return paths.asker();
    }

    Inspection inspection() {
        return new GameInspection(game, asker());
    }

    Schedule schedule() {
        return paths.simulation().schedule();
    }

    @Override
    public List<String> arguments() {
        return words.subList(1, words.size());
    }

    @Override
    public String text(int index) {
        return arguments().get(index);
    }

    @Override
    public int integer(int index) {
        long whole = Literals.whole(text(index));
        if (whole != (int) whole) {
            throw new Problem(whole + " is too large; the limit is " + Integer.MAX_VALUE);
        }
        return (int) whole;
    }

    /** An argument as a number of ticks. */
    int ticks(int index) {
        if (!Literals.isNumber(text(index)) || integer(index) < 0) {
            throw new Problem("\"" + text(index) + "\" is not a number of ticks; end " + words.get(0)
                    + " with a whole number from 0 up");
        }
        return integer(index);
    }

    @Override
    public double number(int index) {
        return Literals.number(text(index));
    }

    @Override
    public Path path(int index) {
        return Disk.resolve(terminal.folder(), text(index));
    }

    @Override
    public Entity entity(int index) {
        return paths().entity(text(index));
    }

    @Override
    public void print(String line) {
        terminal.print(line);
    }

    /** Prints columns with tabs between them. */
    void printRow(Object... columns) {
        print(Stream.of(columns).map(String::valueOf).collect(Collectors.joining("\t")));
    }
}
