package dev.hotcart.display.particle;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import java.util.List;
import java.util.Map;

/**
 * What a burst throws.
 *
 * @param speed in pixels per tick
 * @param direction degrees clockwise from the right
 * @param spread the width of the fan around that direction, in degrees
 * @param radius how far from the burst's point a particle may start, in pixels
 * @param gravity in pixels per tick, each tick
 * @param drag the share of its speed that a particle loses each tick
 * @param life in ticks; the tag is fitted to play once in that time
 * @param fade the last share of its life, in which a particle fades out
 */
record Effect(
        String sheet,
        String tag,
        Range count,
        Range speed,
        double direction,
        double spread,
        double radius,
        double gravity,
        double drag,
        Range life,
        double fade,
        int tint,
        Blend blend) {

    private static final int FASTEST = 64;
    private static final int LONGEST_LIFE = 60 * World.TICKS_PER_SECOND;

    /** A number that is chosen anew for each use. */
    record Range(double min, double max) {
        double at(double share) {
            return min + (max - min) * share;
        }
    }

    static Effect read(Assets assets, String name) {
        Data data = assets.data(assets.find("particles/" + name + ".toml"));
        data.allowOnly(
                "sheet",
                "tag",
                "count",
                "speed",
                "direction",
                "spread",
                "radius",
                "gravity",
                "drag",
                "life",
                "fade",
                "tint",
                "blend");
        return new Effect(
                data.get("sheet").asset("sprites", "particles"),
                data.get("tag").text(Names.bare(name)),
                range(data.get("count"), 8, 0, ParticlePool.CAPACITY),
                range(data.get("speed"), 1, 0, FASTEST),
                data.get("direction").within(-360, 360).number(-90),
                data.get("spread").within(0, 360).number(360),
                data.get("radius").within(0, 1024).number(0),
                data.get("gravity").within(-FASTEST, FASTEST).number(0),
                data.get("drag").within(0, 1).number(0),
                range(data.get("life"), 30, 1, LONGEST_LIFE),
                data.get("fade").within(0, 1).number(0),
                setting(data, Property.colour("tint", 0xFFFFFFFF), "a colour such as \"#ff8800\"")
                        .argb(),
                setting(data, Property.choice("blend", Blend.NORMAL), "normal, add, multiply or screen"));
    }

    private static Range range(Data key, double ifAbsent, int min, int max) {
        if (!key.isList()) {
            double only = key.within(min, max).number(ifAbsent);
            return new Range(only, only);
        }
        List<Data> ends = key.items();
        if (ends.size() != 2) {
            throw key.problem("it lists " + ends.size() + " values, but must be one number or two, such as [10, 20]");
        }
        return new Range(
                ends.get(0).within(min, max).number(ifAbsent),
                ends.get(1).within(min, max).number(ifAbsent));
    }

    /** Colours and choices are spelled as they are in a level. */
    private static <T> T setting(Data data, Property<T> property, String expected) {
        Data key = data.get(property.name());
        String written = key.text("");
        try {
            return property.from(new Properties(Map.of(property.name(), written)));
        } catch (Problem misspelt) {
            throw key.problem("it is \"" + written + "\", but must be " + expected);
        }
    }
}
