package dev.hotcart.cli;

import dev.hotcart.cli.dev.DevCommand;
import dev.hotcart.cli.diff.DiffCommand;
import dev.hotcart.cli.export.ExportCommand;
import dev.hotcart.cli.project.BuildCommand;
import dev.hotcart.cli.project.KindsCommand;
import dev.hotcart.cli.project.NewCommand;
import dev.hotcart.cli.repository.AddCommand;
import dev.hotcart.cli.repository.PublishCommand;
import dev.hotcart.cli.repository.RemoveCommand;
import dev.hotcart.cli.repository.SearchCommand;
import java.util.List;
import picocli.CommandLine.Command;

/** The commands of the command line. */
final class Commands {
    static final List<Class<?>> ALL = List.of(
            DemoCommand.class,
            PlayCommand.class,
            DevCommand.class,
            RunCommand.class,
            DiffCommand.class,
            CheckCommand.class,
            KindsCommand.class,
            NewCommand.class,
            BuildCommand.class,
            PublishCommand.class,
            SearchCommand.class,
            AddCommand.class,
            RemoveCommand.class,
            ExportCommand.class);

    private Commands() {}

    /** The one that the first argument names, or else all, for help and suggestions. Each costs the parser time. */
    static List<Class<?>> neededFor(String[] arguments) {
        List<Class<?>> named = ALL.stream()
                .filter(type -> arguments.length > 0
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? ALL : named;
    }
}
