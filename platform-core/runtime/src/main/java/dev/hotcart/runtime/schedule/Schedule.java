package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private final List<String> chosen;
    private final Map<String, Status> statuses;
    private final Map<Part.Place, Part[]> places = new LinkedHashMap<>();
    private final Part[] systems;
    private final IdentityHashMap<Object, Part[]> handlers = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Part[]> watchers = new IdentityHashMap<>();
    private final List<Class<?>> events = new ArrayList<>();
    private final IdentityHashMap<Part, Abilities.Standing> gated = new IdentityHashMap<>();
    private final Set<Part> replaced = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Contribution> running;
    private final Services services;
    private final Kinds kinds;
    private final Actions actions;
    private final Abilities abilities;
    private final List<Owned<Pack>> packs;
    private final Variants variants;

    /** Builds the schedule for a level. An ordering cycle or a wrong map property is a {@link Problem}. */
    public Schedule(Library library, Switches switches, Level level) {
        this(library, switches, level, List.of());
    }

    /** @param chosen the providers that play has chosen, which beat the level's and those of the switches */
    public Schedule(Library library, Switches switches, Level level, List<String> chosen) {
        this(library, switches, level, chosen, new Variants());
    }

    private Schedule(Library library, Switches switches, Level level, List<String> chosen, Variants variants) {
        this.variants = variants;
        this.chosen = List.copyOf(chosen);
        this.library = library;
        this.switches = switches;
        this.inLevel = new LevelChoices(library, level).over(switches, chosen);
        this.statuses = Roster.of(library, inLevel);

        List<Contribution> loaded = library.bundles().stream()
                .sorted(Comparator.comparingInt(this::placeAmongMods))
                .toList();
        this.running = loaded.stream()
                .filter(bundle -> status(bundle.name()).isActive())
                .toList();
        this.services = new Services(library, running, switches, warnings::add);
        this.kinds = new Kinds(library, loaded, running, warnings::add);
        this.actions = new Actions(library, running);
        this.abilities = new Abilities(library, running, switches);
        this.packs = loaded.stream()
                .filter(bundle -> !bundle.assets().files().isEmpty())
                .sorted(Comparator.comparing(bundle -> bundle.label().always()))
                .map(bundle -> new Owned<>(ownerOf(bundle), bundle.name(), bundle.assets()))
                .toList();
        running.forEach(bundle -> events.addAll(bundle.events()));
        running.stream()
                .flatMap(bundle -> bundle.parts().stream())
                .collect(Collectors.groupingBy(Part::place, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::sort);
        this.systems = Stream.of(Phase.values())
                .flatMap(phase -> Stream.of(parts(new Part.Place(Part.Job.SYSTEM, phase))))
                .toArray(Part[]::new);
    }

    /** Mods load after all else. One that the player has not placed gives way to those that they have. */
    private int placeAmongMods(Contribution bundle) {
        return bundle.rank() == Rank.MOD ? 2 + switches.mods().indexOf(bundle.name()) : 0;
    }

    /** The schedule for another level, which is this one unless that level chooses otherwise. */
    public Schedule in(Level level) {
        return variant(level, chosen);
    }

    /** The schedule for a world in which play has chosen these providers, which is this one if it has the same. */
    public Schedule choosing(List<String> providers, Level level) {
        return providers.equals(chosen) ? this : variant(level, providers);
    }

    private Schedule variant(Level level, List<String> providers) {
        Switches there = new LevelChoices(library, level).over(switches, providers);
        return there.equals(inLevel) && providers.equals(chosen)
                ? this
                : variants.get(
                        new Variants.Key(
                                there, List.copyOf(providers), library.shelf().edits()),
                        () -> new Schedule(library, switches, level, providers, variants));
    }

    public List<String> chosen() {
        return chosen;
    }

    /** Refuses what building the schedule would refuse. */
    public static void check(Library library, Switches switches, Level level) {
        new Schedule(library, switches, level);
    }

    private void sort(Part.Place place, List<Part> parts) {
        List<Role> roles = new Casting(parts, switches, abilities, warnings::add).roles();
        roles.stream().filter(role -> role.actor() != role.original()).forEach(role -> replaced.add(role.original()));
        for (Role role : roles) {
            String ability = role.ability();
            if (ability != null) {
                gated.put(role.actor(), abilities.standing(ability));
            }
        }
        if (roles.isEmpty()) {
            return;
        }
        Part[] sorted = Ordering.sort(roles, switches.order(), abilities).toArray(NO_PARTS);
        places.put(place, sorted);
        if (place.job() == Part.Job.HANDLER) {
            handlers.put(place.key(), sorted);
        } else if (place.job() == Part.Job.WATCHER) {
            watchers.put(place.key(), sorted);
        }
    }

    /** Gives every tunable the value, and every asset the owner, that it has under this schedule. */
    public void takeEffect() {
        library.shelf().index().stock(packs);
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

    public boolean runs(String bundle) {
        Status status = statuses.get(bundle);
        return status != null && status.isActive();
    }

    public Stream<Contribution> running() {
        return running.stream();
    }

    /** A sentence for each conflict between bundles, and each name in them that looks misspelt. Ask while it is in effect. */
    public List<String> warnings() {
        return Stream.of(warnings, library.slips(), library.shelf().index().conflicts())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** How a running bundle's part stands. */
    public enum PartStanding {
        ON,
        /** It is switched off, or would replace a part that does not run. */
        OFF,
        REPLACED
    }

    public PartStanding standing(Part part) {
        if (List.of(parts(part.place())).contains(part)) {
            return isCommon(part) ? PartStanding.ON : PartStanding.OFF;
        }
        return replaced.contains(part) ? PartStanding.REPLACED : PartStanding.OFF;
    }

    /** The ability that an entity needs for a part to run for it, or null. */
    public Abilities.@Nullable Standing abilityOf(Part part) {
        return gated.get(part);
    }

    /** Whether a part runs with no grant. */
    public boolean isCommon(Part part) {
        Abilities.Standing ability = gated.get(part);
        return ability == null || ability.common();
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

    public Services services() {
        return services;
    }

    public Kinds kinds() {
        return kinds;
    }

    public Actions actions() {
        return actions;
    }

    public Abilities abilities() {
        return abilities;
    }

    /** Whether it has the same kinds and traits as another, so that entities which suit one suit both. */
    public boolean hasTheCastOf(Schedule other) {
        return kinds.hasTheCastOf(other.kinds);
    }

    public Owner ownerOf(Contribution bundle) {
        return bundle.owner(status(bundle.name()).isActive());
    }

    /** The owner of some data, which may be dormant. */
    public Owner ownerOf(DataType data) {
        Class<?> type = data.type();
        return type == null
                ? Owner.absent(data.name())
                : library.declarer(type).map(this::ownerOf).orElse(Owner.CORE);
    }

    /** Things of every installed bundle, running or not, with their owners. */
    public <T> Stream<Owned<T>> owned(Function<Contribution, Collection<T>> things, Function<T, String> nameOf) {
        return library.bundles().stream()
                .flatMap(bundle -> things.apply(bundle).stream()
                        .map(thing -> new Owned<>(ownerOf(bundle), nameOf.apply(thing), thing)));
    }
}
