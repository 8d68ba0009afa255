package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.log.Logging;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Parses the command line, and turns whatever goes wrong into a sentence and a status. */
@Command(
        name = "hotcart",
        description = "A 2D game platform whose gameplay is swapped while the game runs.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {
    @Option(
            names = "--verbose",
            description = "Show stack traces and the libraries' own logs.",
            scope = ScopeType.INHERIT)
    private boolean verbose;

    private Main() {}

    public static void main(String[] arguments) {
        Main main = new Main();
        // Starting the parser takes a fifth of the time to a game's first frame, and a lone word needs none.
        System.exit(
                switch (arguments.length == 1 ? arguments[0] : "") {
                    case "demo" -> main.run(new DemoCommand());
                    case "play" -> main.run(new PlayCommand());
                    default -> main.run(arguments);
                });
    }

    private int run(Runnable command) {
        try {
            command.run();
            return CommandLine.ExitCode.OK;
        } catch (RuntimeException e) {
            return fail(e);
        }
    }

    private int run(String[] arguments) {
        CommandLine line = new CommandLine(this);
        Commands.neededFor(arguments).forEach(line::addSubcommand);
        return line.setExpandAtFiles(false)
                .setExecutionStrategy(parsed -> {
                    if (verbose) {
                        Logging.verbose(true);
                    }
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((thrown, command, parsed) -> fail(thrown))
                .execute(arguments);
    }

    private int fail(Exception thrown) {
        if (thrown instanceof Problem) {
            System.err.println(thrown.getMessage());
        } else {
            System.err.println("Hotcart itself has failed: " + thrown
                    + (verbose ? "" : "; run it again with --verbose, and report that"));
        }
        if (verbose) {
            thrown.printStackTrace(System.err);
        }
        return CommandLine.ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "hotcart "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
