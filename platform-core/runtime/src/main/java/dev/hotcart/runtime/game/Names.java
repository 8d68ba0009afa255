package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Suggestion;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up the names that scripts and {@code game.toml} use for bundles, abilities and tunables. */
public final class Names {
    /** The standard domains, which can be switched even in a game that has none of their bundles. */
    private static final List<String> DOMAINS = List.of("physics", "combat", "stealth", "ui", "audio");

    private Names() {}

    /** The known name that was meant, in any letter case. */
    public static String known(String sort, String name, Collection<String> known) {
        return find(name, known)
                .orElseThrow(() -> new Problem(
                        "there is no " + sort + " called \"" + name + "\"" + Suggestion.after(name, known)));
    }

    private static Optional<String> find(String name, Collection<String> known) {
        return known.contains(name)
                ? Optional.of(name)
                : known.stream().filter(name::equalsIgnoreCase).findFirst();
    }

    public static Contribution bundle(Library library, String name) {
        return library.bundle(known(
                        "bundle",
                        name,
                        library.bundles().stream().map(Contribution::name).toList()))
                .orElseThrow();
    }

    public static Tunable tunable(Library library, String name) {
        return library.tunable(name)
                .orElseThrow(() -> new Problem("there is no tunable called \"" + name + "\""
                        + Suggestion.after(name, library.tunables().keySet())));
    }

    public static List<String> abilities(Library library, List<String> names) {
        List<String> all = library.all(Contribution::abilities).toList();
        List<String> abilities =
                names.stream().map(name -> known("ability", name, all)).toList();
        if (abilities.stream().distinct().count() < abilities.size()) {
            throw new Problem("an ability is named twice; give each one place");
        }
        return abilities;
    }

    /** Switches a domain, a bundle or an ability, looked for in that order. */
    public static Switches toggle(Library library, Switches switches, String typed, boolean on) {
        List<String> domains = Stream.concat(
                        DOMAINS.stream(),
                        library.bundles().stream()
                                .filter(bundle -> !bundle.isContract())
                                .map(bundle -> bundle.label().domain())
                                .filter(domain -> library.bundle(domain)
                                        .filter(bundle -> bundle.label().always())
                                        .isEmpty()))
                .toList();
        List<String> bundles =
                library.bundles().stream().map(Contribution::name).toList();
        String name = known(
                "bundle, ability or domain",
                typed,
                Stream.of(domains, bundles, library.all(Contribution::abilities).toList())
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
        if (domains.contains(name)) {
            Switches next = switches.withDisabled(Switches.domain(name), !on);
            return on ? next.withDisabled(name, false).withSuspended(name, false) : next;
        }
        Contribution bundle = library.bundle(name).orElse(null);
        if (bundle == null) {
            return switches.withDisabled(name, !on);
        }
        if (!on && (bundle.isContract() || bundle.label().always())) {
            throw new Problem(name + " is " + (bundle.isContract() ? "a contract" : "always on")
                    + " and cannot be disabled; it can be swapped");
        }
        return on ? enable(library, switches, bundle) : switches.withDisabled(name, true);
    }

    /** Enabling one bundle of a domain that is off leaves the rest of the domain off. */
    private static Switches enable(Library library, Switches switches, Contribution bundle) {
        String domain = bundle.label().domain();
        Switches next = switches;
        if (switches.disabled().contains(Switches.domain(domain)) && !bundle.isContract()) {
            next = next.withDisabled(Switches.domain(domain), false);
            for (Contribution other : library.bundles()) {
                if (other.label().domain().equals(domain) && !other.isRivalOf(bundle) && !other.isContract()) {
                    next = next.withDisabled(other.name(), true);
                }
            }
        }
        return next.withDisabled(bundle.name(), false).withSuspended(bundle.name(), false);
    }
}
