package dev.hotcart.rules.sequence;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.signal.Signal;
import java.util.function.Function;

/** Registers sequences, and runs them. */
public final class Sequences {
    static final String KIND = "sequence";

    private Sequences() {}

    public static void register(Registry registry) {
        registry.component(Sequence.class);

        registry.event(MembersActivated.class);
        Function<World, Routes> routes = registry.perLevel(Routes::new);
        registry.kind(KIND, (world, spawn) -> spawn(world, spawn, routes.apply(world)))
                .with(Route.MODE, Route.DELAY, Route.DELAYS);
        registry.on("matchSequences", LevelStarted.class, (world, started) -> match(world, routes.apply(world)));
        registry.system("sequences", Phase.SETTLE, Sequences::tick).first();
        registry.on("resumeSequences", MembersActivated.class, (world, activated) -> advance(world));
        registry.on(
                "rejoinSequences",
                LevelRevisited.class,
                (world, revisited) ->
                        world.store(Sequence.class).forEach((entity, sequence) -> sequence.rejoin(world)));
        Trigger.register(registry);
    }

    private static void spawn(World world, Spawn spawn, Routes routes) {
        world.add(spawn.entity(), new Signal());
        Route route = routes.of(spawn.object());
        if (route == null) {
            spawn.warn("no polyline starts on this sequence; draw one from it to its trigger, then to each member");
        } else if (route.members() < 1) {
            spawn.warn("a sequence needs three points or more: its own, one on its trigger, and one on each member");
        } else {
            world.add(spawn.entity(), route.plan());
        }
    }

    private static void match(World world, Routes routes) {
        if (world.store(Sequence.class).size() == 0) {
            return;
        }
        Targets targets = Targets.in(world);
        for (MapObject object : world.level().objects()) {
            Sequence sequence = world.find(world.entityOf(object), Sequence.class);
            if (sequence != null) {
                requireNonNull(routes.of(object)).match(world, targets, sequence);
            }
        }
    }

    private static void tick(World world) {
        Store<Sequence> sequences = world.store(Sequence.class);
        for (int i = 0; i < sequences.size(); i++) {
            sequences.at(i).countTick();
        }
        advance(world);
    }

    /** Takes every step that is due. Members hear of their activation only afterwards, so it then asks to go again. */
    private static void advance(World world) {
        Store<Sequence> sequences = world.store(Sequence.class);
        boolean completed = true;
        while (completed) {
            completed = false;
            for (int i = 0; i < sequences.size(); i++) {
                completed |= sequences.at(i).observe(world, world.get(sequences.entity(i), Signal.class));
            }
        }
        boolean activated = false;
        for (int i = 0; i < sequences.size(); i++) {
            activated |= sequences.at(i).activateDue(world);
        }
        if (activated) {
            world.emit(new MembersActivated());
        }
    }

    /** Follows a batch of activations through the queue of events. */
    record MembersActivated() {}
}
