package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Memo;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Trait;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of the installed bundles, with what replaces and extends them and the traits that they get. */
public final class Kinds {
    private final Directory<KindDefinition> directory;
    private final Map<KindDefinition, String> keys = new HashMap<>();
    private final Map<KindDefinition, KindDefinition> replacements = new HashMap<>();
    private final Map<KindDefinition, KindDefinition> fileSteps = new HashMap<>();
    private final Map<KindDefinition, Recipe> recipes = new HashMap<>();

    /** By key: the entry that names a stored kind, which is a running one if there is any. */
    private final Map<String, Owned<KindDefinition>> stored = new HashMap<>();

    private final Memo<Optional<Recipe>> found = new Memo<>();
    private final Memo<String> shown = new Memo<>();
    private final Consumer<String> warnings;
    private final String cast;

    Kinds(Library library, List<Contribution> loaded, List<Contribution> running, Consumer<String> warnings) {

        this.warnings = warnings;
        List<Owned<KindDefinition>> all = new ArrayList<>();
        for (Contribution bundle : loaded) {
            for (KindDefinition kind : bundle.kinds()) {
                all.add(new Owned<>(bundle.owner(running.contains(bundle)), kind.name(), kind));
                keys.put(
                        kind, KindDefinition.key(library.key(bundle, KindDefinition.key(kind.name()), Kinds::namesIn)));
            }
        }
        library.filedKinds().forEach(filed -> add(filed, library, running, all));
        this.directory = new Directory<>("kind", all.stream());
        replace(all);
        all.stream()
                .filter(entry -> !replacements.containsValue(entry.value()))
                .sorted(Comparator.comparing(
                                (Owned<KindDefinition> entry) -> !entry.owner().running())
                        .thenComparing(entry -> entry.owner().rank()))
                .forEach(entry -> stored.putIfAbsent(keyOf(entry.value()), entry));
        this.cast = cook(all, running);
    }

    private void add(FiledKind filed, Library library, List<Contribution> running, List<Owned<KindDefinition>> all) {
        if (running.contains(filed.reader())) {
            fileSteps.put(filed.kind(), filed.step());
        }
        if (!filed.extendsCode()) {
            String name = KindDefinition.key(filed.kind().name());
            Contribution holder = filed.holder();
            all.add(new Owned<>(filed.owner(running), filed.kind().name(), filed.kind()));
            keys.put(
                    filed.kind(),
                    holder == null ? name : KindDefinition.key(library.key(holder, name, Kinds::namesIn)));
        }
    }

    private static List<String> namesIn(Contribution bundle) {
        return bundle.kinds().stream()
                .map(kind -> KindDefinition.key(kind.name()))
                .toList();
    }

    private void replace(List<Owned<KindDefinition>> all) {
        Map<Owned<KindDefinition>, List<KindDefinition>> bids = new LinkedHashMap<>();
        for (Owned<KindDefinition> entry : all) {
            String target = entry.value().replaced();
            if (target != null && entry.owner().running()) {
                var others = new Directory<>(
                        "kind", all.stream().filter(other -> other.value().replaced() == null));
                target(others, target, entry.value().author(), "replaces")
                        .ifPresent(kind -> bids.computeIfAbsent(kind, key -> new ArrayList<>())
                                .add(entry.value()));
            }
        }
        bids.forEach((kind, bidders) -> new Contest<>(
                        bidders, bidder -> bidder.author().bundle())
                .winner(tied -> warnings.accept(
                        tied + " each replace the kind " + kind.name() + ", so it stays as it is; disable one of them"))
                .ifPresent(winner -> {
                    replacements.put(kind.value(), winner);
                    keys.put(winner, keyOf(kind.value()));
                }));
    }

    /** The kind that a bundle has named. One that is ambiguous or looks misspelt is reported. */
    private Optional<Owned<KindDefinition>> target(
            Directory<KindDefinition> among, String typed, Author author, String verb) {
        String who = author.bundle() + " " + verb;
        try {
            Optional<Owned<KindDefinition>> kind =
                    among.find(typed, author.bundle().asker());
            if (kind.isEmpty() && !author.bundle().isShipped()) {
                Suggestion.closeTo(typed, among.names())
                        .ifPresent(near -> warnings.accept(who + " the kind \"" + typed
                                + "\", which no bundle has; did you mean \"" + near + "\"?"));
            }
            return kind;
        } catch (Problem ambiguous) {
            warnings.accept(who + " a kind, but " + ambiguous.getMessage());
            return Optional.empty();
        }
    }

