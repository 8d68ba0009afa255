package dev.hotcart.runtime.script;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.past.Reading;
import dev.hotcart.runtime.text.Literals;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code PATH OP VALUE}. */
record Comparison(String path, String operator, String typed) {
    private static final List<String> OPERATORS = List.of("==", "!=", "<", "<=", ">", ">=");

    /** The one that a command's first three arguments make. */
    static Comparison of(Invocation call) {
        if (!OPERATORS.contains(call.text(1))) {
            throw new Problem(
                    "\"" + call.text(1) + "\" is not a comparison; use one of " + String.join(" ", OPERATORS));
        }
        return new Comparison(call.text(0), call.text(1), call.text(2));
    }

    /** A path that leads nowhere equals {@code none}, and compares with nothing else. */
    boolean holds(Reading reading) {
        if (typed.equals("none") && isEquality()) {
            return reading.text().equals(typed) == operator.equals("==");
        }
        return reading.present() && holds(reading.value(), reading.text());
    }

    /** @param shown the value as {@code get} prints it */
    boolean holds(@Nullable Object actual, String shown) {
        if (actual instanceof Number number) {
            return compare(number);
        }
        if (!isEquality()) {
            throw new Problem(path + " is " + shown + ", not a number; compare it with == or !=");
        }
        return (actual instanceof Boolean flag ? flag == Literals.flag(typed) : shown.equals(typed))
                == operator.equals("==");
    }

    private boolean isEquality() {
        return operator.equals("==") || operator.equals("!=");
    }

    private boolean compare(Number actual) {
        double expected = Literals.number(typed);
        // A long is compared exactly, as a double would round it.
        double order = actual instanceof Long whole
                ? BigDecimal.valueOf(whole).compareTo(new BigDecimal(typed))
                : actual.doubleValue() - expected;
        return switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            default -> order >= 0;
        };
    }

    @Override
    public String toString() {
        return path + " " + operator + " " + typed;
    }
}
