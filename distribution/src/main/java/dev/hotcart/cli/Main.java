package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.log.Logging;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
        Runnable plain = plain(List.of(arguments));
        System.exit(plain == null ? main.run(arguments) : main.run(plain));
    }

    /** Starting the parser takes a fifth of a game's start, and the commonest lines need none. */
    private static @Nullable Runnable plain(List<String> words) {
        String form = words.stream()
                .skip(1)
                .map(word -> word.matches("-.+") ? " " + word : " PATH")
                .collect(Collectors.joining());
        try {
            return switch (words.isEmpty() ? "" : words.get(0) + form) {
                case "demo" -> new DemoCommand();
                case "play" -> new PlayCommand();
                case "run PATH" -> new RunCommand(null, Path.of(words.get(1)));
                case "run --game PATH PATH" -> new RunCommand(Path.of(words.get(2)), Path.of(words.get(3)));
                default -> null;
            };
        } catch (InvalidPathException forTheParserToExplain) {
            return null;
        }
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