    /** Makes the recipes, and returns a text that differs whenever entities would have to be looked at again. */
    private String cook(List<Owned<KindDefinition>> all, List<Contribution> running) {
        Map<String, List<Trait>> traits = byKind(
                running.stream()
                        .flatMap(bundle -> bundle.traits().stream())
                        .sorted(Comparator.comparing(trait -> DataType.nameOf(trait.component()))),
                Trait::author,
                "gives a trait to");
        Map<String, List<KindDefinition>> extensions = byKind(
                running.stream()
                        .sorted(Comparator.comparing(Contribution::rank).reversed())
                        .flatMap(bundle -> bundle.extensions().stream()),
                KindDefinition::author,
                "extends");
        StringBuilder text = new StringBuilder();
        for (Owned<KindDefinition> entry : all) {
            String key = keyOf(entry.value());
            text.append(entry.qualified()).append(' ');
            if (entry.owner().running()) {
                boolean controlled = all.stream()
                        .anyMatch(other -> other.value().isControlled()
                                && keyOf(other.value()).equals(key));
                KindDefinition definition = replacements.getOrDefault(entry.value(), entry.value());
                Recipe recipe = new Recipe(
                        key,
                        definition,
                        Stream.concat(
                                        Stream.ofNullable(fileSteps.get(definition)),
                                        extensions.getOrDefault(key, List.of()).stream())
                                .toList(),
                        traits.getOrDefault(key, List.of()),
                        controlled);
                recipes.put(entry.value(), recipe);
                text.append(key);
                recipe.traits()
                        .forEach(trait -> text.append(trait.author().id()).append(DataType.nameOf(trait.component())));
                recipe.extensions().forEach(step -> text.append(step.author().id()));
            }
        }
        return text.toString();
    }

    private <T> Map<String, List<T>> byKind(Stream<T> additions, Function<T, Author> authorOf, String verb) {
        Map<String, List<T>> byKey = new HashMap<>();
        additions.forEach(addition -> {
            Author author = authorOf.apply(addition);
            target(directory, author.part(), author, verb)
                    .ifPresent(kind -> byKey.computeIfAbsent(keyOf(kind.value()), key -> new ArrayList<>())
                            .add(addition));
        });
        return byKey;
    }

    /** The name under which entities store a kind. */
    public String keyOf(KindDefinition kind) {
        return requireNonNull(keys.get(kind));
    }

    /** The stored names of the running kinds that people steer, in order. */
    public Set<String> controlled() {
        return recipes.values().stream()
                .filter(Recipe::controlled)
                .map(Recipe::key)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The qualified names of the running kinds that a file describes. */
    public List<String> filed() {
        return directory
                .entries()
                .filter(entry -> entry.owner().running() && fileSteps.containsKey(entry.value()))
                .map(Owned::qualified)
                .toList();
    }

    /** Every installed kind, running or not. */
    public Directory<KindDefinition> directory() {
        return directory;
    }

    /** What a kind's spawner and its running extensions read. Of two with one name, the later counts. */
    public List<Property<?>> properties(World world, KindDefinition kind) {
        Recipe recipe = recipes.get(kind);
        Map<String, Property<?>> byName = new LinkedHashMap<>();
        (recipe == null ? kind.properties(world) : recipe.properties(world))
                .forEach(property -> byName.put(property.name(), property));
        return List.copyOf(byName.values());
    }

    /** The running kind that a name means. An ambiguous one is a {@link Problem}. */
    public Optional<Recipe> find(String typed, String asker) {
        Optional<Recipe> known = found.get(asker, "", typed);
        return known != null
                ? known
                : found.put(
                        asker,
                        "",
                        typed,
                        directory.find(typed.strip(), asker).map(entry -> recipes.get(entry.value())));
    }

    /** The running kind of a stored name, or null. */
    public @Nullable Recipe running(String key) {
        Owned<KindDefinition> entry = stored.get(key);
        return entry == null ? null : recipes.get(entry.value());
    }

    /** The shortest name that means a stored kind to the asker. Asking again allocates nothing. */
    public String nameOf(String key, String asker) {
        String known = shown.get(asker, "", key);
        return known != null ? known : shown.put(asker, "", key, shorten(key, asker));
    }

    private String shorten(String key, String asker) {
        Owned<KindDefinition> entry = stored.get(key);
        String bare = entry == null ? Qualified.bare(key) : entry.name();
        if (directory.meanings(bare, asker).stream()
                .allMatch(meaning -> keyOf(meaning.value()).equals(key))) {
            return bare;
        }
        return entry == null ? new Owned<>(Owner.absent(key), bare, key).qualified() : entry.qualified();
    }

    /** Whether it has the same kinds, traits and extensions as another, so that entities which suit one suit both. */
    boolean hasTheCastOf(Kinds other) {
        return cast.equals(other.cast);
    }
}
