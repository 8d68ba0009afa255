package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.registry.Part;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Decides which parts of one phase, chain or event run: those that are switched on, or what replaces them. */
final class Casting {
    private final Abilities abilities;
    private final Consumer<String> warnings;
    private final List<Part> on;

    /** @param parts of the running bundles */
    Casting(List<Part> parts, Switches switches, Abilities abilities, Consumer<String> warnings) {
        this.abilities = abilities;
        this.warnings = warnings;
        this.on = parts.stream().filter(part -> isOn(part, switches)).toList();
    }

    /** The parts of an ability that is off stay, since it may be granted, but they replace nothing. */
    private boolean isOn(Part part, Switches switches) {
        String ability = abilities.keyOf(part);
        return (switches.disabled().isEmpty()
                        || !switches.disabled().contains(part.author().id()))
                && (ability == null
                        || part.replaced() == null
                        || abilities.standing(ability).common());
    }

    List<Role> roles() {
        List<Part> understudies =
                on.stream().filter(part -> part.replaced() != null).toList();
        return on.stream()
                .filter(part -> part.replaced() == null)
                .map(part -> new Role(
                        part, understudies.isEmpty() ? part : actor(part, understudies), abilities.keyOf(part)))
                .toList();
    }

    /** What replaces a part may be replaced in its turn. Each replaces only one, so there is no circle on the way from an original. */
    private Part actor(Part part, List<Part> understudies) {
        List<Part> bidders = understudies.stream()
                .filter(other -> part.author().isCalled(requireNonNull(other.replaced())))
                .toList();
        List<Part> rest =
                understudies.stream().filter(other -> !bidders.contains(other)).toList();
        return new Contest<>(bidders, bidder -> bidder.author().bundle())
                .winner(tied -> warnings.accept(tied + " each replace "
                        + part.author().id() + ", so it stays as it is; choose by disabling all but one of "
                        + bidders.stream().map(bidder -> bidder.author().id()).collect(Collectors.joining(", "))))
                .map(winner -> actor(winner, rest))
                .orElse(part);
    }
}
