package dev.hotcart.player.mods;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Mod;
import dev.hotcart.api.Problem;
import dev.hotcart.player.repository.Candidate;
import dev.hotcart.player.repository.Index;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.player.repository.Resolver;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.ModNeed;
import dev.hotcart.runtime.bundle.Versions;
import dev.hotcart.runtime.game.ModPolicy;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/**
 * Decides what may be installed, and what installing it takes. It is immutable, so any thread may ask.
 *
 * @param base the game's own bundles
 * @param have the player's mods, running or not
 */
record Shopping(List<BundleJar> base, List<BundleJar> have, List<Offer> listed, ModPolicy policy) {
    /** A name belongs to the mod that the player has or else to its first repository, so nobody can take over another's mod. */
    List<Offer> allowed() {
        Map<String, Offer> firsts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        listed.forEach(offer -> firsts.putIfAbsent(offer.name(), offer));
        return listed.stream()
                .filter(offer -> offer.source()
                        .equals(requireNonNull(firsts.get(offer.name())).source()))
                .filter(offer -> offer.symbolicName()
                        .equals(owned(offer)
                                .map(BundleJar::symbolicName)
                                .orElse(requireNonNull(firsts.get(offer.name())).symbolicName())))
                .filter(offer -> policy.admits(offer.hasCode()))
                .filter(offer -> base.stream().noneMatch(jar -> jar.name().equalsIgnoreCase(offer.name())))
                .sorted(Offer.ORDER)
                .toList();
    }

    private Optional<BundleJar> owned(Offer offer) {
        return have.stream()
                .filter(jar -> jar.name().equalsIgnoreCase(offer.name()))
                .findFirst();
    }

    private Mod.State stateOf(Offer offer) {
        return owned(offer)
                .map(jar -> Versions.isOlder(
                                Version.parseVersion(jar.label().version()),
                                offer.bundle().version())
                        ? Mod.State.UPDATE
                        : Mod.State.INSTALLED)
                .orElse(Mod.State.OFFERED);
    }

    /** The newest version of each. */
    List<Mod> shown() {
        Set<String> seen = new HashSet<>();
        return allowed().stream()
                .filter(offer -> seen.add(offer.name()))
                .map(this::describe)
                .toList();
    }

    Mod describe(Offer offer) {
        List<String> needs = offer.bundle().needs().stream()
                .filter(need -> need.requirement().getNamespace().equals(ModNeed.NAMESPACE))
                .map(need -> Index.printable(need.name()))
                .toList();
        return new Mod(
                offer.name(),
                offer.title(),
                offer.author(),
                offer.bundle().version().toString(),
                offer.description(),
                needs,
                List.of(),
                offer.hasCode(),
                false,
                stateOf(offer),
                "");
    }

    /**
     * The newest version of a mod that fits, and then whatever else must be fetched. The player's other mods keep their versions if
     * they can, and none of those that run is left without what it needs.
     */
    List<Offer> plan(String name, Set<String> running) {
        Map<Candidate, Offer> fresh = new LinkedHashMap<>();
        allowed().stream()
                .filter(offer -> stateOf(offer) != Mod.State.INSTALLED)
                .forEach(offer -> fresh.put(offer.bundle(), offer));
        List<Candidate> others = have.stream()
                .filter(jar -> !jar.name().equals(name))
                .flatMap(Shopping::readable)
                .toList();
        List<Candidate> available =
                Stream.concat(others.stream(), fresh.keySet().stream()).toList();
        List<List<Candidate>> wanted = Stream.concat(
                        Stream.of(name), running.stream().sorted())
                .distinct()
                .map(each -> available.stream()
                        .filter(candidate -> candidate.name().equals(each))
                        .toList())
                .toList();
        if (wanted.get(0).isEmpty()) {
            throw new Problem("no repository has a version of " + name + " that you lack");
        }
        List<Candidate> given = Stream.concat(
                        Stream.of(Candidate.host()), base.stream().map(Candidate::of))
                .toList();
        Map<Offer, String> barred = new LinkedHashMap<>();
        listed.stream()
                .filter(offer -> !policy.admits(offer.hasCode()))
                .forEach(offer ->
                        barred.put(offer, offer.name() + " has code, and this game allows only mods that have none"));
        return new Resolver(given, available, barred)
                .resolve(wanted.stream().filter(versions -> !versions.isEmpty()).toList()).stream()
                        .flatMap(chosen -> Stream.ofNullable(fresh.get(chosen)))
                        .toList();
    }

    private static Stream<Candidate> readable(BundleJar jar) {
        try {
            return Stream.of(Candidate.of(jar));
        } catch (Problem skippedAnyway) {
            return Stream.empty();
        }
    }
}
