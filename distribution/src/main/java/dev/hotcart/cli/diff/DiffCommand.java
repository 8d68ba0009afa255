package dev.hotcart.cli.diff;

import dev.hotcart.api.Problem;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.past.Difference;
import dev.hotcart.runtime.past.Divergence;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.text.Literals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        description = "Compare two saves, or play one recording under two sets of bundles and say where they part.",
        footer = "The status is 0 if they are the same, 1 if they differ, and 2 if they cannot be compared.")
public final class DiffCommand implements Callable<Integer> {
    private static final int SAME = 0;
    private static final int DIFFERENT = 1;
    private static final int TROUBLE = 2;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "The game that plays the recording. The default is the sandbox.")
    private @Nullable Path game;

    @Option(names = "--base", paramLabel = "JAR", description = "Add this bundle to both runs.")
    private List<Path> base = new ArrayList<>();

    @Option(
            names = "--with",
            paramLabel = "JAR",
            description = "Add this bundle to the second run, in place of its namesake.")
    private List<Path> with = new ArrayList<>();

    @Option(
            names = "--without",
            paramLabel = "NAME",
            description = "Switch this bundle, ability or part off in the second run.")
    private List<String> without = new ArrayList<>();

    @Option(names = "--against", paramLabel = "GAME", description = "Play the second run in this other game.")
    private @Nullable Path against;

    @Parameters(paramLabel = "FILE", arity = "1..2", description = "Two saves, or one recording.")
    private List<Path> files;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        boolean hasSecondRun = !with.isEmpty() || !without.isEmpty() || against != null;
        if (files.size() == 1 && !hasSecondRun) {
            throw new ParameterException(
                    spec.commandLine(), "Name two saves, or a recording and --with, --without or --against");
        }
        if (files.size() == 2 && (hasSecondRun || !base.isEmpty())) {
            throw new ParameterException(
                    spec.commandLine(), "Saves are compared as they are; bundles are chosen only for one recording");
        }
        try {
            return files.size() == 2 ? compareSaves() : compareRuns();
        } catch (Problem problem) {
            System.err.println(problem.getMessage());
            return TROUBLE;
        }
    }

    private int compareSaves() {
        SaveFile left = SaveFile.read(files.get(0));
        SaveFile right = SaveFile.read(files.get(1));
        boolean sameLevel = left.level().equals(right.level());
        if (!sameLevel) {
            printRow("level", left.level(), right.level());
        }
        List<Difference> differences = Difference.between(left.world(), right.world());
        differences.forEach(each -> printRow(each.path(), each.left(), each.right()));
        return sameLevel && differences.isEmpty() ? SAME : DIFFERENT;
    }

    private int compareRuns() {
        GameFile first = game == null ? GameFile.sandbox() : GameFile.read(game);
        GameFile second = against == null ? first : GameFile.read(against);
        try (Run left = new Run(first, base, List.of(), List.of());
                Run right = new Run(second, base, with, without)) {
            Optional<Divergence> found = new Race(left, right).play(Script.named(files.get(0)));
            found.ifPresentOrElse(
                    DiffCommand::print, () -> System.err.println("They play the same, up to tick " + right.tick()));
            return found.isPresent() ? DIFFERENT : SAME;
        }
    }

    private static void print(Divergence divergence) {
        for (Difference each : divergence.differences()) {
            printRow(divergence.tick(), divergence.part().orElse("start"), each.path(), each.left(), each.right());
        }
    }

    private static void printRow(Object... cells) {
        System.out.println(
                Stream.of(cells).map(Objects::toString).map(Literals::cell).collect(Collectors.joining("\t")));
    }
}
