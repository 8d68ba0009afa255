package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.Flags;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests of flags and belongings, such as {@code met and not has key} or {@code gems >= 3}.
 *
 * @param alternatives it holds if all the tests of any one of these do
 */
record Condition(List<List<Term>> alternatives) {
    static final Condition ALWAYS = new Condition(List.of(List.of()));

    private static final String NAME = "[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.:-]*";
    private static final Pattern FLAG = Pattern.compile("(" + NAME + ")(?:\\s*(==?|!=|<=?|>=?)\\s*(-?\\d{1,9}))?");
    private static final Set<String> RESERVED = Set.of("and", "or", "not", "has", "true", "false");

    /** The operator of a test whose name is an ability's, and not a flag's. */
    private static final String CAN = "can";

    /** A flag that is compared with a number, or an amount or an ability that the player must have. */
    record Term(
            boolean negated,
            String name,
            String operator,
            int number,
            @Nullable Amount amount) {
        boolean holds(World world, Entity player) {
            if (amount != null) {
                return (amount.heldBy(world, player).count >= amount.count()) != negated;
            }
            if (operator.equals(CAN)) {
                return can(world, player) != negated;
            }
            int value = world.singleton(Flags.class).get(name);
            boolean result = switch (operator) {
                case "!=" -> value != number;
                case "<" -> value < number;
                case "<=" -> value <= number;
                case ">" -> value > number;
                case ">=" -> value >= number;
                default -> value == number;
            };
            return result != negated;
        }

        private boolean can(World world, Entity player) {
            try {
                return world.can(player, name);
            } catch (Problem ambiguousAndReportedByTheProofreader) {
                return false;
            }
        }
    }

    static Condition read(Data data) {
        if (!data.isPresent()) {
            return ALWAYS;
        }
        String typed = data.text();
        try {
            return parse(typed);
        } catch (Problem problem) {
            throw data.problem(problem.getMessage());
        }
    }

    static Condition parse(String typed) {
        return new Condition(Stream.of(typed.strip().split("(?i)\\s+or\\s+", -1))
                .map(all -> Stream.of(all.split("(?i)\\s+and\\s+", -1))
                        .map(Condition::term)
                        .toList())
                .toList());
    }

    static boolean isFlagName(String name) {
        return name.matches(NAME) && !RESERVED.contains(name.toLowerCase(Locale.ROOT));
    }

    private static Term term(String typed) {
        String test = typed.replaceFirst("(?i)^not\\s+", "");
        boolean negated = !test.equals(typed);
        String owned = test.replaceFirst("(?i)^has\\s+", "");
        if (!owned.equals(test)) {
            return new Term(negated, "", "", 0, Amount.parse(owned));
        }
        String ability = test.replaceFirst("(?i)^can\\s+(?=" + NAME + "$)", "");
        if (!ability.equals(test)) {
            return new Term(negated, ability, CAN, 0, null);
        }
        Matcher flag = FLAG.matcher(test);
        if (!flag.matches() || !isFlagName(flag.group(1))) {
            throw new Problem("\"" + typed + "\" is no test; write one such as met, not met, gems >= 3 or has 2 apple");
        }
        return flag.group(2) == null
                ? new Term(negated, flag.group(1), "!=", 0, null)
                : new Term(negated, flag.group(1), flag.group(2), Integer.parseInt(flag.group(3)), null);
    }

    boolean holds(World world, Entity player) {
        for (int i = 0; i < alternatives.size(); i++) {
            List<Term> terms = alternatives.get(i);
            int passed = 0;
            while (passed < terms.size() && terms.get(passed).holds(world, player)) {
                passed++;
            }
            if (passed == terms.size()) {
                return true;
            }
        }
        return false;
    }

    Stream<String> flags() {
        return terms().filter(term -> term.amount == null && !term.operator.equals(CAN))
                .map(Term::name);
    }

    /** Throws a {@link Problem} if no bundle knows one of its items or abilities. */
    void check(World world) {
        terms().flatMap(term -> Stream.ofNullable(term.amount)).forEach(amount -> amount.check(world));
        terms().filter(term -> term.operator.equals(CAN)).forEach(term -> world.grant(Entity.NONE, term.name, true));
    }

    private Stream<Term> terms() {
        return alternatives.stream().flatMap(List::stream);
    }
}
