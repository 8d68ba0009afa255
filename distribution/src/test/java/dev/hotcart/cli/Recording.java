package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One of the demo's recordings, without its {@code level} line. Its comments divide it into parts. */
record Recording(Path level, String script) {
    /** The name is a level's, or that with a hyphen and another way through it. */
    static Recording of(String name) {
        try {
            String script = Files.readString(Launcher.DEMO.resolve("recordings/" + name + ".script"));
            return new Recording(
                    Launcher.DEMO.resolve("levels/" + name.replaceFirst("-.*", "") + ".tmx"),
                    script.replaceFirst("(?m)^level .*", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The parts before the one whose comment starts like this. */
    Recording before(String comment) {
        return new Recording(level, script.substring(0, find(comment)));
    }

    /** The part whose comment starts like this, and those after it. */
    Recording from(String comment) {
        return new Recording(level, script.substring(find(comment)));
    }

    /** The keys alone, to see what they do when something else has changed. */
    String keys() {
        return script.replaceAll("(?m)^expect .*", "");
    }

    /** Starts the level afresh, and plays. */
    void playIn(TestGame game) {
        game.level(level);
        game.run(script);
    }

    private int find(String comment) {
        assertThat(script).contains("# " + comment);
        return script.indexOf("# " + comment);
    }

    /** Opens the demo with its sound off, which takes a third of the time from a test that plays for long. */
    static void openDemo(TestGame game) {
        game.open(Launcher.DEMO);
        game.run("disable audio");
    }
}
