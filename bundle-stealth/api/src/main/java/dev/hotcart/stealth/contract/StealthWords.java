package dev.hotcart.stealth.contract;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Eyes;

/** Stealth's keys in actors' files. They are the contract's, so that a file reads the same while stealth is off. */
final class StealthWords {
    private static final Property<Double> EARS = Property.number("ears", 0, 0, 16);

    private StealthWords() {}

    static void register(Registry registry) {
        ActorWords words = new ActorWords(registry);
        words.key(Eyes.KEY, StealthWords::giveEyes).naming(Eyes.KEY, "cones");
        words.key(EARS, (world, entity, keenness) -> {
            if (keenness > 0) {
                world.add(entity, new Ears()).keenness = keenness;
            } else {
                world.remove(entity, Ears.class);
            }
        });
    }

    private static void giveEyes(World world, Entity entity, String cone) {
        if (ActorWords.isNone(cone)) {
            world.remove(entity, Eyes.class);
        } else {
            Eyes eyes = world.find(entity, Eyes.class);
            (eyes != null ? eyes : world.add(entity, new Eyes())).cone = cone.strip();
        }
    }
}
