package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelReady;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ties an object of any kind to flags. Its property {@code flag} activates it each time that a test comes true, and
 * {@code setsFlag} adds one to a flag when the object is first complete, or is gone.
 */
final class FlagTie {
    private static final Logger LOG = LoggerFactory.getLogger(FlagTie.class);
    private static final Property<String> FLAG = Property.text("flag", "");
    private static final Property<String> SETS_FLAG = Property.text("setsFlag", "");

    /** Whether the test held when it was last made. */
    boolean held;

    /** Whether it has added to its flag. */
    boolean counted;

    private record Tie(MapObject object, @Nullable Condition test, String sets) {}

    private record Ties(List<Tie> all, List<String> mistakes) {}

    static void register(Registry registry) {
        Function<World, Ties> ties = registry.perLevel(FlagTie::read);
        registry.component(FlagTie.class);
        registry.singleton(Owed.class, Scope.WORLD);
        // Any object may have the properties. This puts them in the editor's form where they are most wanted.
        registry.extend(Kinds.DOOR, (world, spawn) -> {}).with(FLAG, SETS_FLAG);
        registry.on("tieToFlags", LevelReady.class, (world, ready) -> {
            world.singleton(Owed.class).inPlay = true;
            warn(world, ties.apply(world));
            follow(world, ties.apply(world));
        });
        registry.system("followFlags", Phase.SETTLE, world -> {
                    Owed owed = world.singleton(Owed.class);
                    owed.inPlay |= world.store(Player.class).size() > 0;
                    if (owed.inPlay) {
                        collect(world, owed);
                        follow(world, ties.apply(world));
                    }
                })
                .after("playScene");
    }

    private static Ties read(Level level) {
        Ties ties = new Ties(new ArrayList<>(), new ArrayList<>());
        for (MapObject object : level.objects()) {
            try {
                String test = object.type().isBlank()
                        ? ""
                        : FLAG.from(object.properties()).strip();
                String sets = SETS_FLAG.from(object.properties()).strip();
                if (!sets.isEmpty() && !Condition.isFlagName(sets)) {
                    throw new Problem(
                            "\"" + sets + "\" cannot name a flag; give \"setsFlag\" one word, such as gate-open");
                }
                if (!test.isEmpty() || !sets.isEmpty()) {
                    ties.all.add(new Tie(object, test.isEmpty() ? null : Condition.parse(test), sets));
                }
            } catch (Problem problem) {
                ties.mistakes.add(object.describe() + ": it is not tied to a flag, because " + problem.getMessage());
            }
        }
        return ties;
    }

    private static void warn(World world, Ties ties) {
        String level = world.level().file().name();
        ties.mistakes.forEach(mistake -> LOG.warn("{}: {}", level, mistake));
        for (Tie tie : ties.all) {
            Entity entity = world.entityOf(tie.object);
            if (tie.test != null && world.exists(entity) && !world.has(entity, Signal.class)) {
                LOG.warn("{}: {}: it cannot be activated, so its \"flag\" does nothing", level, tie.object.describe());
            }
        }
    }

    private static void collect(World world, Owed owed) {
        for (int i = owed.entities.size() - 1; i >= 0; i--) {
            Entity entity = owed.entities.get(i);
            Signal signal = world.find(entity, Signal.class);
            if (!world.exists(entity) || (signal != null && signal.complete)) {
                owed.entities.remove(i);
                world.singleton(Flags.class).add(owed.flags.remove(i), 1);
                if (world.exists(entity)) {
                    of(world, entity).counted = true;
                }
            }
        }
    }

    private static void follow(World world, Ties ties) {
        Owed owed = world.singleton(Owed.class);
        for (int i = 0; i < ties.all.size(); i++) {
            Tie tie = ties.all.get(i);
            Entity entity = world.entityOf(tie.object);
            FlagTie state = world.find(entity, FlagTie.class);
            boolean owes = !tie.sets.isEmpty() && world.exists(entity) && (state == null || !state.counted);
            if (owes && !owed.entities.contains(entity)) {
                owed.entities.add(entity);
                owed.flags.add(tie.sets);
            }
            boolean holds = tie.test != null && world.has(entity, Signal.class) && holdsForAnybody(world, tie.test);
            if (holds != (state != null && state.held)) {
                of(world, entity).held = holds;
                if (holds) {
                    Signal.activate(world, entity);
                }
            }
        }
    }

    /** It is added only when there is something to note, so that a map has nothing else to remember. */
    private static FlagTie of(World world, Entity entity) {
        FlagTie state = world.find(entity, FlagTie.class);
        return state == null ? world.add(entity, new FlagTie()) : state;
    }

    private static boolean holdsForAnybody(World world, Condition test) {
        Store<Player> players = world.store(Player.class);
        boolean holds = players.size() == 0 && test.holds(world, Entity.NONE);
        for (int i = 0; i < players.size(); i++) {
            holds |= test.holds(world, players.entity(i));
        }
        return holds;
    }

    /** The objects that have still to add to a flag. It is kept apart from them, since they may go. */
    @Named("owedFlags")
    static final class Owed {
        final List<Entity> entities = new ArrayList<>();
        final List<String> flags = new ArrayList<>();

        /** False in the copy of a map that is run with no player to see what changes by itself, which a flag's work must not. */
        boolean inPlay;
    }
}
