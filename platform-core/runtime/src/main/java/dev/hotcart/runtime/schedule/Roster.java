package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.registry.Contribution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which bundles run. */
final class Roster {
    private final Library library;
    private final Switches switches;
    private final Map<String, String> providers = new HashMap<>();
    private final Map<String, Status> statuses = new TreeMap<>();

    private Roster(Library library, Switches switches) {
        this.library = library;
        this.switches = switches;
    }

    static Map<String, Status> of(Library library, Switches switches) {
        Roster roster = new Roster(library, switches);
        library.slots().forEach(roster::choose);
        library.bundles().forEach(bundle -> roster.statuses.put(bundle.name(), Status.of(roster.standing(bundle))));
        boolean changed = true;
        while (changed) {
            changed = roster.stopOneThatLacks();
        }
        return roster.statuses;
    }

    /** The chosen provider if it is installed, else the slot's default, else the first by name. */
    private void choose(String slot, List<String> installed) {
        Stream<String> defaults = library.bundles().stream()
                .flatMap(bundle -> Stream.ofNullable(bundle.declaredSlots().get(slot)));
        Stream.of(Stream.ofNullable(switches.providers().get(slot)), defaults, installed.stream())
                .flatMap(names -> names)
                .filter(installed::contains)
                .findFirst()
                .ifPresent(provider -> providers.put(slot, provider));
    }

    private Status.Standing standing(Contribution bundle) {
        Set<String> disabled = switches.disabled();
        if (switches.suspended().contains(bundle.name())) {
            return Status.Standing.SUSPENDED;
        }
        boolean switchable = !bundle.isContract() && !bundle.label().always();
        if (switchable
                && (disabled.contains(bundle.name())
                        || disabled.contains(Switches.domain(bundle.label().domain())))) {
            return Status.Standing.DISABLED;
        }
        boolean chosen = bundle.filledSlot()
                .map(slot -> bundle.name().equals(providers.get(slot)))
                .orElse(true);
        return chosen ? Status.Standing.ACTIVE : Status.Standing.STANDBY;
    }

    private boolean stopOneThatLacks() {
        for (Contribution bundle : library.bundles()) {
            Optional<String> lack = runs(bundle) ? lack(bundle) : Optional.empty();
            if (lack.isPresent()) {
                statuses.put(bundle.name(), new Status(Status.Standing.WAITING, lack.get()));
                return true;
            }
        }
        return false;
    }

    private Optional<String> lack(Contribution bundle) {
        Stream<Optional<String>> services = bundle.requiredServices().stream()
                .map(type -> lack(
                        "the service " + type.getSimpleName(),
                        other -> other.services().containsKey(type)));
        Stream<Optional<String>> names = bundle.requiredNames().stream()
                .map(name -> lack(
                        name,
                        other -> other.name().equals(name) || other.filledSlot().equals(Optional.of(name))));
        return Stream.concat(services, names).flatMap(Optional::stream).findFirst();
    }

    private Optional<String> lack(String what, Predicate<Contribution> offers) {
        List<Contribution> offering = library.bundles().stream().filter(offers).toList();
        if (offering.stream().anyMatch(this::runs)) {
            return Optional.empty();
        }
        if (offering.isEmpty()) {
            return Optional.of(what + ", which no installed bundle provides; install one that does");
        }
        String present = offering.stream()
                .map(other -> other.name() + " is " + statuses.get(other.name()))
                .collect(Collectors.joining(" and "));
        return Optional.of(what + ", but " + present + "; get " + (offering.size() == 1 ? "it" : "one") + " running");
    }

    private boolean runs(Contribution bundle) {
        return requireNonNull(statuses.get(bundle.name())).isActive();
    }
}
