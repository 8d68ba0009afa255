package dev.hotcart.guards.space;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;

/** Reads number properties that have limits. */
public final class Ranges {
    private Ranges() {}

    /** The property's value. One outside a range that includes both ends is a {@link Problem}. */
    public static double read(Properties properties, Property<Double> property, int least, int most) {
        double value = property.from(properties);
        if (value < least || value > most) {
            throw new Problem("property \"" + property.name() + "\" is " + properties.find(property.name())
                    + ", but must be from " + least + " to " + most);
        }
        return value;
    }

    public static double read(Spawn spawn, Property<Double> property, int least, int most) {
        return read(spawn.object().properties(), property, least, most);
    }
}
