package dev.hotcart.actors;

import dev.hotcart.actors.file.Definition;
import dev.hotcart.actors.file.Definitions;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.KindFiles;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.ValueCheck;
import dev.hotcart.basics.api.behaviour.Word;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import java.util.List;

/** Turns objects into actors. */
final class ActorKinds implements KindFiles {
    private final Definitions definitions;
    private final Fitting fitting;

    private ActorKinds(Definitions definitions, Fitting fitting) {
        this.definitions = definitions;
        this.fitting = fitting;
    }

    static void register(Registry registry, Definitions definitions, Fitting fitting) {
        registry.kinds(Definitions.FOLDER, new ActorKinds(definitions, fitting));
    }

    @Override
    public void create(World world, Spawn spawn, String name) {
        Definition definition = definitions.get(world, name);
        Entity entity = spawn.entity();
        Stature size = definition.size().orElse(Definition.SMALL);
        world.add(entity, Body.standingOn(spawn.x(), spawn.y(), size.width(), size.height())).facing =
                spawn.get(definition.property(Facing.PROPERTY));
        boolean hidden = spawn.get(definition.property(Keys.HIDDEN));
        world.add(entity, new Signal()).active = !hidden;
        if (hidden) {
            world.add(entity, new Hidden());
        }
        world.add(entity, new Actor());
    }

    /** One that is late is fitted as the next tick begins, after whatever brings an old save up to date. */
    @Override
    public void spawn(World world, Spawn spawn, String name) {
        Definition definition = definitions.get(world, name);
        Actor actor = world.find(spawn.entity(), Actor.class);
        if (actor == null) {
            actor = world.add(spawn.entity(), new Actor());
            actor.coded = true;
        }
        actor.file = name;
        actor.post = spawn.x();
        for (Word key : definition.offered(actor.coded)) {
            noteOverride(world, spawn, key.values().get(0), actor);
        }
        if (!spawn.isLate()) {
            fitting.fit(world, spawn.entity(), actor);
        }
    }

    private static void noteOverride(World world, Spawn spawn, Property<?> property, Actor actor) {
        Object value = spawn.object().properties().find(property.name());
        boolean text = property.initial() instanceof String;
        if (value == null || (!text && value.toString().isBlank())) {
            return;
        }
        String where = "property \"" + property.name() + "\"";
        actor.given.put(property.name(), value.toString());
        try {
            String complaint =
                    text ? world.run(new ValueCheck(property, value.toString().strip())).complaint : "";
            if (!complaint.isEmpty()) {
                spawn.warn(where + " is \"" + value + "\", but " + complaint);
            }
        } catch (Problem problem) {
            throw problem.at(where);
        }
    }

    @Override
    public List<Property<?>> properties(World world, String name, boolean coded) {
        Definition definition = definitions.get(world, name);
        return definition.offered(coded).stream()
                .<Property<?>>map(key -> definition.property(key.values().get(0)))
                .toList();
    }

    @Override
    public String icon(String name) {
        return definitions.icon(name);
    }
}
