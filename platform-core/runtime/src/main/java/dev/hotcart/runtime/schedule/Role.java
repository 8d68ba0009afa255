package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.registry.Part;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A place in the running order, and the part that fills it.
 *
 * @param original the part whose place it is, and by whose name others know it
 * @param actor the same part, or the one that replaces it
 * @param ability the stored name of the original's ability
 */
record Role(Part original, Part actor, @Nullable String ability) {
    /** -1 for first, 1 for last and 0 for neither. */
    int rank() {
        return actor.rank() == 0 ? original.rank() : actor.rank();
    }

    boolean runsBeforeAny() {
        return !original.runsBefore().isEmpty() || !actor.runsBefore().isEmpty();
    }

    boolean runsAfterAny() {
        return !original.runsAfter().isEmpty() || !actor.runsAfter().isEmpty();
    }

    /** Whether either has asked that this one run before the other. */
    boolean precedes(Role other, Abilities abilities) {
        return names(Part::runsBefore, other, abilities) || other.names(Part::runsAfter, this, abilities);
    }

    private boolean names(Function<Part, List<String>> targetsOf, Role other, Abilities abilities) {
        return names(original, targetsOf, other, abilities)
                || (actor != original && names(actor, targetsOf, other, abilities));
    }

    private static boolean names(Part part, Function<Part, List<String>> targetsOf, Role other, Abilities abilities) {
        for (String target : targetsOf.apply(part)) {
            if (means(part, target, other.original)
                    || means(part, target, other.actor)
                    || other.isOf(target, part, abilities)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOf(String target, Part asker, Abilities abilities) {
        return ability != null
                && Qualified.bare(target).equals(original.ability())
                && abilities
                        .directory()
                        .meanings(target, asker.author().bundle().asker())
                        .stream()
                        .anyMatch(meaning -> meaning.value().equals(ability));
    }

    /** Whether a part's target is another part, or its bundle. */
    static boolean means(Part part, String target, Part other) {
        Label theirs = other.author().bundle();
        boolean related = theirs.family().equals(part.author().bundle().family());
        return target.equals(theirs.name())
                || other.author().isCalled(target)
                || target.equals(related ? other.author().part() : theirs.family());
    }
}
