package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries a bundle's data types, with their migrations, on what an earlier version of it could have stored. */
final class StateUpgrade {
    private final String earlier;
    private final List<Stored> stored;

    /** @param usual the plain form of its defaults, or null if its constructor refuses them */
    private record Stored(Schema schema, @Nullable Object usual) {}

    /** Keeps nothing of the earlier version's code, which may be uninstalled afterwards. */
    StateUpgrade(String earlier, List<DataType> types) {
        this.earlier = earlier;
        this.stored = types.stream()
                .map(type -> new Stored(type.schema(), defaults(type)))
                .toList();
    }

    private static @Nullable Object defaults(DataType type) {
        try {
            return type.plain(type.create());
        } catch (Problem noDefaults) {
            return null;
        }
    }

    /** What would be refused is a failure. What would be lost, or refused only for some values, is a warning. */
    void check(List<DataType> types, Report report) {
        for (Stored old : stored) {
            String name = old.schema().name();
            types.stream()
                    .filter(type -> type.name().equals(name))
                    .findFirst()
                    .or(() -> types.stream()
                            .filter(type -> type.formerNames().contains(name))
                            .findFirst())
                    .ifPresentOrElse(
                            type -> check(old, type, report),
                            () -> report.warn("the " + name + " of " + earlier
                                    + " would lie unused; if its class was renamed, mark it with @Formerly"));
        }
        report.put("against", earlier);
    }

    private void check(Stored old, DataType type, Report report) {
        Schema.Role role = old.schema().role();
        if (role.isOfWorld() && role != type.schema().role()) {
            report.fail(refusal(type.name() + " is stored as " + role.describe() + " and cannot become "
                    + type.schema().role().describe() + "; give the new data another name"));
            return;
        }
        if (type.readsDirectly(old.schema())) {
            return;
        }
        int version = old.schema().version();
        Consumer<String> dropped = field -> report.warn("the values of " + field + " that " + earlier
                + " stored would be dropped; if the field was renamed, mark it with @Formerly");
        try {
            if (old.usual() != null) {
                type.migrate(old.usual(), version, dropped);
            }
        } catch (Problem problem) {
            report.fail(refusal(problem.getMessage()));
            return;
        }
        boolean certain = true;
        try {
            Samples.ordinary(old.schema().shape(), old.usual()).forEach(each -> type.migrate(each, version, dropped));
            certain = false;
            type.migrate(Samples.extreme(old.schema().shape(), old.usual()), version, dropped);
        } catch (Problem problem) {
            // The bundle's own code may rightly throw at a value that was made up.
            if (certain && problem.getCause() == null) {
                report.fail(refusal(problem.getMessage()));
            } else {
                report.warn("some state of " + earlier + " might not open, as when " + problem.getMessage());
            }
        }
    }

    private String refusal(String cause) {
        return "the state of " + earlier + " would not open: " + cause;
    }
}
