package dev.hotcart.player.mods;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Packed;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.game.BrokenAssets;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Presets;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.schedule.Switches;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes a game run some mods and no others. Each is a swap of its own, so one that is refused costs nothing else. The outcome depends
 * on their order alone, and not on which were running before.
 */
final class Lineup {
    private static final Logger LOG = LoggerFactory.getLogger(Lineup.class);

    private final Game game;

    /** Each after those that it needs, and otherwise the winner first. */
    private final List<ModFile> sequence = new ArrayList<>();

    /** Why each mod that is not as it was wanted is not, by name. */
    private final Map<String, String> refusals = new HashMap<>();

    private Lineup(Game game) {
        this.game = game;
    }

    /**
     * Returns why any mod could not be installed or ejected, by name.
     *
     * @param wanted mods that have no flaw, the winner first
     */
    static Map<String, String> apply(Game game, List<ModFile> wanted) {
        Lineup lineup = new Lineup(game);
        Set<String> visited = new HashSet<>();
        wanted.forEach(mod -> lineup.enter(mod, wanted, visited));
        lineup.run(wanted);
        return lineup.refusals;
    }

    /** The installed mods, each after those that it needs. */
    static List<BundleJar> installed(Game game) {
        return game.lifecycle().installed().stream()
                .map(Installed::jar)
                .filter(jar -> jar.label().rank() == Rank.MOD)
                .toList();
    }

    /** Whether a message has a name as a whole word, followed by what a pattern matches. */
    static boolean mentions(String message, String name, String then) {
        return Pattern.compile("(?<![\\p{L}\\p{N}_-])" + Pattern.quote(name) + then)
                .matcher(message)
                .find();
    }

    private void enter(ModFile mod, List<ModFile> wanted, Set<String> visited) {
        if (visited.add(mod.name())) {
            wanted.stream().filter(mod::needs).forEach(need -> enter(need, wanted, visited));
            sequence.add(mod);
        }
    }

    private void run(List<ModFile> wanted) {
        Set<String> digests =
                wanted.stream().map(mod -> jarOf(mod).label().digest()).collect(Collectors.toSet());
        installed(game).stream()
                .filter(jar -> !digests.contains(jar.label().digest()) || isSuspended(game, jar))
                .forEach(this::eject);
        List<String> loading =
                new ArrayList<>(wanted.stream().map(ModFile::name).toList());
        Collections.reverse(loading);
        order(loading);
        // A mod with a broken asset takes its dependents along, and may make room for a rival.
        Map<String, String> broken = new HashMap<>();
        while (installAllBut(broken.keySet()) && findBroken(broken)) {
            sequence.forEach(mod -> refusals.remove(mod.name()));
            installed(game).stream()
                    .filter(jar -> broken.containsKey(jar.name()))
                    .forEach(this::eject);
        }
        refusals.putAll(broken);
        game.afterChange();
    }

    private static BundleJar jarOf(ModFile mod) {
        return requireNonNull(mod.jar());
    }

    private boolean isInstalled(String name) {
        return installed(game).stream().anyMatch(jar -> jar.name().equals(name));
    }

    static boolean isSuspended(Game game, BundleJar jar) {
        return game.simulation().schedule().status(jar.name()).standing() == Status.Standing.SUSPENDED;
    }

    private boolean isBeingPlayed(BundleJar jar) {
        return game.simulation().level().file() instanceof Packed file
                && file.bundle().equals(jar.name());
    }

    private void order(List<String> loading) {
        Switches next = game.lifecycle().switches().withMods(loading);
        try {
            if (!next.equals(game.lifecycle().switches())) {
                game.switchTo(
                        next,
                        Stream.concat(Stream.of("preset"), Presets.modOrder(loading).stream())
                                .toList());
            }
        } catch (Problem problem) {
            LOG.warn("The mods stay in their earlier order: {}", problem.getMessage());
        }
    }

    /** Returns whether any assets have come. */
    private boolean installAllBut(Set<String> left) {
        boolean hasNewAssets = false;
        for (ModFile mod : sequence) {
            if (!left.contains(mod.name()) && !isInstalled(mod.name())) {
                hasNewAssets |= install(mod) && !jarOf(mod).assets().files().isEmpty();
            }
        }
        return hasNewAssets;
    }

    /** A running mod that is in its way, and would have come after it at a start, gives way. */
    private boolean install(ModFile mod) {
        try {
            game.commit(game.prepare(jarOf(mod)));
            return true;
        } catch (RuntimeException e) {
            LOG.debug("{} is refused", mod.name(), e);
            String cause = e instanceof Problem problem
                    ? problem.getMessage().replaceFirst("^swap refused: ", "")
                    : e.toString();
            Optional<ModFile> rival = sequence.stream()
                    .dropWhile(other -> !other.equals(mod))
                    .filter(other -> isInstalled(other.name()) && mentions(cause, other.name(), "[ .]"))
                    .findFirst();
            if (rival.isPresent() && eject(jarOf(rival.get()))) {
                return install(mod);
            }
            refusals.put(mod.name(), cause);
            return false;
        }
    }

    /** Ejects a mod, after those that need it, and returns whether it is gone. */
    private boolean eject(BundleJar jar) {
        if (!isInstalled(jar.name())) {
            return true;
        }
        // Without its files the level could be neither crossed nor started again.
        if (isBeingPlayed(jar) && sequence.stream().noneMatch(mod -> mod.name().equals(jar.name()))) {
            refusals.put(jar.name(), "you are in one of its levels, and it goes when you start another");
            return false;
        }
        installed(game).stream()
                .filter(other -> !other.name().equals(jar.name()) && other.dependsOn(jar) && !jar.dependsOn(other))
                .forEach(this::eject);
        try {
            game.lifecycle().eject(game.lifecycle().installed(jar.name()).orElseThrow());
            game.recorder().add(Recording.Line.of("eject", jar.name()).tried());
            return true;
        } catch (Problem problem) {
            refusals.put(jar.name(), problem.getMessage());
            return false;
        }
    }

    /** A mod's broken file would otherwise fail in play, in the bundle that reads it. Returns whether there are more such mods. */
    private boolean findBroken(Map<String, String> broken) {
        int before = broken.size();
        for (String cause : BrokenAssets.of(game)) {
            installed(game).stream()
                    .filter(jar -> mentions(cause, jar.name(), ":\\S"))
                    .findFirst()
                    .ifPresent(jar -> broken.putIfAbsent(jar.name(), cause));
        }
        return broken.size() > before;
    }
}
