package dev.hotcart.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate levels, bundles or games, and describe them.")
final class CheckCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one JSON object, on one line, for each path.")
    private boolean json;

    @Mixin
    private JarOptions options;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A Tiled map, an asset, a jar, or a game's folder.")
    private List<Path> paths;

    @Override
    public Integer call() {
        boolean allWell = true;
        try (Checker checker = new Checker(options)) {
            for (Path path : paths) {
                Report report = checker.check(path);
                report.warnings().forEach(warning -> System.err.println("warning: " + warning));
                report.error().ifPresent(System.err::println);
                allWell &= report.error().isEmpty();
                if (json) {
                    System.out.println(report.toJson());
                } else if (report.error().isEmpty()) {
                    System.out.println(report.toText());
                }
            }
        }
        return allWell ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
