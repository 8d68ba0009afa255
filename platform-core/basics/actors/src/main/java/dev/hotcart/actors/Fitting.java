package dev.hotcart.actors;

import dev.hotcart.actors.file.Definition;
import dev.hotcart.actors.file.Definitions;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.ActorKey;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Phrase;
import dev.hotcart.basics.api.behaviour.Word;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Hidden;
import java.util.Map;
import java.util.Objects;

/** Makes an entity what its file says. After an edit it applies only the keys that have changed, so play is not reset. */
final class Fitting {
    private static final String SIZE = "size";
    private static final String COMPONENTS = "components";

    private final Definitions definitions;
    private final Viewpoint viewpoint = new Viewpoint();

    Fitting(Registry registry, Definitions definitions) {
        this.definitions = definitions;
        registry.system("followFiles", Phase.INPUT, this::followFiles);
        registry.on("reveal", Activated.class, (world, activated) -> reveal(world, activated.entity()));
    }

    private void followFiles(World world) {
        definitions.gatherWords(world);
        boolean overhead = viewpoint.isOverhead(world);
        Store<Actor> actors = world.store(Actor.class);
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.at(i);
            Definition definition = definitions.find(world, actor.file);
            if (definition != null && (definition.version() != actor.version || overhead != actor.overhead)) {
                fitInPlay(world, actors.entity(i), actor, isHidden(world, actors.entity(i), actor));
            }
        }
    }

    private void reveal(World world, Entity entity) {
        Actor actor = world.find(entity, Actor.class);
        if (actor != null && isHidden(world, entity, actor)) {
            world.remove(entity, Hidden.class);
            fitInPlay(world, entity, actor, false);
            Body body = world.get(entity, Body.class);
            world.emit(SoundCue.at("appear", body));
            world.emit(new Burst("puff", body.x, body.y));
        }
    }

    private static boolean isHidden(World world, Entity entity, Actor actor) {
        return !actor.coded && world.has(entity, Hidden.class);
    }

    /** Fits an entity that is being spawned. What is wrong with its file is a {@link Problem}, unless there is a good version. */
    void fit(World world, Entity entity, Actor actor) {
        fit(world, entity, actor, isHidden(world, entity, actor));
    }

    private void fitInPlay(World world, Entity entity, Actor actor, boolean hidden) {
        try {
            fit(world, entity, actor, hidden);
        } catch (Problem problem) {
            definitions.report(actor.file, problem);
        }
    }

    /** Components can be checked only by giving them, so this is where a version may turn out wrong. */
    private void fit(World world, Entity entity, Actor actor, boolean hidden) {
        Definition definition = definitions.get(world, actor.file);
        try {
            apply(world, entity, actor, definition, hidden);
        } catch (Problem problem) {
            apply(world, entity, actor, definitions.reject(actor.file, problem), hidden);
        }
    }

    private void apply(World world, Entity entity, Actor actor, Definition definition, boolean hidden) {
        boolean first = !actor.applied.containsKey(COMPONENTS);
        actor.version = definition.version();
        if (!first) {
            configure(world, entity, actor, definition);
        }
        resize(world, entity, actor, definition);
        if (hidden) {
            return;
        }
        definition.words().forEach(key -> applyKey(world, entity, actor, definition, key));
        if (first) {
            configure(world, entity, actor, definition);
        }
        if (definition.machine().isEmpty() || world.has(entity, Player.class) || !world.has(entity, Body.class)) {
            stopThinking(world, entity);
        } else if (!world.has(entity, Behaviour.class)) {
            Behaviour behaviour = world.add(entity, new Behaviour());
            behaviour.state = definition.machine().start().name();
            behaviour.awake = !definition.machine().start().asleep();
        }
    }

    private static void stopThinking(World world, Entity entity) {
        if (world.has(entity, Behaviour.class)) {
            world.remove(entity, Behaviour.class);
            world.get(entity, Body.class).vx = 0;
        }
    }

    private static void configure(World world, Entity entity, Actor actor, Definition definition) {
        if (!Objects.equals(actor.applied.get(COMPONENTS), definition.componentsDigest())) {
            actor.applied.put(COMPONENTS, 0);
            world.configure(entity, definition.components());
            actor.applied.put(COMPONENTS, definition.componentsDigest());
        }
    }

    private static void applyKey(World world, Entity entity, Actor actor, Definition definition, Word key) {
        Property<?> property = key.values().get(0);
        String name = property.name();
        Object value = actor.given.containsKey(name)
                ? property.from(new Properties(actor.given))
                : definition.value(name, actor.coded);
        boolean due = value != null ? isNew(actor, name, value) : actor.applied.remove(name) != null && !actor.coded;
        if (due) {
            world.run(new ActorKey(entity, new Phrase(key, value == null ? Map.of() : Map.of(name, value))));
        }
    }

    private static boolean isNew(Actor actor, String key, Object value) {
        Integer digest = value.toString().hashCode();
        return !digest.equals(actor.applied.put(key, digest));
    }

    /** The movement provider fits a player to the view, and a size that code has given lasts until the file's changes. */
    private void resize(World world, Entity entity, Actor actor, Definition definition) {
        boolean overhead = viewpoint.isOverhead(world);
        boolean turned = overhead != actor.overhead;
        actor.overhead = overhead;
        Stature size = definition.size().orElse(actor.coded ? null : Definition.SMALL);
        if (size == null) {
            return;
        }
        boolean edited = isNew(actor, SIZE, size);
        Stature present = Stature.of(world, entity);
        if (world.has(entity, Player.class) ? edited && !size.equals(present) : edited || turned) {
            Stature wanted = edited ? size : present;
            Stature.set(world, entity, wanted.width(), wanted.height(), wanted.lowHeight());
        }
    }
}
