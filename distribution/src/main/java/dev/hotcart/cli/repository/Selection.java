package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.player.repository.Candidate;
import dev.hotcart.player.repository.Location;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.bundle.Versions;
import dev.hotcart.runtime.game.LockFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** The offers that one {@code add} may take: all of them, less those that a {@link Pin} objects to. */
final class Selection {
    private final Sources sources;
    private final List<Wish> asked;
    private final Map<String, Pin> pins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Pin> moving = new ArrayList<>();
    private final Map<Candidate, Offer> allowed = new LinkedHashMap<>();
    private final Map<Offer, String> barred = new LinkedHashMap<>();

    Selection(Sources sources, List<Wish> asked) {
        this.sources = sources;
        this.asked = asked;
    }

    /**
     * Notes an add-on that the game has.
     *
     * @param wish what the user has typed for it
     * @param moves whether it is to get another version, so that its own repository must be read
     */
    void pin(LockFile.Entry entry, String symbolicName, @Nullable Wish wish, boolean moves) {
        boolean mayGoBack = wish != null && !wish.accepts(Version.parseVersion(entry.version()));
        Pin pin = new Pin(entry, symbolicName, sources.of(entry), mayGoBack);
        if (wish != null && moves) {
            // To name an add-on together with one other repository that has it is to ask for it from there.
            List<Location> offering = sources.given().stream()
                    .flatMap(sources::offersOf)
                    .filter(pin::isSameBundle)
                    .map(Offer::source)
                    .distinct()
                    .toList();
            if (offering.size() == 1 && !sources.given().contains(pin.home())) {
                pin = new Pin(entry, symbolicName, offering.get(0), mayGoBack);
            }
        }
        pins.put(entry.name(), pin);
        if (moves) {
            moving.add(pin);
        }
    }

    /** Reads the repositories. */
    void gather() {
        Set<Offer> offers = new LinkedHashSet<>(sources.offers());
        moving.forEach(pin -> offers.addAll(offersAtHome(pin)));
        for (Offer offer : offers.stream().sorted(Offer.ORDER).toList()) {
            objection(offer)
                    .ifPresentOrElse(
                            cause -> barred.put(offer, cause), () -> allowed.putIfAbsent(offer.bundle(), offer));
        }
    }

    private List<Offer> offersAtHome(Pin pin) {
        try {
            return sources.offersOf(pin.home()).toList();
        } catch (Problem problem) {
            throw new Problem(
                    problem.getMessage() + ". If the repository of " + pin.entry()
                            + " has moved, run \"hotcart add --update "
                            + pin.entry().name() + "\" with the new --repo",
                    problem);
        }
    }

    /** Another author's add-on is asked for by its symbolic name. */
    private Optional<String> objection(Offer offer) {
        return Optional.ofNullable(pins.get(offer.name()))
                .filter(pin -> pin.isSameBundle(offer)
                        || offer.symbolicName().equalsIgnoreCase(offer.name())
                        || asked.stream().noneMatch(wish -> wish.name().equals(offer.symbolicName())))
                .flatMap(pin -> pin.objection(offer));
    }

    /** By name, and then the newest first. */
    Map<Candidate, Offer> allowed() {
        return allowed;
    }

    /** The others, each with the reason. */
    Map<Offer, String> barred() {
        return barred;
    }

    /**
     * The versions that would meet a wish, the newest first.
     *
     * @param have the game's own version, which will do if nothing newer is on offer
     */
    List<Candidate> fitting(Wish wish, @Nullable Candidate have) {
        List<Offer> offers = List.copyOf(allowed.values());
        boolean offered = offers.stream().anyMatch(offer -> fits(wish, offer));
        List<Candidate> fitting = new ArrayList<>();
        if (offered || have == null) {
            barred.forEach((offer, cause) -> {
                if (!offered && fits(wish, offer)) {
                    throw new Problem(cause);
                }
            });
            wish.among(offers).forEach(offer -> fitting.add(offer.bundle()));
        }
        if (have != null) {
            fitting.add(have);
        }
        return fitting;
    }

    private static boolean fits(Wish wish, Offer offer) {
        return wish.isFor(offer) && wish.accepts(offer.bundle().version());
    }

    /** Why each add-on that was to move has not got the newest version of its name. */
    List<String> passedOver(LockFile after) {
        return moving.stream()
                .flatMap(pin -> after.find(pin.entry().name()).stream())
                .flatMap(entry -> barred.entrySet().stream()
                        .filter(each -> each.getKey().name().equalsIgnoreCase(entry.name())
                                && Versions.isOlder(
                                        Version.parseVersion(entry.version()),
                                        each.getKey().bundle().version()))
                        .limit(1))
                .map(Map.Entry::getValue)
                .toList();
    }
}
