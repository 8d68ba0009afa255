package dev.hotcart.runtime.script;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that read, write and check values. */
final class ValueCommands {
    private static final Logger LOG = LoggerFactory.getLogger(ValueCommands.class);
    private static final List<String> OPERATORS = List.of("==", "!=", "<", "<=", ">", ">=");

    private ValueCommands() {}

    static List<Command> all() {
        return List.of(
                new Command("get PATH...", "Prints values on one line", ValueCommands::get),
                new Command("set PATH VALUE", "Sets a field or a tunable", ValueCommands::set),
                new Command("expect PATH OP VALUE", "Fails unless the comparison holds", ValueCommands::expect),
                new Command(
                        "hash",
                        "Prints a digest of the world",
                        call -> call.print(call.game().hash())),
                new Command(
                        "verify HASH PROVENANCE",
                        "Ends a recording: checks the hash, if all else is the same",
                        ValueCommands::verify),
                new Command(
                        "tunables",
                        "Prints each tunable: name, value, range, description, type",
                        ValueCommands::tunables),
                new Command("fields ENTITY", "Prints each path into an entity, with its value", ValueCommands::fields),
                new Command("inspect ENTITY", "Prints all of an entity's components", ValueCommands::inspect));
    }

    private static void get(Invocation call) {
        Paths paths = call.paths();
        call.print(call.arguments().stream()
                .map(path -> paths.show(paths.resolve(path).read()))
                .collect(Collectors.joining(" ")));
    }

    private static void set(Invocation call) {
        Game game = call.game();
        Target target = call.paths().resolve(call.text(0));
        if (target instanceof Target.OfTunable setting) {
            Tunable tunable = setting.tunable();
            Switches switches = game.lifecycle().switches().withTunable(tunable.name(), tunable.parse(call.text(1)));
            game.switchTo(switches.overriding(game.simulation().level(), tunable.name()), call.words());
            game.unkeptTunables().add(tunable.name());
        } else if (target instanceof Target.OfField field
                && field.table().type().schema().role().isOfWorld()) {
            // History keeps no asker, so a request is kept by the path that means it to anybody.
            List<String> words = call.asker().isEmpty() ? call.words() : List.of("set", field.path(), call.text(1));
            game.edit(words, call.terminal().folder(), call::print);
        } else {
            target.write(call.text(1));
        }
    }

    private static void expect(Invocation call) {
        Paths paths = call.paths();
        Object actual = paths.resolve(call.text(0)).read();
        String operator = call.text(1);
        if (!OPERATORS.contains(operator)) {
            throw new Problem("\"" + operator + "\" is not a comparison; use one of " + String.join(" ", OPERATORS));
        }
        boolean holds = actual instanceof Number number
                ? compare(number, operator, call.text(2))
                : equal(actual, paths, call) == operator.equals("==");
        if (!holds) {
            throw new Problem("expected " + String.join(" ", call.arguments()) + ", but it is " + paths.show(actual));
        }
    }

    private static boolean equal(@Nullable Object actual, Paths paths, Invocation call) {
        if (!call.text(1).endsWith("=") || !"=!".contains(call.text(1).substring(0, 1))) {
            throw new Problem(call.text(0) + " is " + paths.show(actual) + ", not a number; compare it with == or !=");
        }
        return actual instanceof Boolean flag
                ? flag == Literals.flag(call.text(2))
                : paths.show(actual).equals(call.text(2));
    }

    private static boolean compare(Number actual, String operator, String typed) {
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

    private static void verify(Invocation call) {
        String hash = call.game().hash();
        if (hash.equals(call.text(0))) {
            LOG.info("The recording ends on its hash, {}", hash);
        } else if (call.game().provenance().equals(call.text(1))) {
            throw new Problem(
                    "the hash is " + hash + " and not the recorded " + call.text(0)
                            + ", under the same bundles and assets; either the recording was edited, or some code is not deterministic");
        } else {
            LOG.warn("The recording was made under other bundles, assets or settings, so its hash does not bind");
        }
    }

    private static void tunables(Invocation call) {
        call.game()
                .library()
                .tunables()
                .forEach((name, tunable) -> call.printRow(
                        name,
                        tunable.show(tunable.getAsDouble()),
                        tunable.range(),
                        tunable.description(),
                        tunable.type()));
    }

    private static void fields(Invocation call) {
        Paths paths = call.paths();
        paths.fields(call.entity(0)).forEach((path, value) -> call.printRow(path, paths.show(value)));
    }

    private static void inspect(Invocation call) {
        Entity entity = call.entity(0);
        Paths paths = call.paths();
        Directory<Table> components = paths.components(entity);
        components
                .entries()
                .forEach(table -> call.printRow(
                        components.shortest(table, call.asker()),
                        paths.show(new Target.OfField(paths, table.value(), entity.index(), List.of()).read())));
    }
}
