package dev.hotcart.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.function.Consumer;

/** The lines of a script, read as they are needed. A failure gets the file and the line put in front. */
public final class Script {
    private final String name;
    private final Path folder;
    private final Iterator<String> lines;
    private int number;

    private Script(String name, Path folder, Iterator<String> lines) {
        this.name = name;
        this.folder = folder;
        this.lines = lines;
    }

    public static Script of(Path file) {
        return new Script(
                file.toString(),
                Disk.folderOf(file),
                Disk.text(new FileAsset(file)).lines().iterator());
    }

    /** The script that a command line names, where {@code -} is standard input. */
    public static Script named(Path file) {
        return file.toString().equals("-") ? ofStandardInput() : of(file);
    }

    public static Script ofStandardInput() {
        return new Script(
                "<stdin>",
                Path.of("").toAbsolutePath(),
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .iterator());
    }

    /** The folder that its paths are relative to. */
    public Path folder() {
        return folder;
    }

    public boolean hasNext() {
        return lines.hasNext();
    }

    /** Runs to the end, or until a command quits. */
    public void runAll(Engine engine, Console console) {
        while (hasNext() && !console.hasQuit()) {
            runNext(line -> engine.run(line, console));
        }
    }

    public void runNext(Consumer<String> command) {
        number++;
        try {
            command.accept(lines.next());
        } catch (Problem problem) {
            throw problem.at(name + ":" + number);
        }
    }
}
