package dev.hotcart.cli.dev;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.player.Console;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.Engine;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads script commands from standard input. One that fails is reported, and the game goes on. */
final class Prompt implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Prompt.class);

    private final Engine engine;
    private final GameThread gameThread;
    private @Nullable Console console;
    private volatile boolean ended;
    private volatile boolean failed;

    Prompt(Engine engine, GameThread gameThread) {
        this.engine = engine;
        this.gameThread = gameThread;
    }

    /** Call it on the game thread, before any work is served. */
    void answerOn(Console current) {
        console = current;
    }

    /** Whether commands have come and have ended. Input that was empty all along means only that nobody is typing. */
    boolean hasEnded() {
        return ended;
    }

    /** Whether a command has failed that nobody typed, since it came from a file or a pipe. */
    @SuppressWarnings(
            "SystemConsoleNull") // The JDK's own console, which is asked for here, is null without a terminal.
    boolean hasScriptFailed() {
        System.setProperty("jdk.console", "java.base");
        return failed && System.console() == null;
    }

    @Override
    public void run() {
        Script typed = Script.ofStandardInput();
        boolean any = false;
        try {
            while (typed.hasNext()) {
                any = true;
                obey(typed);
            }
        } catch (UncheckedIOException e) {
            LOG.debug("Standard input cannot be read, as under nohup", e);
        }
        ended = any;
    }

    private void obey(Script typed) {
        try {
            typed.runNext(line -> gameThread.run(() -> engine.run(line, requireNonNull(console))));
        } catch (Problem problem) {
            failed = true;
            System.err.println(problem.getMessage());
        } catch (RuntimeException e) {
            failed = true;
            LOG.error("Hotcart itself has failed: {}", e.toString(), e);
        }
    }
}
