package dev.hotcart.player.repository;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.Need;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one version of each add-on so that every need is met. It tries candidates in the order of preference, and
 * goes back on a choice that leads to a conflict.
 */
public final class Resolver {
    private static final int MOST_TRIES = 20_000;

    private final List<Candidate> given;
    private final List<Candidate> available;
    private final Map<Offer, String> barred;
    private final Map<String, Candidate> chosen = new LinkedHashMap<>();
    private @Nullable String firstConflict;
    private int tries;

    /**
     * @param given what the game has apart from add-ons; an add-on replaces its namesake
     * @param available the add-ons to choose from, the preferred versions first
     * @param barred what is on offer but must not be chosen, each with the reason
     */
    public Resolver(List<Candidate> given, List<Candidate> available, Map<Offer, String> barred) {
        this.given = given;
        this.available = available;
        this.barred = barred;
    }

    /** Chooses one candidate out of each list, and whatever those need. */
    public Collection<Candidate> resolve(List<List<Candidate>> wanted) {
        if (!choose(wanted)) {
            throw new Problem(requireNonNull(firstConflict));
        }
        return chosen.values();
    }

    /** The other chosen add-ons that a bundle is wired to. */
    public List<String> needsOf(Candidate bundle) {
        return chosen.values().stream()
                .filter(other -> !other.name().equals(bundle.name())
                        && bundle.needs().stream().anyMatch(other::meets))
                .map(Candidate::name)
                .sorted()
                .toList();
    }

    private boolean choose(List<List<Candidate>> wanted) {
        if (!wanted.isEmpty()) {
            return tryEach(wanted.get(0), wanted.subList(1, wanted.size()));
        }
        List<Candidate> present = present();
        for (Candidate bundle : present) {
            for (Need need : bundle.needs()) {
                if (present.stream().noneMatch(other -> other.meets(need)) && isOurs(bundle, need)) {
                    return supply(bundle, need, present);
                }
            }
        }
        return true;
    }

    /** A need of the game's own code that was unmet already may be waiting for the next add-on. */
    private boolean isOurs(Candidate bundle, Need need) {
        return chosen.containsKey(bundle.name())
                || Stream.concat(given.stream(), available.stream()).anyMatch(other -> other.meets(need));
    }

    private boolean supply(Candidate bundle, Need need, List<Candidate> present) {
        List<Candidate> providers = available.stream()
                .filter(other -> !chosen.containsKey(other.name()) && other.meets(need))
                .toList();
        if (providers.isEmpty() && firstConflict == null) {
            firstConflict = bundle + " needs " + need + ", but " + obstacle(bundle, need, present);
        }
        return tryEach(providers, List.of());
    }

    private boolean tryEach(List<Candidate> candidates, List<List<Candidate>> rest) {
        for (Candidate candidate : candidates) {
            if (++tries > MOST_TRIES) {
                throw new Problem("no versions that fit together were found in " + MOST_TRIES
                        + " tries; the first conflict is that " + firstConflict);
            }
            chosen.put(candidate.name(), candidate);
            if (choose(rest)) {
                return true;
            }
            chosen.remove(candidate.name());
        }
        return false;
    }

    private List<Candidate> present() {
        return Stream.concat(chosen.values().stream(), given.stream().filter(own -> !chosen.containsKey(own.name())))
                .toList();
    }

    private String obstacle(Candidate bundle, Need need, List<Candidate> present) {
        if (available.stream().noneMatch(other -> other.meets(need))) {
            for (Map.Entry<Offer, String> offer : barred.entrySet()) {
                if (offer.getKey().bundle().meets(need)) {
                    return offer.getValue();
                }
            }
        }
        String otherVersion = "choose another version with \"hotcart add " + bundle.name() + "@VERSION\"";
        Candidate rival = present.stream()
                .filter(other -> other.namesakes(need).findAny().isPresent())
                .findFirst()
                .orElse(null);
        if (rival == null) {
            String offers = available.stream()
                    .flatMap(other -> other.namesakes(need))
                    .map(Need::versionOf)
                    .distinct()
                    .collect(Collectors.joining(", "));
            return (offers.isEmpty() ? "no repository offers it" : "the repositories offer only " + offers)
                    + "; name a repository that has it with another --repo, or " + otherVersion;
        }
        String provides = rival + " provides version "
                + Need.versionOf(rival.namesakes(need).findFirst().orElseThrow());
        if (!chosen.containsKey(rival.name())) {
            return provides + "; use a Hotcart that has a version in that range, or " + otherVersion;
        }
        List<Candidate> fitting = available.stream()
                .filter(other -> other.name().equals(rival.name()) && other.meets(need))
                .toList();
        for (Candidate user : present) {
            if (!user.name().equals(bundle.name())
                    && needsOf(user).contains(rival.name())
                    && fitting.stream().noneMatch(other -> standsIn(other, rival, user))) {
                return provides + ", which " + user + " needs; update or remove " + user.name() + ", or "
                        + otherVersion;
            }
        }
        String change = fitting.stream()
                .findFirst()
                .map(other -> "take " + other + " with \"hotcart add " + other.name() + "@" + other.version() + " "
                        + bundle.name() + "\", or ")
                .orElse("");
        return available.stream()
                .filter(other -> other.name().equals(bundle.name()) && accepts(other, rival))
                .findFirst()
                .map(other -> provides + "; " + change + "take " + other + " with \"hotcart add " + rival.name() + "@"
                        + rival.version() + " " + other.name() + "@" + other.version() + "\"")
                .orElse(provides + ", which no version of " + bundle.name() + " on offer accepts; " + change
                        + "do without " + bundle.name());
    }

    /** Whether one version gives a user all that it has from another. */
    private static boolean standsIn(Candidate version, Candidate present, Candidate user) {
        return user.needs().stream().filter(present::meets).allMatch(version::meets);
    }

    private static boolean accepts(Candidate user, Candidate provider) {
        return user.needs().stream()
                .allMatch(need -> provider.meets(need)
                        || provider.namesakes(need).findAny().isEmpty());
    }
}
