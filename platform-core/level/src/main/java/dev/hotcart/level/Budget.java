package dev.hotcart.level;

import dev.hotcart.api.Problem;
import java.util.function.Function;

/** Running totals against the limits that hold for a whole level. */
final class Budget {
    private final long[] spent = new long[Limit.values().length];

    @SuppressWarnings("EnumOrdinal") // The index never leaves this class.
    void spend(Limit limit, long amount, Function<String, Problem> refusal) {
        spent[limit.ordinal()] += amount;
        limit.check(spent[limit.ordinal()], refusal);
    }
}
