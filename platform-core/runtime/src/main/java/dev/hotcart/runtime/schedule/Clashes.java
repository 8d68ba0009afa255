package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Alias;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.text.Suggestion;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that no bundle uses a name twice, that shipped bundles agree on theirs, and that only declared data is used. */
final class Clashes {
    private final List<Contribution> bundles;

    Clashes(List<Contribution> bundles) {
        this.bundles = bundles;
    }

    void check(List<DataType> coreData, Set<String> coreCommands) {
        Function<Contribution, Stream<String>> data =
                bundle -> bundle.data().stream().map(type -> Qualified.bare(type.name()));
        Function<Contribution, Stream<String>> commands = bundle ->
                bundle.commands().stream().map(command -> command.usage().name().toLowerCase(Locale.ROOT));
        reserved("data", data, coreData.stream().map(DataType::name).collect(Collectors.toSet()));
        reserved("command", commands, coreCommands);
        unique("data", data, false, "rename one class, or give it a @Named");
        exclusive(
                "class",
                bundle -> bundle.data().stream().map(type -> requireNonNull(type.type())),
                "only the bundle that contains it declares it");
        unique("command", commands, true, "rename one");
        unique(
                "kind",
                bundle -> bundle.kinds().stream().map(kind -> KindDefinition.key(kind.name())),
                true,
                "rename one, or use a trait");
        unique("alias", bundle -> bundle.aliases().stream().map(Alias::name), true, "rename one");
        unique("tunable", bundle -> bundle.tunables().stream().map(Tunable::name), false, "rename one");
        exclusive("slot", bundle -> bundle.declaredSlots().keySet().stream(), "call fill, not slot, in a provider");
        unique(
                "service",
                bundle -> bundle.services().keySet().stream().map(Class::getName),
                true,
                "make both fill one slot");
        unique(
                "ability or bundle",
                bundle -> Stream.concat(bundle.abilities().stream(), Stream.of(bundle.name()))
                        .distinct(),
                true,
                "rename one");
        checkComponents();
    }

    private void reserved(String sort, Function<Contribution, Stream<String>> names, Set<String> core) {
        for (Contribution bundle : bundles) {
            names.apply(bundle)
                    .filter(name -> bundle.label().isShipped() && core.contains(name))
                    .findFirst()
                    .ifPresent(name -> {
                        throw new Problem(bundle + " has the " + sort + " \"" + name
                                + "\", a name that Hotcart itself uses; rename it");
                    });
        }
    }

    /** Refuses what no two bundles can have, whoever made them. */
    private void exclusive(String sort, Function<Contribution, Stream<?>> things, String fix) {
        Map<Object, Contribution> owners = new HashMap<>();
        for (Contribution bundle : bundles) {
            things.apply(bundle).forEach(thing -> {
                Contribution other = owners.put(thing, bundle);
                if (other != null) {
                    String name = thing instanceof Class<?> type ? type.getSimpleName() : thing.toString();
                    throw new Problem(
                            other + " and " + bundle + " both declare the " + sort + " \"" + name + "\"; " + fix);
                }
            });
        }
    }

    /** A stranger's names are its own, and what ships shares one set. */
    private void unique(String sort, Function<Contribution, Stream<String>> names, boolean rivalsShare, String fix) {
        Map<String, Contribution> owners = new HashMap<>();
        for (Contribution bundle : bundles) {
            names.apply(bundle).forEach(name -> {
                Contribution other =
                        owners.put(bundle.label().isShipped() ? name : Qualified.of(bundle.name(), name), bundle);
                if (bundle.equals(other)) {
                    throw new Problem(bundle + " has the " + sort + " \"" + name + "\" twice; " + fix);
                }
                if (other != null && !(rivalsShare && bundle.isRivalOf(other))) {
                    throw new Problem(
                            other + " and " + bundle + " both have the " + sort + " \"" + name + "\"; " + fix);
                }
            });
        }
    }

    private void checkComponents() {
        Map<Class<?>, DataType> declared = new HashMap<>();
        bundles.stream()
                .flatMap(bundle -> bundle.data().stream())
                .filter(type -> type.schema().role() == Schema.Role.COMPONENT)
                .forEach(type -> declared.put(type.type(), type));
        for (Contribution bundle : bundles) {
            bundle.parts().forEach(part -> part.components().forEach(type -> require(bundle, type, declared)));
            bundle.traits().forEach(trait -> require(bundle, trait.component(), declared));
            for (Alias alias : bundle.aliases()) {
                if (alias instanceof Alias.OfField field) {
                    checkField(bundle, field, require(bundle, field.component(), declared));
                }
            }
        }
    }

    private static DataType require(Contribution user, Class<?> type, Map<Class<?>, DataType> declared) {
        DataType found = declared.get(type);
        if (found == null) {
            String name = type.getSimpleName();
            throw new Problem(user + " uses " + name
                    + " as a component, but no bundle declares it; add registry.component(" + name + ".class)");
        }
        return found;
    }

    private static void checkField(Contribution bundle, Alias.OfField alias, DataType type) {
        List<String> fields = ((Shape.Struct) type.schema().shape()).names();
        String first = alias.field().replaceFirst("\\..*", "");
        if (!fields.contains(first)) {
            throw new Problem(bundle + " has an alias for " + type.name() + "." + first + ", which is not a field"
                    + Suggestion.after(first, fields));
        }
    }
}
