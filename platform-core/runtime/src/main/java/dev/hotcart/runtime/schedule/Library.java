package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Tunable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The installed bundles, running or not, checked to fit together. */
public final class Library {
    private final List<Contribution> bundles;
    private final List<DataType> coreData;
    private final Set<String> coreCommands;
    private final List<DataType> worldData;
    private final List<DataType> viewData;
    private final Map<String, Tunable> tunables = new TreeMap<>();
    private final Set<String> digests;
    private final String code;
    private final Shelf shelf;
    private final Map<Class<?>, Contribution> declarers = new HashMap<>();
    private @Nullable List<String> slips;
    private List<FiledKind> filedKinds = List.of();
    private int filedAtEdit = -1;

    /** What has been said of the bundles' code as it ran. It is handed from one library to the next. */
    private Set<String> reported = new HashSet<>();

    /** A library with no bundles, whose names the core's own data and commands reserve. */
    public Library(List<DataType> coreData, Set<String> coreCommands, Shelf shelf) {
        this(List.of(), coreData, coreCommands, shelf);
    }

    private Library(Collection<Contribution> bundles, List<DataType> coreData, Set<String> coreCommands, Shelf shelf) {
        this.shelf = shelf;
        bundles.forEach(bundle -> bundle.data().forEach(type -> declarers.put(requireNonNull(type.type()), bundle)));
        this.bundles = bundles.stream()
                .sorted(Comparator.comparing(Contribution::name))
                .toList();
        this.coreData = coreData;
        this.coreCommands = coreCommands;
        List<DataType> data = Stream.concat(coreData.stream(), all(Contribution::data))
                .sorted(Comparator.comparing(DataType::name))
                .toList();
        this.worldData =
                data.stream().filter(type -> type.schema().role().isOfWorld()).toList();
        this.viewData =
                data.stream().filter(type -> !type.schema().role().isOfWorld()).toList();
        this.digests =
                bundles.stream().map(bundle -> bundle.label().digest()).collect(Collectors.toCollection(TreeSet::new));
        this.code = String.join(" ", digests);
        all(Contribution::tunables).forEach(tunable -> tunables.put(tunable.name(), tunable));
    }

    /** The library of these bundles instead. A clashing name, or a use of undeclared data, is a {@link Problem}. */
    public Library of(Collection<Contribution> installed) {
        Library library = new Library(installed, coreData, coreCommands, shelf);
        library.reported = reported;
        new Clashes(library.bundles).check(coreData, coreCommands);
        return library;
    }

    /** The library of those of its bundles that have these digests, if it has them all. */
    public Optional<Library> subset(Set<String> wanted) {
        if (wanted.equals(digests)) {
            return Optional.of(this);
        }
        List<Contribution> some = bundles.stream()
                .filter(bundle -> wanted.contains(bundle.label().digest()))
                .toList();
        return digests.containsAll(wanted)
                ? Optional.of(new Library(some, coreData, coreCommands, shelf))
                : Optional.empty();
    }

    /** In the order of their names. */
    public List<Contribution> bundles() {
        return bundles;
    }

    public Optional<Contribution> bundle(String name) {
        return bundles.stream().filter(bundle -> bundle.name().equals(name)).findFirst();
    }

    public <T> Stream<T> all(Function<Contribution, Collection<T>> parts) {
        return bundles.stream().flatMap(bundle -> parts.apply(bundle).stream());
    }

    /** Identifies the code: the digests of the jars, in order. */
    public Set<String> digests() {
        return digests;
    }

    /** The same as one text. */
    public String code() {
        return code;
    }

    public List<DataType> worldData() {
        return worldData;
    }

    public List<DataType> viewData() {
        return viewData;
    }

    public Map<String, Tunable> tunables() {
        return tunables;
    }

    /** The tunable of a name, in any letter case. Its bundle's family will do for the bundle, if that leaves one. */
    public Optional<Tunable> tunable(String name) {
        Tunable exact = tunables.get(name);
        if (exact != null) {
            return Optional.of(exact);
        }
        List<Tunable> called = tunables.values().stream()
                .filter(tunable -> tunable.author().isCalled(name))
                .toList();
        return called.stream()
                .filter(tunable -> called.size() == 1 || tunable.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The providers of each slot, by name. */
    public Map<String, List<String>> slots() {
        Map<String, List<String>> slots = new TreeMap<>();
        all(bundle -> bundle.declaredSlots().keySet()).forEach(slot -> slots.put(slot, new ArrayList<>()));
        for (Contribution bundle : bundles) {
            bundle.filledSlot()
                    .ifPresent(slot -> slots.computeIfAbsent(slot, key -> new ArrayList<>())
                            .add(bundle.name()));
        }
        return slots;
    }

    /** The bundle that declares a data class, unless the core does. */
    Optional<Contribution> declarer(Class<?> type) {
        return Optional.ofNullable(declarers.get(type));
    }

    public Shelf shelf() {
        return shelf;
    }

    /** The providers of each service, by the name that {@code [providers]} knows it by. */
    public Map<String, List<String>> services() {
        Map<String, List<String>> services = new TreeMap<>();
        for (Contribution bundle : bundles) {
            bundle.services()
                    .keySet()
                    .forEach(type -> services.computeIfAbsent(Services.nameOf(type), key -> new ArrayList<>())
                            .add(bundle.name()));
        }
        return services;
    }

    /** Whether this is the first time that a mistake has come up in this game. */
    boolean isNews(String mistake) {
        return reported.add(mistake);
    }

    /** The kinds that are files. They are listed again once the game's assets have been edited. */
    synchronized List<FiledKind> filedKinds() {
        if (filedAtEdit != shelf.edits()) {
            filedAtEdit = shelf.edits();
            filedKinds = FiledKind.in(this);
        }
        return filedKinds;
    }

    /** A sentence for each ordering target that looks misspelt. */
    public List<String> slips() {
        if (slips == null) {
            slips = new Slips(this).find();
        }
        return slips;
    }

    /**
     * The name under which a bundle's kind, action or ability is stored. What ships and what is the game's have bare names, so that
     * the game's stands in for its shipped namesake. The providers of one slot share theirs, so that a change of provider loses nothing.
     *
     * @param names lists a bundle's names of that sort
     */
    String key(Contribution bundle, String name, Function<Contribution, Collection<String>> names) {
        if ((!bundle.rank().isAdded() && !bundle.yields(name))
                || bundles.stream()
                        .anyMatch(rival -> rival.label().isShipped()
                                && rival.isRivalOf(bundle)
                                && names.apply(rival).contains(name))) {
            return name;
        }
        return Qualified.of(bundle.filledSlot().orElse(bundle.name()), name);
    }
}
