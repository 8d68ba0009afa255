package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Suggestion;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up the names that scripts and {@code game.toml} use for bundles, abilities, parts and tunables. */
public final class Lookup {
    /** The standard domains, which can be switched even in a game that has none of their bundles. */
    private static final List<String> DOMAINS = List.of("physics", "combat", "stealth", "ui", "audio");

    private Lookup() {}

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

    /** The stored names of some abilities. */
    public static List<String> abilities(Schedule schedule, List<String> names) {
        List<String> abilities = names.stream()
                .map(name ->
                        schedule.abilities().directory().get(name, Owner.NOBODY).value())
                .toList();
        if (abilities.stream().distinct().count() < abilities.size()) {
            throw new Problem("an ability is named twice; give each one place");
        }
        return abilities;
    }

    /** Switches a domain, a bundle, an ability or a part. */
    public static Switches toggle(Schedule schedule, Switches switches, String typed, boolean on) {
        Library library = schedule.library();
        if (typed.contains(".")) {
            Switches next = switches;
            for (String id : parts(library, typed)) {
                next = next.withDisabled(id, !on);
            }
            return next;
        }
        List<String> domains = domains(library);
        Optional<String> domain = find(typed, domains);
        if (domain.isPresent()) {
            Switches next = switches.withDisabled(Switches.domain(domain.get()), !on);
            return on ? next.withDisabled(domain.get(), false).withSuspended(domain.get(), false) : next;
        }
        Contribution bundle = find(
                        typed,
                        library.bundles().stream().map(Contribution::name).toList())
                .flatMap(library::bundle)
                .orElse(null);
        Directory<String> abilities = schedule.abilities().directory();
        // An add-on's name must not change what a script meant by an ability of the game's or of Hotcart's.
        if (bundle == null
                || (bundle.rank().isAdded()
                        && abilities.meanings(typed, Owner.NOBODY).stream()
                                .anyMatch(ability -> !ability.owner().rank().isAdded()))) {
            List<String> known = Stream.of(
                            domains,
                            library.bundles().stream().map(Contribution::name).toList(),
                            abilities.names())
                    .flatMap(Collection::stream)
                    .distinct()
                    .toList();
            Owned<String> ability = abilities
                    .find(typed, Owner.NOBODY)
                    .orElseThrow(() -> new Problem("there is no bundle, ability or domain called \"" + typed + "\""
                            + Suggestion.after(typed, known)));
            return schedule.abilities().toggle(switches, ability.value(), on);
        }
        if (!on && (bundle.isContract() || bundle.label().always())) {
            throw new Problem(bundle.name() + " is " + (bundle.isContract() ? "a contract" : "always on")
                    + " and cannot be disabled; it can be swapped");
        }
        return on ? enable(library, switches, bundle) : switches.withDisabled(bundle.name(), true);
    }

    private static List<String> domains(Library library) {
        return Stream.concat(
                        DOMAINS.stream(),
                        library.bundles().stream()
                                .filter(bundle -> !bundle.isContract())
                                .map(bundle -> bundle.label().domain())
                                .filter(domain -> library.bundle(domain)
                                        .filter(bundle -> bundle.label().always())
                                        .isEmpty()))
                .toList();
    }

    /** The ids of the parts that a name means: those of the bundle itself, else those of its family. */
    private static List<String> parts(Library library, String typed) {
        List<String> called = library.all(Contribution::parts)
                .map(Part::author)
                .filter(author -> author.isCalled(typed))
                .map(Author::id)
                .distinct()
                .toList();
        if (called.isEmpty()) {
            throw new Problem("there is no part called \"" + typed + "\""
                    + Suggestion.after(
                            typed,
                            library.all(Contribution::parts)
                                    .map(part -> part.author().id())
                                    .distinct()
                                    .toList()));
        }
        return find(typed, called).map(List::of).orElse(called);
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
