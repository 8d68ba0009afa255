package dev.hotcart.runtime.script;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Inspection.TunableInfo;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Literals;
import java.util.List;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that read, write and check values. */
final class ValueCommands {
    private static final Logger LOG = LoggerFactory.getLogger(ValueCommands.class);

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
        Object actual = call.paths().resolve(call.text(0)).read();
        String shown = call.paths().show(actual);
        if (!Comparison.of(call).holds(actual, shown)) {
            throw new Problem("expected " + String.join(" ", call.arguments()) + ", but it is " + shown);
        }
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
        for (TunableInfo tunable : call.inspection().tunables()) {
            boolean isFlag = tunable.type() == TunableInfo.Type.FLAG;
            call.printRow(
                    tunable.name(),
                    isFlag ? String.valueOf(tunable.value() != 0) : Literals.of(tunable.value()),
                    isFlag ? "true or false" : Literals.of(tunable.least()) + " to " + Literals.of(tunable.greatest()),
                    tunable.description(),
                    Literals.spell(tunable.type().name()));
        }
    }

    private static void fields(Invocation call) {
        call.inspection().fields(call.entity(0)).forEach((path, value) -> call.printRow(path, value));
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
