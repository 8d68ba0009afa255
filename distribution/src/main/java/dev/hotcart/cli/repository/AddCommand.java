package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Add add-ons to a game, with what they need. With no name, fetch what game.lock pins.")
public final class AddCommand implements Runnable {
    @Mixin
    private Sources sources;

    @Option(names = "--update", description = "Move the named add-ons, or else all, to their newest versions.")
    private boolean update;

    @Parameters(paramLabel = "NAME[@VERSION]", description = "As in wind, or wind@1.2 for the newest 1.2.x.")
    private List<String> names = new ArrayList<>();

    @Override
    public void run() {
        GameFile game = sources.game();
        Addition addition =
                new Addition(game, sources, names.stream().map(Wish::of).toList(), update);
        LockFile after = addition.resolve();
        Optional<Problem> toMend =
                addition.changesCode(after) ? Trial.of(game, addition.jars(after)) : Optional.empty();
        addition.commit(after);
        if (after.entries().isEmpty()) {
            System.out.println("The game has no add-ons.");
            return;
        }
        System.out.println(LockFile.NAME + " pins "
                + after.entries().stream().map(Object::toString).collect(Collectors.joining(", ")) + ".");
        System.out.println("Add-ons run with your rights, with no sandbox: add only those whose authors you trust.");
        if (toMend.isPresent()) {
            throw toMend.get();
        }
    }
}
