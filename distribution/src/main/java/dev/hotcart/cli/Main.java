package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.dev.DevCommand;
import dev.hotcart.cli.export.ExportCommand;
import dev.hotcart.cli.project.BuildCommand;
import dev.hotcart.cli.project.NewCommand;
import dev.hotcart.cli.repository.AddCommand;
import dev.hotcart.cli.repository.PublishCommand;
import dev.hotcart.cli.repository.RemoveCommand;
import dev.hotcart.cli.repository.SearchCommand;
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
        versionProvider = Main.Version.class,
        subcommands = {
            DemoCommand.class,
            PlayCommand.class,
            DevCommand.class,
            RunCommand.class,
            CheckCommand.class,
            KindsCommand.class,
            NewCommand.class,
            BuildCommand.class,
            PublishCommand.class,
            SearchCommand.class,
            AddCommand.class,
            RemoveCommand.class,
            ExportCommand.class
        })
public final class Main {
    @Option(
            names = "--verbose",
            description = "Show stack traces and the libraries' own logs.",
            scope = ScopeType.INHERIT)
    private boolean verbose;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new Main().run(arguments));
    }

    private int run(String[] arguments) {
        return new CommandLine(this)
                .setExpandAtFiles(false)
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
