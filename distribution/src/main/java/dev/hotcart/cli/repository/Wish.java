package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.text.Suggestion;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.framework.Version;

/**
 * An add-on as a person asks for it: {@code wind}, or {@code wind@1.2} for the newest 1.2.x.
 *
 * @param version the leading parts of a version, or an empty string
 */
record Wish(String name, String version) {
    static Wish of(String typed) {
        String[] parts = typed.strip().split("@", 2);
        return new Wish(parts[0], parts.length == 1 ? "" : parts[1].replaceFirst("^(\\d+\\.\\d+\\.\\d+)-", "$1."));
    }

    boolean isFor(String shortName, String symbolicName) {
        return shortName.equalsIgnoreCase(name) || symbolicName.equals(name);
    }

    boolean isFor(Offer offer) {
        return isFor(offer.name(), offer.symbolicName());
    }

    /** The offers that would do, in their order. */
    List<Offer> among(List<Offer> offers) {
        List<Offer> exact = offers.stream()
                .filter(offer -> offer.symbolicName().equals(name))
                .toList();
        List<Offer> named =
                exact.isEmpty() ? offers.stream().filter(this::isFor).toList() : exact;
        if (named.isEmpty()) {
            throw new Problem("no repository offers \"" + name + "\""
                    + Suggestion.after(
                            name, offers.stream().map(Offer::name).distinct().toList()));
        }
        List<Offer> fitting = named.stream()
                .filter(offer -> accepts(offer.bundle().version()))
                .toList();
        if (fitting.isEmpty()) {
            throw new Problem(name + " has no version " + version + "; choose among "
                    + named.stream()
                            .map(offer -> offer.bundle().version().toString())
                            .distinct()
                            .collect(Collectors.joining(", ")));
        }
        List<String> authors =
                named.stream().map(Offer::symbolicName).distinct().toList();
        if (authors.size() > 1) {
            throw new Problem("several add-ons are called " + name + "; add one by its symbolic name: "
                    + named.stream()
                            .map(offer -> offer.symbolicName() + " in " + offer.source())
                            .distinct()
                            .collect(Collectors.joining(", ")));
        }
        return fitting;
    }

    /** All three numbers name that release, and none of its snapshots. */
    boolean accepts(Version candidate) {
        if (version.matches("\\d+\\.\\d+\\..+")) {
            return candidate.toString().equalsIgnoreCase(version);
        }
        return version.isEmpty() || (candidate + ".").startsWith(version + ".");
    }
}
