package dev.hotcart.cli.repository;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts a game with another set of add-ons, and writes nothing in its folder. */
final class Trial {
    private final GameFile game;
    private final Optional<Path> ownJar;

    /** Why the game does not start, and whether that is an error in building its own code. */
    private record Failure(Problem problem, boolean inOwnCode) {}

    private Trial(GameFile game) {
        this.game = game;
        this.ownJar = GameBundle.jarOf(game).filter(GameBundle.listedJars(game)::contains);
    }

    /**
     * Refuses add-ons that keep the game from starting.
     *
     * @return what the game's own code must now be mended for, which it cannot be until the add-ons are in
     */
    static Optional<Problem> of(GameFile game, List<BundleJar> addOns) {
        Trial trial = new Trial(game);
        Failure failure = trial.start(addOns).orElse(null);
        if (failure == null) {
            return Optional.empty();
        }
        try {
            Engine.start(GameFile.sandbox(), () -> trial.jars(addOns)).close();
        } catch (Problem problem) {
            throw refusal(problem);
        }
        String cause = failure.problem().getMessage();
        if (!trial.startsAsItIs()) {
            System.err.println("warning: the game did not start before, and does not yet: " + cause);
            return Optional.empty();
        }
        if (!failure.inOwnCode()) {
            throw refusal(failure.problem());
        }
        return Optional.of(new Problem(
                "the add-ons are in, but the game does not start until its own code fits them:\n" + cause,
                failure.problem()));
    }

    private static Problem refusal(Problem cause) {
        return new Problem("nothing was added, since the game would not start: " + cause.getMessage(), cause);
    }

    private boolean startsAsItIs() {
        LockFile lock = LockFile.read(requireNonNull(game.folder()));
        return start(lock.entries().stream()
                        .flatMap(entry -> lock.jar(entry).stream())
                        .toList())
                .isEmpty();
    }

    private Optional<Failure> start(List<BundleJar> addOns) {
        List<BundleJar> newcomers = new ArrayList<>(addOns);
        try {
            ownJar.ifPresent(jar -> newcomers.add(buildAgainst(addOns)));
        } catch (Problem problem) {
            return Optional.of(new Failure(problem, true));
        }
        try (Engine engine = Engine.start(game, () -> jars(newcomers))) {
            engine.startFirstLevel();
            return Optional.empty();
        } catch (Problem problem) {
            return Optional.of(new Failure(problem, false));
        }
    }

    /** What the game lists, less its own jar, and these. */
    private List<BundleJar> jars(List<BundleJar> newcomers) {
        return game.jars(Home.shippedBundles(), jar -> !ownJar.equals(Optional.of(jar)), newcomers);
    }

    /** The compiler reads jars from files alone. */
    private BundleJar buildAgainst(List<BundleJar> addOns) {
        List<Path> copies = new ArrayList<>();
        try (Workshop workshop = new Workshop(new Project(requireNonNull(game.folder())))) {
            for (BundleJar addOn : addOns) {
                Path copy = Files.createTempFile("hotcart-add-", ".jar");
                copies.add(copy);
                Files.write(copy, addOn.bytes());
            }
            return workshop.build(Stream.of(Home.shippedBundles(), GameBundle.listedJars(game), copies)
                            .flatMap(List::stream)
                            .filter(Files::exists)
                            .toList())
                    .jar();
        } catch (IOException e) {
            throw Disk.problem(Path.of(System.getProperty("java.io.tmpdir")), "written", e);
        } finally {
            copies.forEach(copy -> copy.toFile().delete());
        }
    }
}
