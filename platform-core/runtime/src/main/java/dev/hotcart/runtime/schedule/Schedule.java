package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.registry.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts that run, in order, and the lookups that a tick needs. It is immutable. */
public final class Schedule {
    private static final Part[] NO_PARTS = {};

    private final Library library;
    private final Switches switches;
    private final Switches inLevel;
    private final Map<String, Status> statuses;
    private final Map<Part.Place, Part[]> places = new LinkedHashMap<>();
    private final Part[] systems;
    private final IdentityHashMap<Object, Part[]> handlers = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Part[]> watchers = new IdentityHashMap<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final Map<String, KindDefinition> kinds = new TreeMap<>();
    private final Map<String, List<Trait>> traits = new HashMap<>();
    private final List<Class<?>> events = new ArrayList<>();

    /** The kinds and the components of their traits, by name. */
    private final String cast;

    /** Builds the schedule for a level. An ordering cycle or a wrong map property is a {@link Problem}. */
    public Schedule(Library library, Switches switches, Level level) {
        this.library = library;
        this.switches = switches;
        this.inLevel = new LevelChoices(library, level).over(switches);
        this.statuses = Roster.of(library, inLevel);

        Map<Part.Place, List<Part>> unsorted = new LinkedHashMap<>();
        library.bundles().forEach(bundle -> services.putAll(bundle.neutralServices()));
        for (Contribution bundle : library.bundles()) {
            if (status(bundle.name()).isActive()) {
                include(bundle, unsorted);
            }
        }
        unsorted.forEach(this::sort);
        traits.values().forEach(list -> list.sort(Comparator.comparing(trait -> DataType.nameOf(trait.component()))));
        this.cast = kinds.keySet().stream()
                .map(kind -> kind
                        + traits(kind).stream()
                                .map(trait -> DataType.nameOf(trait.component()))
                                .toList())
                .collect(Collectors.joining());
        this.systems = Stream.of(Phase.values())
                .flatMap(phase -> Stream.of(parts(new Part.Place(Part.Job.SYSTEM, phase))))
                .toArray(Part[]::new);
    }

    /** Refuses what building the schedule would refuse. */
    public static void check(Library library, Switches switches, Level level) {
        new Schedule(library, switches, level);
    }

    private void include(Contribution bundle, Map<Part.Place, List<Part>> unsorted) {
        for (Part part : bundle.parts()) {
            if (part.ability() == null || !switches.disabled().contains(part.ability())) {
                unsorted.computeIfAbsent(part.place(), place -> new ArrayList<>())
                        .add(part);
            }
        }
        services.putAll(bundle.services());
        events.addAll(bundle.events());
        bundle.kinds().forEach(kind -> kinds.put(KindDefinition.key(kind.name()), kind));
        bundle.traits()
                .forEach(trait -> traits.computeIfAbsent(trait.kind(), kind -> new ArrayList<>())
                        .add(trait));
    }

    private void sort(Part.Place place, List<Part> parts) {
        Part[] sorted = Ordering.sort(parts, switches.order()).toArray(NO_PARTS);
        places.put(place, sorted);
        if (place.job() == Part.Job.HANDLER) {
            handlers.put(place.key(), sorted);
        } else if (place.job() == Part.Job.WATCHER) {
            watchers.put(place.key(), sorted);
        }
    }

    /** Gives every tunable the value that it has under this schedule. */
    public void assignTunables() {
        library.tunables()
                .forEach((name, tunable) -> tunable.assign(inLevel.tunables().get(name)));
    }

    public Library library() {
        return library;
    }

    /** The switches that it was built from, without the level's own choices. */
    public Switches switches() {
        return switches;
    }

    public Status status(String bundle) {
        return statuses.getOrDefault(bundle, Status.of(Status.Standing.DISABLED));
    }

    public Stream<Contribution> running() {
        return library.bundles().stream().filter(bundle -> status(bundle.name()).isActive());
    }

    public Set<Part.Place> places() {
        return places.keySet();
    }

    public Part[] parts(Part.Place place) {
        return places.getOrDefault(place, NO_PARTS);
    }

    /** The systems of all phases. */
    public Part[] systems() {
        return systems;
    }

    public Part[] handlers(Class<?> event) {
        return handlers.getOrDefault(event, NO_PARTS);
    }

    public Part[] watchers(Class<?> event) {
        return watchers.getOrDefault(event, NO_PARTS);
    }

    /** The declared events of running bundles. */
    public List<Class<?>> events() {
        return events;
    }

    public <S> @Nullable S service(Class<S> type) {
        return type.cast(services.get(type));
    }

    /** The running kinds, by {@link KindDefinition#key}. */
    public Map<String, KindDefinition> kinds() {
        return kinds;
    }

    /** Whether it has the same kinds and traits as another, so that entities which suit one suit both. */
    public boolean hasTheCastOf(Schedule other) {
        return cast.equals(other.cast);
    }

    public List<Trait> traits(String kindKey) {
        return traits.getOrDefault(kindKey, List.of());
    }

    /** Finds a running bundle's part first, and else that of any installed one, whose state can still be read. */
    public <T> Stream<T> runningFirst(Function<Contribution, Collection<T>> parts) {
        return Stream.concat(running(), library.bundles().stream()).flatMap(bundle -> parts.apply(bundle).stream());
    }
}
