package dev.hotcart.actors;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.basics.api.behaviour.Word;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistance;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.space.Lengths;
import java.util.List;
import java.util.function.BiConsumer;

/** The keys that need nothing but basics. */
final class Keys {
    static final Property<Boolean> HIDDEN = Property.flag("hidden", false);

    private static final Property<String> SHEET = Property.text("sheet", "");
    private static final Property<String> MUSIC = Property.text("music", "");
    private static final Property<String> BAR = Property.text("bar", "");
    private static final Property<String> RESISTS = Property.text("resists", "");
    private static final Property<String> IGNORES = Property.text("ignores", "");

    private Keys() {}

    static void register(Registry registry, ActorWords words) {
        words.key(Facing.PROPERTY);
        words.key(HIDDEN);
        words.key(SHEET, Keys::dress).naming(SHEET, Sheets.FOLDER);
        words.key(Property.integer("health", 1, 1, 9999), Keys::setHealth);
        words.key(Property.integer("damage", 0, 0, 9999), Keys::setDamage);
        words.key(Property.flag("weight", true), Keys::setWeight);

        words.key(RESISTS, (world, entity, text) -> fill(Resistances.of(world, entity).resists, text));
        words.key(IGNORES, (world, entity, text) -> fill(Resistances.of(world, entity).ignores, text));
        words.key(
                Property.number("bounce", 0, 0, 64),
                (world, entity, speed) -> Resistances.of(world, entity).bounce = speed);
        ActorWords.check(registry, RESISTS, (world, text) -> checkResistances(text));
        ActorWords.check(registry, IGNORES, (world, text) -> checkResistances(text));

        figure(words, Moves.SPEED, (actor, speed) -> actor.speed = speed);
        figure(words, Moves.PATROL, (actor, pixels) -> actor.patrol = pixels);
        figure(words, Moves.RANGE, (actor, pixels) -> actor.range = pixels);
        figure(words, Property.integer("rangeHeight", 0, 0, 9999), (actor, pixels) -> actor.rangeHeight = pixels);
        figure(words, Property.flag("throughWalls", false), (actor, through) -> actor.throughWalls = through);
        figure(words, MUSIC, (actor, name) -> actor.music = name.strip()).naming(MUSIC, "music");
        figure(words, BAR, (actor, name) -> actor.bar = name.strip()).naming(BAR, Sheets.FOLDER);
    }

    private static <T> Word figure(ActorWords words, Property<T> property, BiConsumer<Actor, T> setter) {
        return words.key(property, (world, entity, value) -> setter.accept(world.get(entity, Actor.class), value));
    }

    private static void dress(World world, Entity entity, String sheet) {
        Sprite sprite = world.find(entity, Sprite.class);
        if (ActorWords.isNone(sheet)) {
            world.remove(entity, Sprite.class);
        } else if (sprite == null) {
            world.add(entity, Sprite.of(sheet.strip(), "idle"));
        } else {
            sprite.sheet = sheet.strip();
        }
    }

    /** An edit leaves an actor its wounds, and neither kills nor revives it. */
    private static void setHealth(World world, Entity entity, int most) {
        Health health = world.find(entity, Health.class);
        if (health == null) {
            world.add(entity, Health.of(most));
            return;
        }
        if (health.points > 0) {
            health.points = (int) Lengths.clamp((double) health.points + most - health.max, 1, Integer.MAX_VALUE);
        }
        health.max = most;
    }

    private static void setDamage(World world, Entity entity, int amount) {
        Hazard hazard = world.find(entity, Hazard.class);
        if (hazard == null && amount > 0) {
            hazard = world.add(entity, new Hazard());
        }
        if (hazard != null) {
            hazard.amount = amount;
            hazard.enabled = amount > 0;
        }
    }

    /** A player is moved by the movement provider, and would move twice. */
    private static void setWeight(World world, Entity entity, boolean falls) {
        if (!falls) {
            world.remove(entity, Weight.class);
        } else if (!world.has(entity, Weight.class) && !world.has(entity, Player.class)) {
            world.add(entity, new Weight());
        }
    }

    private static void fill(List<Resistance> list, String text) {
        list.clear();
        list.addAll(Resistance.list(text));
    }

    private static String checkResistances(String text) {
        return Resistance.list(text).stream()
                .flatMap(entry -> Resistances.meantBy(entry).stream()
                        .map(known -> "names \"" + entry.name() + "\"; did you mean \"" + known + "\"?"))
                .findFirst()
                .orElse("");
    }
}
