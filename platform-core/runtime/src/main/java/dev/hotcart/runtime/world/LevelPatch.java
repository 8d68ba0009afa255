package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits a saved world to a level that has been edited since, by comparing three worlds: the old level as it started, the
 * same after play, and the new level as it starts. An object that the edit has changed is taken from the new level, unless
 * {@linkplain Idling play} has changed it too.
 */
final class LevelPatch {

    private final GameWorld world;
    private final Lineup before;
    private final Lineup played;
    private final Lineup edited;

    /** The new level as it would have started at the old one's tick, since a spawner that notes the tick must not look edited. */
    private final Lineup editedThen;

    /** The saved world's entity for each of the new level's. */
    private final Map<Entity, Entity> counterparts = new HashMap<>();

    /** The objects whose entities are taken from the new level. */
    private final Set<Integer> renewed = new TreeSet<>();

    /** The objects that both have changed, with the paths of play's changes that are not known to happen by themselves. */
    private final Map<Integer, Set<String>> contested = new TreeMap<>();

    /** Prepares to patch the world, which has been restored in the new level but not reconciled with it. */
    LevelPatch(GameWorld world, State before, State edited, State editedThen) {
        this.editedThen = new Lineup(editedThen);
        this.world = world;
        this.before = new Lineup(before);
        this.played = new Lineup(world.state());
        this.edited = new Lineup(edited);
    }

    /** Patches the world. The stand-in is another copy of the new level as it starts, and is used up. */
    void apply(GameWorld standIn) {
        Set<Integer> steered = followControlled();
        for (int object : played.objects()) {
            if (!steered.contains(object) && !isTheSameThing(object)) {
                played.parts(object).values().forEach(world.state()::despawn);
            }
        }
        for (int object : edited.objects()) {
            if (!counterparts.containsKey(edited.entity(new Placed(object, 0)))) {
                judge(object);
            }
        }
        renewWhatPlayHasNotTouched(standIn);
        world.state().flush();
        renewed.forEach(this::makeRoomFor);
        renewed.forEach(object -> edited.parts(object).values().forEach(this::copy));
        world.state().flush();
        renewSingletons();
    }

    /** Pairs each entity that people steer with its object, or else with any of its kind. Returns their old objects. */
    private Set<Integer> followControlled() {
        Set<Integer> steered = new HashSet<>();
        for (Entity entity : world.cast().controlled()) {
            Placed place = played.placeOf(entity);
            Stream.ofNullable(place).forEach(old -> steered.add(old.object()));
            String kind = world.get(entity, Origin.class).kind;
            Optional<Placed> now = Stream.concat(
                            Stream.ofNullable(place).map(Placed::object),
                            edited.objects().stream().filter(object -> !isTheSameThing(object)))
                    .filter(object -> kind.equals(kindOf(edited, object)))
                    .map(object -> new Placed(object, 0))
                    .filter(each -> !counterparts.containsKey(edited.entity(each)))
                    .findFirst();
            now.ifPresentOrElse(
                    each -> {
                        counterparts.put(edited.entity(each), entity);
                        world.add(entity, each);
                    },
                    () -> world.remove(entity, Placed.class));
        }
        return steered;
    }

    private static @Nullable String kindOf(Lineup lineup, int object) {
        Origin origin = lineup.origin(object);
        return origin == null ? null : origin.kind;
    }

    /** Whether an object is in both versions of the level, and of one class. */
    private boolean isTheSameThing(int object) {
        String kind = kindOf(edited, object);
        return object == Placed.LEVEL
                || (kind != null && kind.equals(kindOf(before, object)))
                || isBetweenBundles(object);
    }

    /** Whether an object's bundle ran for one version of the level and not for the other, so that they cannot be compared. */
    private boolean isBetweenBundles(int object) {
        Origin old = before.origin(object);
        Origin now = edited.origin(object);
        return old != null
                && now != null
                && old.spawned != now.spawned
                && Qualified.bare(old.kind).equals(Qualified.bare(now.kind));
    }

    private void judge(int object) {
        if (!isTheSameThing(object)) {
            renewed.add(object);
            return;
        }
        edited.parts(object)
                .forEach((part, entity) -> counterparts.put(entity, played.entity(new Placed(object, part))));
        Origin origin = played.origin(object);
        Origin now = edited.origin(object);
        if (origin != null && now != null) {
            origin.name = now.name;
        }
        boolean gone = object != Placed.LEVEL && origin == null;
        Map<String, @Nullable Object> atFirst = before.values(object);
        if (!gone
                && !isBetweenBundles(object)
                && !Lineup.differences(atFirst, editedThen.values(object)).isEmpty()) {
            contested.put(object, Lineup.differences(atFirst, played.values(object)));
        }
    }

    private void renewWhatPlayHasNotTouched(GameWorld standIn) {
        long played = world.tick() - world.singleton(Arrival.class).tick;
        Idling.discount(standIn, contested, Math.min(Idling.MOST_TICKS, 4 * played + World.TICKS_PER_SECOND));
        contested.forEach((object, paths) -> {
            if (paths.isEmpty()) {
                renewed.add(object);
            }
        });
    }

    /** An entity that is still there keeps its id, so that others' references to it hold. */
    private void makeRoomFor(int object) {
        edited.parts(object).values().forEach(entity -> {
            if (!world.exists(counterparts.getOrDefault(entity, Entity.NONE))) {
                counterparts.put(entity, world.spawn());
            }
        });
        if (isTheSameThing(object)) {
            played.parts(object).forEach((part, entity) -> {
                if (!edited.parts(object).containsKey(part)) {
                    world.despawn(entity);
                }
            });
        }
    }

    private void copy(Entity source) {
        Entity target = requireNonNull(counterparts.get(source));
        for (Table table : world.state().componentsOf(target)) {
            if (!table.type().isDormant()) {
                world.state().remove(table, target);
            }
        }
        for (Table table : edited.state().componentsOf(source)) {
            world.state()
                    .add(
                            requireNonNull(world.state().table(table.type().name())),
                            target,
                            translate(table, requireNonNull(table.find(source)), UnaryOperator.identity()));
        }
    }

    /** @param inEdited the new level's entity for each of those in the value */
    private Object translate(Table table, Object value, UnaryOperator<Entity> inEdited) {
        return table.type()
                .bind(requireNonNull(Canonical.replaceEntities(
                        table.type().plain(value),
                        entity -> counterparts.getOrDefault(inEdited.apply(entity), Entity.NONE))));
    }

    /** What a bundle has worked out from the level, and play has left alone, follows the level too. */
    private void renewSingletons() {
        for (Table table : world.state().tables()) {
            String name = table.type().name();
            if (table.type().schema().role() == Schema.Role.WORLD
                    && Lineup.isComparable(table)
                    && before.values(name).equals(played.values(name))) {
                Object value = requireNonNull(
                        requireNonNull(editedThen.state().table(name)).value(0));
                table.load(0, translate(table, value, entity -> {
                    Placed place = editedThen.placeOf(entity);
                    return place == null ? Entity.NONE : edited.entity(place);
                }));
            }
        }
    }
}
